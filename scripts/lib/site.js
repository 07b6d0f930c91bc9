// Reads a built site.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

/** Gives "page.0123456789.js" for "page.js". @param {string} name */
export const versionedName = (name, site = "dist") => readdirSync(site).find((file) => file.replace(/\.[0-9a-f]{10}\./, ".") === name) ?? name;

/** A file of the site, by its plain name. @param {string} name */
export const siteFile = (name, site = "dist") => readFileSync(join(site, versionedName(name, site)));

/**
 * The `think` of a game's built worker, to be called in this process.
 * @param {string} game
 * @returns {(request: string, report?: (text: string) => void) => string}
 */
export function loadThink(game, site = "dist") {
  const script = `(function (self) { ${siteFile(`${game}_worker.js`, site)}\nreturn wasm_bindgen; })({ performance })`;
  const bindings = runInThisContext(script);
  bindings.initSync({ module: siteFile(`${game}_worker_bg.wasm`, site) });
  return (request, report = () => {}) => bindings.think(request, report);
}
