// An author's file of games or levels, which the parameter `src` names.

import { readBody, withinPatience } from "./download.js";

/** As `MAX_FILE_BYTES` in src/game/decode.rs. */
const MOST_BYTES = 20 << 20;
const START_OF_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*)*<(!doctype html|html|head|body|meta|script|title)[\s>]/i;

/** @typedef {"missing" | "refused" | "page" | "large" | "foreign"} Fault */

/**
 * Rejects with a `Fault`, or with the browser's error.
 * @param {string} url @param {AbortSignal} signal @param {() => void} progressed @param {RequestInit} [limits]
 */
export async function downloadSource(url, signal, progressed, limits) {
  const response = await fetch(url, { signal, credentials: "omit", ...limits });
  if (!response.ok || !response.body) throw "missing";
  if (Number(response.headers.get("content-length")) > MOST_BYTES) throw "large";
  const file = await readBody(response, progressed, MOST_BYTES);
  // The content type tells nothing: some hosts send every unknown file as HTML.
  if (START_OF_PAGE.test(await new Blob([file.slice(0, 2000)]).text())) throw "page";
  return file;
}

let failures = 0;

/**
 * One try, which gives the bytes or says why not.
 * @param {(signal: AbortSignal, progressed: () => void) => Promise<ArrayBuffer>} download
 * @returns {Promise<Uint8Array | Fault>}
 */
export async function trySource(download) {
  try {
    return new Uint8Array(await withinPatience(failures, new AbortController().signal, download));
  } catch (error) {
    failures++;
    return typeof error === "string" ? /** @type {Fault} */ (error) : "refused";
  }
}

/** Anyone can write a link, so what it names is fetched from this origin only. @param {string} src */
export const fetchSource = (src) =>
  trySource(async (signal, progressed) => {
    const [url, own] = [new URL(src, document.baseURI), new URL(document.baseURI)];
    if (url.origin !== own.origin || !url.protocol.startsWith("http")) throw "foreign";
    // In a sandbox no origin is the page's own, so there it follows no redirect at all.
    /** @type {RequestInit} */
    const limits = origin === "null" ? { redirect: "error" } : { mode: "same-origin" };
    try {
      return await downloadSource(url.href, signal, progressed, limits);
    } catch (error) {
      // A redirect that was not followed fails just as a broken line does.
      if (!(error instanceof TypeError)) throw error;
      const { type } = await fetch(url, { signal, credentials: "omit", redirect: "manual" });
      throw type === "opaqueredirect" ? "foreign" : error;
    }
  });
