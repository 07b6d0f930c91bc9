// Starts a game's worker. src/web/worker.rs decides when to try again.

import { fresh, whenAborted, withinPatience } from "./download.js";
import { host } from "./host.js";

/** What each game has downloaded, and its start that is under way. @type {Record<string, Source>} */
const sources = {};

/** @typedef {{ wasm?: ArrayBuffer, script?: string, start?: AbortController }} Source */

/**
 * Resolves once the worker runs its wasm: a refused worker fails late, by an event.
 * @param {string} url @param {ArrayBuffer} wasm @param {AbortSignal} signal
 */
async function launch(url, wasm, signal) {
  const worker = new Worker(url);
  const ready = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  worker.postMessage(wasm);
  try {
    await Promise.race([ready, whenAborted(signal)]);
    return Object.assign(worker, { onmessage: null, onerror: null });
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * One try, in place of any that is under way.
 * @param {string} game
 * @param {number} failures
 * @returns {Promise<Worker | "outdated">}
 */
export async function startWorker(game, failures) {
  const [script, wasm] = [host.files[`${game}Worker`], host.files[`${game}WorkerWasm`]];
  const source = (sources[game] ??= {});
  source.start?.abort();
  const { signal: cancel } = (source.start = new AbortController());
  try {
    return await withinPatience(failures, cancel, async (signal, progressed) => {
      const bytes = (source.wasm ??= await host.downloadBytes(wasm, signal, progressed));
      try {
        // Asking for another origin's worker would only log an error.
        if (/^https?:/.test(script) && !script.startsWith(`${origin}/`)) throw new Error("another origin");
        return await launch((source.script ??= fresh(script)), bytes, signal);
      } catch (error) {
        if (signal.aborted) throw error;
        // A sandbox refuses a URL, as a strict policy refuses a blob.
        const code = await host.downloadBytes(script, signal, progressed);
        source.script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
        return launch(source.script, bytes, signal);
      }
    });
  } catch (error) {
    if (cancel.aborted) throw error;
    // What came may itself be the fault.
    sources[game] = {};
    if (await host.isOutdated(wasm)) return "outdated";
    throw error;
  } finally {
    if (!cancel.aborted) source.start = undefined;
  }
}
