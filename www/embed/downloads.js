// One download and one compiled module for all elements. It runs in the post, since any frame may go at any time.

import { compileWasm, downloadBytes } from "../shell/download.js";
import { downloadSource } from "../shell/source.js";

/**
 * Where one caller gives up on a download, all do, and the next starts it afresh.
 * @template Result
 * @param {Download<Result>} download
 * @returns {Download<Result>}
 */
function shared(download) {
  /** @type {Map<string, { result: Promise<Result>, attempt: AbortController, ended: AbortController }>} */
  const known = new Map();

  /** @param {string} url */
  function begin(url) {
    const [attempt, ended] = [new AbortController(), new AbortController()];
    const result = download(url, attempt.signal, () => attempt.signal.dispatchEvent(new Event("progress")));
    attempt.signal.onabort = () => known.delete(url);
    result.catch(() => attempt.abort()).then(() => ended.abort());
    known.set(url, { result, attempt, ended });
    return { result, attempt, ended };
  }

  return (url, signal, progressed) => {
    const { result, attempt, ended } = known.get(url) ?? begin(url);
    attempt.signal.addEventListener("progress", progressed, { signal: ended.signal });
    signal.addEventListener("abort", () => ended.signal.aborted || attempt.abort());
    return result;
  };
}

/** @type {Loan["downloads"]} */
export const downloads = { compileWasm: shared(compileWasm), downloadBytes: shared(downloadBytes), downloadSource: shared(downloadSource) };
