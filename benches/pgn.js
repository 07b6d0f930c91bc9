// Reading PGN in the page's own wasm, beside chess.js, both in Chromium.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Chess } from "chess.js";
import { startServer } from "../scripts/lib/server.js";
import { Arcade } from "../tests/browser/harness/arcade.js";
import { LAUNCH } from "../tests/browser/harness/chromium.js";

const PLIES = 80;
const DISTINCT_GAMES = 50;
const RUNS = 5;

/** Seeded random games, as chess.js writes them. */
function randomGames() {
  let seed = 1;
  return Array.from({ length: DISTINCT_GAMES }, () => {
    const chess = new Chess();
    for (let ply = 0; ply < PLIES && !chess.isGameOver(); ply++) {
      const moves = chess.moves();
      seed = (seed * 48271) % 0x7fffffff;
      chess.move(moves[seed % moves.length]);
    }
    return chess.pgn({ maxWidth: 79 });
  });
}

/**
 * Runs in the page: the milliseconds from a paste to the list of its games, every move checked.
 * @param {string[]} games
 */
function paste(games) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", games.join("\n\n"));
  const started = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  const spent = performance.now() - started;
  return new Promise((resolve, reject) => {
    requestAnimationFrame(() => {
      const [list, notice] = ["dialog", "#notice"].map((selector) => document.querySelector(selector)?.textContent);
      if (list?.includes(`${games.length} games`) && !notice) resolve(spent);
      else reject(new Error(`the games were not all read: ${notice}`));
    });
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

const distinct = randomGames();
const [few, many] = [1000, 10_000].map((length) => Array.from({ length }, (_, index) => distinct[index % DISTINCT_GAMES]));
const source = readFileSync("node_modules/chess.js/dist/esm/chess.js", "utf8");
const site = await startServer();
const browser = await chromium.launch(LAUNCH);
try {
  const [page, blank] = [await browser.newPage({ locale: "en-US" }), await browser.newPage()];
  await new Arcade(page, site.url).goto("game=chess");
  // The long runs come first, so that the short ones don't time the compiler.
  const oursMany = await best(RUNS, () => page.evaluate(paste, many));
  const ours = await best(RUNS, () => page.evaluate(paste, few));
  const theirs = await best(2, () => blank.evaluate(load, /** @type {[string, string[]]} */ ([source, few])));
  console.log("| reading PGN | ms | ratio | target |\n| --- | --- | --- | --- |");
  console.log(`| chess.js, 1,000 games | ${theirs.toFixed(0)} | | |`);
  console.log(`| Gridcade, 1,000 games | ${ours.toFixed(0)} | ${(theirs / ours).toFixed(1)} times as fast | at least 20 |`);
  console.log(`| Gridcade, 10,000 games | ${oursMany.toFixed(0)} | ${(oursMany / ours).toFixed(1)} times the time | at most 12 |`);
} finally {
  await browser.close();
  site.close();
}
