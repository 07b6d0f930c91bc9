// Downloads that end: one that fails or falls silent is given up, so that it can be tried again.

/** How long a download may be silent. Each failure adds half as much, so that a very slow line gets through in the end. */
const PATIENCE_MS = 6000;
const MOST_PATIENCE_MS = 30_000;

/** @param {AbortSignal} signal @returns {Promise<never>} */
export const whenAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("given up"))));

/**
 * Runs work whose signal aborts when it fails, is cancelled, or has long shown no progress.
 * @template T
 * @param {number} failures
 * @param {AbortSignal} cancel
 * @param {(signal: AbortSignal, progressed: () => void) => Promise<T>} work
 */
export async function withinPatience(failures, cancel, work) {
  const watchdog = new AbortController();
  let timer = 0;
  const progressed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(), Math.min(PATIENCE_MS * (1 + failures / 2), MOST_PATIENCE_MS));
  };
  cancel.addEventListener("abort", () => watchdog.abort());
  progressed();
  try {
    return await work(watchdog.signal, progressed);
  } catch (error) {
    watchdog.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {Set<string>} */
const asked = new Set();

/** @param {string} url @param {AbortSignal} signal */
async function request(url, signal) {
  // Through the cache, a second request would queue behind the first one, or get its bad answer.
  const cache = asked.has(url) ? "reload" : "default";
  asked.add(url);
  const response = await fetch(url, { signal, cache });
  // Some hosts answer with a page for a file that they lack.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) throw new Error(`${url} is missing`);
  return response;
}

/** Rejects with "large" beyond `mostBytes`. @param {Response} response @param {() => void} progressed */
export async function readBody(response, progressed, mostBytes = Infinity) {
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const chunks = [];
  for (let size = 0, next; !(next = await reader.read()).done; progressed()) {
    if ((size += next.value.length) > mostBytes) throw "large";
    chunks.push(next.value);
  }
  return new Blob(chunks).arrayBuffer();
}

/** @param {string} url @param {AbortSignal} signal @param {() => void} progressed */
export const downloadBytes = async (url, signal, progressed) => readBody(await request(url, signal), progressed);

/**
 * Compiles while it downloads, where the host sends the right type. A CompileError means that all of it came.
 * @param {string} url @param {AbortSignal} signal @param {() => void} progressed
 */
export async function compileWasm(url, signal, progressed) {
  const response = await request(url, signal);
  const bytes = readBody(response.clone(), progressed);
  const streamed = WebAssembly.compileStreaming?.(response).catch(() => undefined);
  await bytes;
  return (await streamed) ?? WebAssembly.compile(await bytes);
}

/** @param {HTMLElement} element @param {AbortSignal} signal @returns {Promise<void>} */
function load(element, signal) {
  const loaded = new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject }));
  document.head.append(element);
  return Promise.race([loaded, whenAborted(signal)]);
}

/** A script's request can't be cancelled, and another for the same address would wait for it. @param {string} url */
export function fresh(url) {
  const isAgain = asked.has(url) && !url.startsWith("data:");
  asked.add(url);
  return isAgain ? `${url}?again=${Date.now()}` : url;
}

/** @param {string} url @param {AbortSignal} signal */
export const loadScript = (url, signal) => load(Object.assign(document.createElement("script"), { src: fresh(url) }), signal);

/** Asks again for a style sheet that failed. @param {AbortSignal} signal */
export async function loadStyle(signal) {
  if (getComputedStyle(document.documentElement).getPropertyValue("--page")) return;
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  await load(Object.assign(document.createElement("link"), { rel: "stylesheet", href: fresh(href) }), signal);
}

/** Whether the host now has a version of this page that doesn't name the file. @param {string} file */
export async function isOutdated(file) {
  if (file.startsWith("data:")) return false;
  try {
    const page = await (await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) })).text();
    return page.includes('name="gridcade-relay"') && !page.includes(file);
  } catch {
    return false;
  }
}
