// What years of play cost: Snake's start, a move and an export, beside an empty store.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { startServer } from "../scripts/lib/server.js";
import { LAUNCH, SIZES } from "../tests/browser/harness/chromium.js";
import { backupOf, history, valuesIn } from "./common/history.js";
import { quantile, table } from "./common/report.js";

const [STARTS, MOVES, EXPORTS] = [21, 60, 3];
const YEARS = { empty: 0, "one year": 1, "ten years": 10 };
const ROOM = "#######|#-----#|#@-$.-#|#-----#|#######";

/** @typedef {import("@playwright/test").BrowserContext} Profile */
/** @typedef {import("@playwright/test").Page} Page */

/** @param {number[]} values */
const median = (values) => quantile(values, 0.5);

/** Runs in the page. It is playable at the end of the first frame after it says so. */
function watch() {
  window.playable = new Promise((resolve) =>
    addEventListener("gridcade-ready", () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
  window.memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      window.memories.push(...Object.values((made.instance ?? made).exports).filter((part) => part instanceof WebAssembly.Memory));
      return made;
    };
  }
}

/**
 * Opens a page, does something there, and closes it.
 * @template T
 * @param {Profile} profile
 * @param {string} address
 * @param {(page: Page, millis: number) => Promise<T>} use It gets the time until the page was playable.
 */
async function visit(profile, address, use) {
  const page = await profile.newPage();
  await page.goto(site.url + address, { waitUntil: "commit" });
  const result = await use(page, await page.evaluate(() => window.playable));
  const notice = await page.locator("#notice").textContent();
  if (notice) throw new Error(`the page says: ${notice}`);
  await page.close();
  return result;
}

/** The seconds until the page says that all is safe. @param {Profile} profile @param {string} file */
const importing = (profile, file) =>
  visit(profile, "", async (page) => {
    const started = performance.now();
    await page.setInputFiles("input#open", file);
    await page.locator("#toast:has-text('Imported'), #notice:not(:empty, :has(progress))").first().waitFor({ state: "attached" });
    return (performance.now() - started) / 1000;
  });

/** @param {Profile} profile */
const starting = (profile) =>
  visit(profile, "snake.html", async (page, millis) => {
    // What it fetches from the archive just after the start counts too.
    await page.waitForTimeout(300);
    const devtools = await profile.newCDPSession(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
    if (!wasm) throw new Error("no wasm memory was seen");
    return { millis, megabytes: (usedSize + wasm) / 1e6 };
  });

/** Runs in the page: the mean milliseconds of a move, each of which must be in storage as it returns. @param {number} count */
async function walk(count) {
  const setItem = Storage.prototype.setItem;
  let [spent, writes] = [0, 0];
  Storage.prototype.setItem = function (key, value) {
    writes++;
    setItem.call(this, key, value);
  };
  for (let move = 0; move < count; move++) {
    const [before, started] = [writes, performance.now()];
    if (!gridcade.play("ud"[move % 2]) || writes === before) throw new Error("a move was not made and saved");
    spent += performance.now() - started;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return spent / count;
}

/** @param {Profile} profile */
const moving = (profile) => visit(profile, `?${new URLSearchParams({ game: "sokoban", board: ROOM })}`, (page) => page.evaluate(walk, MOVES));

/** From a fresh page, so that the archive has to be read. @param {Profile} profile */
const exporting = (profile) =>
  visit(profile, "", async (page) => {
    const press = (/** @type {string} */ command) => page.locator(`[data-command=${command}]`).dispatchEvent("click");
    await press("menu");
    await press("settings");
    const started = performance.now();
    const [download] = await Promise.all([page.waitForEvent("download"), press("export")]);
    const path = await download.path();
    return { seconds: (performance.now() - started) / 1000, text: readFileSync(path, "utf8") };
  });

/**
 * Measures the stores in turns, so that a busy spell hits all alike.
 * @template T
 * @param {number} rounds
 * @param {(profile: Profile) => Promise<T>} measure
 */
async function inTurns(rounds, measure) {
  /** @type {T[][]} */
  const results = stores.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [index, { profile }] of stores.entries()) results[index].push(await measure(profile));
  return results;
}

const folder = mkdtempSync(join(tmpdir(), "gridcade-saves-"));
const site = await startServer({ root: process.env.SITE ?? "dist" });
const stores = [];
try {
  for (const [name, years] of Object.entries(YEARS)) {
    // A profile on disk, as a player has: a private one would keep IndexedDB in memory.
    const profile = await chromium.launchPersistentContext(join(folder, name), { ...LAUNCH, ...SIZES.desktop, locale: "en-US", serviceWorkers: "block" });
    const [values, file] = [history(years), join(folder, `${years}.txt`)];
    const store = { name, profile, values, megabytes: 0, importSeconds: 0 };
    stores.push(store);
    profile.setDefaultTimeout(90_000);
    await profile.addInitScript(watch);
    const backup = backupOf(values);
    writeFileSync(file, backup);
    Object.assign(store, { megabytes: backup.length / 1e6, importSeconds: await importing(profile, file) });
  }

  // The first round fills the caches.
  const starts = (await inTurns(1 + STARTS, starting)).map((all) => all.slice(1));
  const exports = await inTurns(EXPORTS, exporting);
  const moves = await inTurns(3, moving);

  /** A figure of each store, with its ratio to the empty one's. @param {number[][]} figures @param {number} digits */
  const compared = (figures, digits) => figures.map((all) => `${median(all).toFixed(digits)} (×${(median(all) / median(figures[0])).toFixed(2)})`);
  const found = stores.map(({ values }, index) => {
    const exported = valuesIn(exports[index][0].text);
    return [...values].filter(([key, value]) => exported.get(key) === value).length;
  });
  table(
    ["store", ...stores.map(({ name }) => name)],
    [
      ["backup, MB", ...stores.map(({ megabytes }) => megabytes.toFixed(1))],
      ["import, s", ...stores.map(({ importSeconds }) => importSeconds.toFixed(2))],
      [`Snake playable, ms, median of ${STARTS}`, ...compared(starts.map((all) => all.map(({ millis }) => millis)), 0)],
      ["Snake's JS heap and wasm memory, MB", ...compared(starts.map((all) => all.map(({ megabytes }) => megabytes)), 2)],
      ["a Sokoban move with its save, ms", ...compared(moves, 2)],
      [`export, s, median of ${EXPORTS}`, ...exports.map((all) => median(all.map(({ seconds }) => seconds)).toFixed(2))],
      ["values that the export holds unchanged", ...stores.map(({ values }, index) => `${found[index]} of ${values.size}`)],
    ],
  );
  if (stores.some(({ values }, index) => found[index] < values.size)) process.exitCode = 1;
} finally {
  for (const { profile } of stores) await profile.close();
  site.close();
  rmSync(folder, { recursive: true });
}
