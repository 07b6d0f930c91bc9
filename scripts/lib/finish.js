// Trunk's last step: writes the pages, joins and minifies the scripts and styles, and puts each file's hash
// into its name, so that a cached file can never meet a page of another version. It leaves the wasm as it is.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { BROWSERS, bundle, embedScript, frameScript } from "./embed.js";
import { fillPage, PAGES } from "./pages.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const minify = process.env.TRUNK_PROFILE === "release";

/** @param {string} name */
function content(name) {
  if (name === "start.js") {
    // Far older browsers must be able to read this one, to be told that they are too old.
    return bundle({ entryPoints: ["www/shell/start.js"], target: "es2015", minify });
  }
  if (name === "style.css") return bundle({ entryPoints: ["www/style.css"], charset: "ascii", minify });
  if (name === "frame.js") return frameScript(minify);
  const bytes = readFileSync(join(site, name));
  if (/\.(txt|wasm)$/.test(name)) return bytes;
  const code = bytes + (name.endsWith("_worker.js") ? readFileSync("www/think.js", "utf8") : "");
  return transformSync(code, { loader: name.endsWith(".css") ? "css" : "js", target: BROWSERS, minify }).code;
}

/** @type {Map<string, string>} */
const versionedNames = new Map();

/** Writes a file under its versioned name, once, and returns that name. @param {string} name */
function versioned(name) {
  if (!versionedNames.has(name)) {
    const finished = content(name);
    const hash = createHash("sha256").update(finished).digest("hex").slice(0, 10);
    const newName = name.replace(extname(name), `.${hash}$&`);
    rmSync(join(site, name), { force: true });
    writeFileSync(join(site, newName), finished);
    versionedNames.set(name, newName);
  }
  return /** @type {string} */ (versionedNames.get(name));
}

for (const page of PAGES) {
  // A browser looks for a new service worker under the old one's name.
  const html = fillPage(page).replace(/"(?!offline\.js)(\w+\.(?:css|js|txt|wasm))"/g, (_, name) => `"${versioned(name)}"`);
  writeFileSync(join(site, page.file), html);
}
writeFileSync(join(site, "embed.js"), embedScript(versioned, minify));
