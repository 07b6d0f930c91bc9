// Packs dist/ as a zip, and as one HTML file.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { zipSync } from "fflate";
import { TYPES } from "./server.js";

const out = process.argv[2] ?? "target/package";
const names = readdirSync("dist", { recursive: true, encoding: "utf8" });
const files = Object.fromEntries(
  names.filter((name) => statSync(join("dist", name)).isFile()).map((name) => [name, readFileSync(join("dist", name))]),
);

/** The page with each file that it names as a data URL, and without what only a site can use. */
function singleFile() {
  return files["index.html"]
    .toString()
    .replace(/^.*(rel="(preload|manifest|apple-touch-icon)"|"og:image).*\n/gm, "")
    .replace(/ data-(offline|edition)="[^"]*"/g, "")
    .replace(/="([\w./]+\.\w+)"/g, (attribute, name) =>
      name in files ? `="data:${TYPES[extname(name)]};base64,${files[name].toString("base64")}"` : attribute,
    );
}

mkdirSync(out, { recursive: true });
for (const [name, content] of Object.entries({ "gridcade.zip": zipSync(files, { level: 9 }), "gridcade.html": singleFile() })) {
  writeFileSync(join(out, name), content);
  console.log(`${join(out, name)}: ${Math.round(content.length / 1000)} KB`);
}
