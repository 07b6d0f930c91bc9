// The site's data files, each fetched at first need.

import { withinPatience } from "./download.js";
import { host } from "./host.js";

/** The downloads that have come or are under way. @type {Record<string, Promise<ArrayBuffer> | undefined>} */
const downloads = {};
let failures = 0;

/**
 * One try. It gives `false` where the host has a newer version of the site, without this file.
 * @param {string} name
 * @returns {Promise<string | false>}
 */
export async function fetchData(name) {
  const { signal: never } = new AbortController();
  downloads[name] ??= withinPatience(failures, never, (signal, progressed) => host.downloadBytes(host.files[name], signal, progressed));
  try {
    return new TextDecoder().decode(await downloads[name]);
  } catch (error) {
    [downloads[name], failures] = [undefined, failures + 1];
    if (await host.isOutdated(host.files[name])) return false;
    throw error;
  }
}
