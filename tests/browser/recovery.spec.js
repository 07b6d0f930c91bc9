// Faults in mid-game: a worker that doesn't come, a trap, an update, a download that is dropped.

import { readFileSync } from "node:fs";
import { siteFile } from "../../scripts/lib/site.js";
import { choose, ROOM } from "./harness/games.js";
import { Arcade, expect, ROOT, test } from "./harness/index.js";

const AWAITS_COMPUTER = "chess.html?opponent=1&side=black";
const hasMoved = ({ moves }) => moves.length === 1;

for (const [fault, file] of [["missing", /worker/], ["hanging", /worker_bg/], ["hanging", /worker\./], ["stalling", /worker_bg/]]) {
  test(`${file.source} that is ${fault} is tried again by itself, and the notice goes`, async ({ embedPage, site, errors }) => {
    errors.allow(/404/);
    site.options[fault] = file;
    const arcade = await embedPage(AWAITS_COMPUTER);
    await expect(arcade.locator("#notice")).toContainText("connection");
    site.options[fault] = undefined;
    await arcade.until(hasMoved, 40_000);
    await expect(arcade.locator("#notice")).toBeHidden();
  });
}

test("the button fetches the worker at once, with no help from a timer", async ({ embedPage, site, errors }) => {
  errors.allow(/404/);
  const arcade = await embedPage(`sokoban.html?board=${encodeURIComponent(ROOM)}`);
  await arcade.frame.evaluate(() => (window.setTimeout = () => 0));
  site.options.missing = /worker/;
  await arcade.button("Hint").click();
  await expect(arcade.button("Try again")).toBeVisible();
  site.options.missing = undefined;
  await arcade.button("Try again").click();
  await arcade.until(({ hint }) => hint);
  await expect(arcade.locator("#notice")).toBeHidden();
});

test("the notice goes when nothing waits for the worker any more", async ({ embedPage, site, errors }) => {
  errors.allow(/404/);
  site.options.missing = /worker/;
  const arcade = await embedPage("chess.html?opponent=1");
  await arcade.play("e4");
  await expect(arcade.button("Try again")).toBeVisible();
  await arcade.command("undo");
  await expect(arcade.locator("#notice")).toBeHidden();
});

test("a worker that keeps dying gives a message, and a reload brings the answer", async ({ embedPage, site }) => {
  const name = /chess_worker\.\w+\.js/.exec(readFileSync(`${ROOT}dist/chess.html`, "utf8"))[0];
  site.options.pages = { [name]: `${siteFile("chess_worker.js", `${ROOT}dist`)};wasm_bindgen.think = () => { throw 1 }` };
  const arcade = await embedPage(AWAITS_COMPUTER);
  await expect(arcade.locator("#notice")).toContainText("has stopped");
  site.options.pages = undefined;
  await arcade.button("Reload").click();
  await arcade.until(hasMoved);
});

for (const [host, storage] of [["127.0.0.1", "with"], ["localhost", "without"]]) {
  test(`after an update of the site, an open embed ${storage} storage offers a reload that keeps its game`, async ({ embedPage, site, errors }) => {
    errors.allow(/404/);
    const arcade = await embedPage("sokoban.html?level=1", { host });
    await arcade.play("l");
    const pages = { "sokoban.html": readFileSync(`${ROOT}dist/sokoban.html`, "utf8").replace(/(worker(?:_bg)?)\.\w+\./g, "$1.0000000002.") };
    for (const name of ["sokoban_worker.js", "sokoban_worker_bg.wasm"]) pages[name.replace(".", ".0000000002.")] = siteFile(name, `${ROOT}dist`);
    Object.assign(site.options, { pages, missing: /worker(_bg)?\.(?!0000000002)/ });
    await arcade.button("Hint").click();
    await expect(arcade.locator("#notice")).toContainText("has been updated");
    await arcade.button("Reload").click();
    await expect(arcade.locator("#notice")).toBeHidden();
    await (await arcade.ready()).until({ lurd: "l" });
    await arcade.button("Hint").click();
    await arcade.until(({ hint }) => hint);
  });
}

/** Runs in the page: from now on a method of the browser's runs into a real `unreachable`, below Gridcade's wasm. */
function trapIn([type, method]) {
  const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
  window[type].prototype[method] = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports.f;
}

const TRAPS = {
  "a frame": [["CanvasRenderingContext2D", "fill"], (arcade) => arcade.command("flip")],
  "a script's call": [["Element", "getBoundingClientRect"], (arcade) => expect(arcade.state()).rejects.toThrow("has stopped")],
  "a dialog": [["Element", "remove"], (arcade) => choose(arcade, "settings")],
};

for (const [place, [method, act]] of Object.entries(TRAPS)) {
  test(`a trap in ${place} shows a message, and its reload restores the game`, async ({ arcade, page, site, errors }) => {
    errors.allow(/unreachable/);
    await arcade.goto("game=chess");
    await arcade.play("e4", "c5");
    await arcade.frames(30);
    await page.evaluate(trapIn, method);
    await act(arcade);
    await expect(arcade.locator("#notice")).toContainText("has stopped");
    await expect(arcade.button("Reload")).toBeFocused();
    await Promise.all([page.waitForEvent("load"), arcade.keys("Enter")]);
    await (await new Arcade(page, site.url).ready()).until({ moves: ["e4", "c5"] });
  });
}

test("where a sandbox drops a download, the text can be copied instead", async ({ embedPage, errors }) => {
  errors.allow(/Download is disallowed/);
  const arcade = await embedPage("chess.html?moves=e4", { attributes: 'sandbox="allow-scripts allow-same-origin"' });
  await choose(arcade, "share", "download-pgn");
  await arcade.button("Copy the text").click();
  await expect(arcade.locator("dialog textarea")).toHaveValue(/1\. e4/);
});
