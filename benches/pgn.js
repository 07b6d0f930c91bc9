// Reading PGN in the page's own wasm, beside the latest release and chess.js, all in Chromium.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startServer } from "../scripts/lib/server.js";
import { Arcade } from "../tests/browser/harness/arcade.js";
import { LAUNCH } from "../tests/browser/harness/chromium.js";
import { randomGames } from "./common/games.js";
import { RELEASE, releaseSite } from "./common/release.js";
import { table } from "./common/report.js";

const RUNS = 15;

/**
 * Runs in the page: the milliseconds from a paste to the list of its games, every move checked.
 * @param {string[]} games
 */
function paste(games) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", games.join("\n\n"));
  const started = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  const [list, notice] = ["dialog", "#notice"].map((selector) => /** @type {Element} */ (document.querySelector(selector)));
  return new Promise((resolve, reject) => {
    const check = () => {
      if (notice.querySelector("progress")) return;
      watcher.disconnect();
      const spent = performance.now() - started;
      requestAnimationFrame(() => {
        if (list.textContent?.includes(`${games.length} games`) && !notice.textContent) resolve(spent);
        else reject(new Error(`the games were not all read: ${notice.textContent}`));
      });
    };
    const watcher = new MutationObserver(check);
    watcher.observe(notice, { childList: true });
    check();
  });
}

/**
 * Runs in the page. chess.js reads one game at a time, so it gets them already apart.
 * @param {[string, string[]]} input Its source, and the games.
 */
async function load([source, games]) {
  const library = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const started = performance.now();
  for (const game of games) new library.Chess().loadPgn(game);
  return performance.now() - started;
}

/**
 * @param {number} runs
 * @param {() => Promise<unknown>} measure
 */
async function best(runs, measure) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) least = Math.min(least, Number(await measure()));
  return least;
}

const many = randomGames(10_000);
const few = many.slice(0, 1000);
const source = readFileSync("node_modules/chess.js/dist/esm/chess.js", "utf8");
const sites = [await startServer(), await startServer({ root: releaseSite() })];
const browser = await chromium.launch(LAUNCH);
try {
  const pages = [];
  for (const site of sites) {
    const page = await browser.newPage({ locale: "en-US" });
    await new Arcade(page, site.url).goto("game=chess");
    // The release fetches the code of its dialogs at first need.
    await page.evaluate("gridcadeHost.loadExtras?.()");
    pages.push(page);
  }
  // The long runs come first, so that the short ones don't time the compiler. The two take turns.
  const times = [];
  for (const games of [many, few]) {
    const least = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      for (const [index, page] of pages.entries()) least[index] = Math.min(least[index], Number(await page.evaluate(paste, games)));
    }
    times.push(least);
  }
  const [[oursMany, releasedMany], [ours, released]] = times;
  const blank = await browser.newPage();
  const theirs = await best(2, () => blank.evaluate(load, /** @type {[string, string[]]} */ ([source, few])));
  table(
    ["reading PGN", "ms", `ms at ${RELEASE}`, "ratio", "compared"],
    [
      ["1,000 games", ours.toFixed(0), released.toFixed(0), (ours / released).toFixed(2), `${(theirs / ours).toFixed(1)} times as fast as chess.js`],
      ["10,000 games", oursMany.toFixed(0), releasedMany.toFixed(0), (oursMany / releasedMany).toFixed(2), `${(oursMany / ours).toFixed(1)} times the time of 1,000`],
    ],
  );
} finally {
  await browser.close();
  sites.forEach((site) => site.close());
}
