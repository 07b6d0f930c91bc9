// Trunk's last step: joins the worker's two scripts, splits and minifies, and puts each file's hash
// into its name, so that a cached file can never meet an index.html of another version.

import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { split } from "./split.js";

const VERSIONED = ["style.css", "page.js", "start.js", "page_bg.wasm", "extras_bg.wasm", "worker.js", "worker_bg.wasm"];
const LINKED_PAGE = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/page/page.wasm");
const EMPTY_MODULE = "\0asm\x01\0\0\0";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const release = process.env.TRUNK_PROFILE === "release";

/** @param {string} name */
function finished(name) {
  const bytes = readFileSync(join(site, name));
  if (!release || name.endsWith(".wasm")) return bytes;
  const loader = name.endsWith(".css") ? "css" : "js";
  return transformSync(bytes.toString(), { loader, minify: true }).code;
}

appendFileSync(join(site, "worker.js"), readFileSync("www/think.js"));
if (release) split(site, LINKED_PAGE);
else writeFileSync(join(site, "extras_bg.wasm"), EMPTY_MODULE);

let html = readFileSync(join(site, "index.html"), "utf8");
for (const name of VERSIONED) {
  const content = finished(name);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const versioned = name.replace(extname(name), `.${hash}$&`);
  const reference = new RegExp(`"(\\./)?${name}"`, "g");
  if (!reference.test(html)) throw new Error(`www/index.html does not name ${name}`);
  html = html.replace(reference, `"${versioned}"`);
  rmSync(join(site, name));
  writeFileSync(join(site, versioned), content);
}

// Link previews need a whole address, which only the host knows.
const address = process.env.SITE_URL?.replace(/\/?$/, "/");
if (address) html = html.replace('content="icons/', `content="${address}icons/`);

// Trunk leaves one of its own links behind, and blank lines for the others.
writeFileSync(join(site, "index.html"), html.replace(/^\s*(<link data-trunk.*)?\n/gm, ""));
