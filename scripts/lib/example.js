// Makes a site of the shell in dist/ and an example's wasm: node example.js NAME FOLDER

import { copyFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fillPage, FULL_PAGE } from "./pages.js";
import { siteFile } from "./site.js";

const [name, folder] = process.argv.slice(2);

cpSync("dist/icons", join(folder, "icons"), { recursive: true });
copyFileSync("dist/manifest.webmanifest", join(folder, "manifest.webmanifest"));
for (const file of ["start.js", "style.css"]) writeFileSync(join(folder, file), siteFile(file));
writeFileSync(join(folder, "index.html"), fillPage({ ...FULL_PAGE, wasm: name, edition: "alone", workers: [] }));
