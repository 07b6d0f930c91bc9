// What scripts/package makes, away from the checkout. scripts/test-release names a fresh clone's.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { playByLink, playComputer, playPuzzle, ROOM } from "./harness/games.js";
import { expect, ROOT, test } from "./harness/index.js";

let scratch, packages;

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "gridcade-"));
  packages = process.env.PACKAGE_DIR ?? scratch;
  if (packages === scratch) execFileSync("node", ["scripts/lib/package.js", scratch], { cwd: ROOT });
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

async function playAll(arcade) {
  await playPuzzle(arcade);
  await playByLink(arcade);
  await playComputer(arcade);
  await arcade.open("sokoban", { board: ROOM });
  await arcade.keys("ArrowRight", "ArrowRight");
  await arcade.until({ status: "over" });
  await arcade.open("snake");
  await arcade.keys("ArrowDown");
  await arcade.until(({ ticks }) => ticks > 0);
}

test("the unzipped package plays from any folder", async ({ arcade, serve }) => {
  const root = join(scratch, "unzipped");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(packages, "gridcade.zip"))))) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), bytes);
  }
  const { url } = await serve({ root, folder: "/html/1234/" });
  await playAll(await arcade.goto(`${url}index.html`));
});

test("the single file plays from file://, and saves", async ({ arcade }) => {
  await playAll(await arcade.goto(pathToFileURL(join(packages, "gridcade.html")).href));
  await arcade.open("chess");
  await arcade.reload();
  await arcade.until(({ moves }) => moves[0] === "e4");
});

test("the single file plays in a sandbox, with no headers and no other request", async ({ embed, serve }) => {
  const host = await serve({ root: packages });
  const arcade = await embed("", { url: `${host.url}gridcade.html`, attributes: 'sandbox="allow-scripts"' });
  await playAll(arcade);
  expect(host.requests).toEqual(["/gridcade.html"]);
});

if (process.env.SERVED_AT) {
  test("the site of scripts/serve plays", async ({ arcade }) => {
    await playAll(await arcade.goto(process.env.SERVED_AT));
    for (const [page, move] of Object.entries({ "snake.html?seed=1": "u", "sokoban.html?level=1": "l", "chess.html?side=white": "e4" })) {
      expect(await (await arcade.goto(process.env.SERVED_AT + page)).play(move)).toBe(true);
    }
  });
}
