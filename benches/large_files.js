// Files of nearly 20 MB, opened in the page and again after a reload: how long the page can't answer.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { startServer } from "../scripts/lib/server.js";
import { Arcade } from "../tests/browser/harness/arcade.js";
import { LAUNCH } from "../tests/browser/harness/chromium.js";
import { randomGames } from "./common/games.js";
import { table } from "./common/report.js";

const BYTES = 20_000_000;
const ROWS = ["    #####", "    #   #", "    #$  #", "  ###  $##", "  #  $ $ #", "### # ## #", "#.... @  #", "##########"];

/** @param {(number: number) => string} item */
function filled(item) {
  const items = [];
  for (let size = 0; size < BYTES; size += items[items.length - 1].length) items.push(item(items.length + 1));
  return items.join("");
}

/** Runs in the page. A task that the browser calls long takes over 50 ms. */
function watch() {
  const seen = { longest: 0, first: 0, last: 0 };
  Object.assign(window, { seen });
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) seen.longest = Math.max(seen.longest, task.duration);
  }).observe({ type: "longtask" });
  let started = 0;
  addEventListener("change", () => (started = performance.now()), true);
  new MutationObserver(() => {
    if (!document.querySelector("#notice progress")) return;
    if (!seen.first && (document.querySelector("[data-command^=choose]") || document.querySelector("#app")?.textContent?.includes("Room 1"))) seen.first = performance.now() - started;
    seen.last = performance.now() - started;
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** Waits until the reading and the saving are over. @param {import("@playwright/test").Page} page */
async function read(page) {
  await page.locator("#notice progress").waitFor();
  await page.locator("#notice progress").waitFor({ state: "detached", timeout: 120_000 });
  await page.waitForTimeout(1000);
  return /** @type {{ longest: number, first: number, last: number }} */ (await page.evaluate("seen"));
}

const games = randomGames(50);
const pgn = filled((number) => `${games[number % games.length]}\n\n`);
/** @type {[string, string | Buffer][]} */
const files = [
  ["games.pgn", pgn],
  ["games.pgn.gz", gzipSync(pgn)],
  ["cyrillic.pgn", Buffer.from(pgn.replaceAll('[White "?"]', '[White "\xd2\xe0\xeb\xfc"]').slice(0, pgn.length), "latin1")],
  ["puzzles.csv", `PuzzleId,FEN,Moves,Rating\n${filled((number) => `${number},6k1/5ppp/1p6/8/8/8/5PPP/R5K1 b - - 0 30,b6b5 a1a8,600,80,95,1200,mate mateIn1 backRankMate endgame oneMove,https://example.com/${number}\n`)}`],
  ["levels.xsb", filled((number) => `; Room ${number}\n\n${ROWS.join("\n")}\n\n`)],
  ["levels.slc", `<SokobanLevels>\n${filled((number) => `<Level Id="Room ${number}">\n<L>${ROWS.join("</L>\n<L>")}</L>\n</Level>\n`)}`],
];
const [folder, site, browser] = [mkdtempSync(join(tmpdir(), "gridcade-")), await startServer(), await chromium.launch(LAUNCH)];
try {
  const rows = [];
  for (const [name, content] of files) {
    writeFileSync(join(folder, name), content);
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
    await page.addInitScript(watch);
    const arcade = await new Arcade(page, site.url).goto(name.startsWith("levels") ? "game=sokoban" : "game=chess");
    await page.evaluate("seen.longest = 0");
    await page.setInputFiles("#open", join(folder, name));
    const opened = await read(page);
    await arcade.reload();
    if (!name.startsWith("levels")) {
      await page.evaluate("seen.longest = 0");
      await page.locator("[data-command=file-games]").click();
    }
    const again = await read(page);
    const longest = (/** @type {number} */ millis) => (millis ? millis.toFixed(0) : "under 50");
    rows.push([name, (opened.first / 1000).toFixed(2), (opened.last / 1000).toFixed(1), longest(opened.longest), longest(again.longest)]);
    await page.close();
  }
  table(["20 MB of", "first game or level, s", "all, s", "longest task, ms", "when read again from the saves"], rows);
} finally {
  await browser.close();
  site.close();
  rmSync(folder, { recursive: true });
}
