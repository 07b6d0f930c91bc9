// Starts the page's wasm, and lends it what depends on the host. The build joins this folder into start.js.

import { fetchData } from "./data.js";
import { compileWasm, isOutdated, loadScript, loadStyle, withinPatience } from "./download.js";
import { files } from "./files.js";
import { clearNotice, showNotice } from "./notice.js";
import { dress, showPicker, startedPicker } from "./picker.js";
import { parameter } from "./preferences.js";
import { fetchSource } from "./source.js";
import { isRecent, runsWasm } from "./support.js";
import { guard, reportTrap } from "./trap.js";
import { startWorker } from "./worker.js";

/** The pauses between tries at the start, in seconds. The last repeats. */
const PAUSES = [1, 2, 4, 8, 15];

/** @type {WebAssembly.Module | undefined} */
let wasm;

/** Fetches what is still missing. @param {AbortSignal} signal @param {() => void} progressed */
async function download(signal, progressed) {
  const glue = typeof wasm_bindgen === "undefined" && loadScript(files.glue, signal);
  const compiled = async () => (wasm ??= await compileWasm(files.wasm, signal, progressed));
  await Promise.all([glue, loadStyle(signal), compiled()]);
}

/** Tries until all has come. The button, or a connection that is back, cuts a pause or a try short. */
async function downloadUntilDone() {
  for (let failures = 0; ; failures++) {
    const attempt = new AbortController();
    const hurried = new Promise((resolve) => attempt.signal.addEventListener("abort", resolve));
    const hurry = () => attempt.abort();
    window.ononline = failures > 0 ? hurry : null;
    if (failures > 0) showNotice("noStart", { label: "tryAgain", run: hurry });
    try {
      return await withinPatience(failures, attempt.signal, download);
    } catch (error) {
      if (error instanceof WebAssembly.CompileError) throw error;
      if (attempt.signal.aborted) continue;
    }
    window.ononline = hurry;
    showNotice("noStart", { label: "tryAgain", run: hurry });
    reloadIfOutdated();
    await Promise.race([hurried, new Promise((resolve) => setTimeout(resolve, 1000 * (PAUSES[failures] ?? PAUSES.at(-1))))]);
  }
}

/** A cache may have served the page of a version whose files are gone. Nothing has been played yet. */
async function reloadIfOutdated() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "reload" && (await isOutdated(files.wasm)) && !wasm) location.reload();
}

async function start() {
  // That takes away the button that may have led here, so it can't start twice.
  clearNotice();
  try {
    await downloadUntilDone();
  } catch {
    return showNotice("tooOld");
  }
  clearNotice();
  await wasm_bindgen({ module_or_path: wasm }).catch(reportTrap);
}

/** A browser takes a while to open its databases, and can do that while the wasm comes. */
async function warmArchive() {
  try {
    if (localStorage.getItem("gridcade-archived")) await indexedDB.databases();
  } catch {
    // The wasm tells the player if saves are out of reach.
  }
}

async function keepForOffline() {
  if (!files.offline || window !== window.top || parameter("embed") === "1") return;
  try {
    await navigator.serviceWorker.register(files.offline);
  } catch {
    // The browser has no service workers, or forbids them: only offline play is lost.
  }
}

window.gridcadeHost = { fetchData, fetchSource, guard, startWorker };
addEventListener("gridcade-ready", startedPicker);
addEventListener("gridcade-ready", keepForOffline);
dress();
if (!runsWasm()) {
  showNotice("tooOld");
} else {
  showPicker();
  warmArchive();
  if (isRecent()) start();
  else showNotice("tooOld", { label: "tryAnyway", run: start });
}
