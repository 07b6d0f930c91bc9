// Starts the page's wasm, and lends it what depends on the host: its extras and a worker.
// The files' addresses are attributes of this script's tag, where the build versions or embeds them.
"use strict";

{
  const files = /** @type {Record<string, string>} */ (document.currentScript?.dataset);

  /** @type {Record<string, string>} These can't be in the wasm's table: they say that it didn't start. */
  const FAILED = {
    en: "Gridcade could not start. Check your connection and reload the page.",
    pt: "Não foi possível iniciar o Gridcade. Verifique a conexão e recarregue a página.",
    es: "No se pudo iniciar Gridcade. Comprueba la conexión y recarga la página.",
  };

  /** The fragment wins over the query. @param {string} name */
  const parameter = (name) =>
    new URLSearchParams(location.hash.slice(1)).get(name) ?? new URLSearchParams(location.search).get(name);

  /** @param {string} url */
  const download = async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response.arrayBuffer();
  };

  /**
   * Resolves once the worker runs its wasm: a refused worker fails late, by an event.
   * @param {string} url
   * @param {ArrayBuffer} wasm
   * @returns {Promise<Worker>}
   */
  const launch = (url, wasm) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(url);
      worker.onerror = () => {
        worker.terminate();
        reject(new Error("the worker did not start"));
      };
      worker.onmessage = () => {
        worker.onerror = worker.onmessage = null;
        resolve(worker);
      };
      worker.postMessage(wasm);
    });

  /** @type {ArrayBuffer | undefined} */
  let workerWasm;
  /** @type {string | undefined} */
  let workerBlob;

  /** @type {Promise<WebAssembly.Exports>} */
  let page;
  /** @type {WebAssembly.WebAssemblyInstantiatedSource | undefined} */
  let extras;

  window.gridcadeHost = {
    // They fill the gaps that the build left in the page's memory and its table of functions.
    async loadExtras() {
      if (!files.extras) return;
      const primary = await page;
      const table = /** @type {WebAssembly.Table | undefined} */ (primary.lent);
      const lent = Object.fromEntries(Array.from({ length: table?.length ?? 0 }, (_, slot) => [slot, table?.get(slot)]));
      extras ??= await WebAssembly.instantiate(await download(files.extras), { primary, lent });
    },

    // A strict policy refuses a blob, and a sandbox refuses a URL.
    async startWorker() {
      workerWasm ??= await download(files.workerWasm);
      try {
        return await launch(workerBlob ?? files.worker, workerWasm);
      } catch {
        workerBlob ??= URL.createObjectURL(new Blob([await download(files.worker)], { type: "text/javascript" }));
        return launch(workerBlob, workerWasm);
      }
    },
  };

  const showFailure = () => {
    const wanted = [parameter("lang") ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
    const lang = wanted.find((code) => code in FAILED) ?? "en";
    const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
    Object.assign(notice, { lang, textContent: FAILED[lang], hidden: false });
  };

  const keepForOffline = async () => {
    if (!files.offline || window !== window.top || parameter("embed") === "1") return;
    try {
      await navigator.serviceWorker.register(files.offline);
    } catch {
      // The browser has no service workers, or forbids them: only offline play is lost.
    }
  };

  // wasm_bindgen streams, and falls back by itself where the host sends the wrong type.
  const start = async () => (page = wasm_bindgen({ module_or_path: files.page }));

  addEventListener("gridcade-ready", keepForOffline);
  start().catch((error) => {
    showFailure();
    console.error(error);
  });
}
