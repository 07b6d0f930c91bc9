// Packs dist/ as a zip, as one HTML file, as an npm package and as a WordPress plugin.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { zipSync } from "fflate";
import { embedModule } from "./embed.js";
import { TYPES } from "./server.js";
import { versionedName } from "./site.js";

const out = process.argv[2] ?? "target/package";
const [, version] = /** @type {string[]} */ (readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m));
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

/** The site, whose embed.js a CDN serves as it is, and a module that bundlers get in its place. */
function npmPackage() {
  const entry = { types: "./gridcade.d.ts", default: "./index.js" };
  const manifest = {
    name: "gridcade",
    version,
    description: "Snake, Sokoban and Chess for any page, as the element <grid-cade>",
    keywords: ["chess", "pgn", "sokoban", "snake", "web-component"],
    license: "MIT",
    type: "module",
    main: entry.default,
    types: entry.types,
    exports: { ".": entry, "./embed.js": entry, "./*": "./*" },
  };
  const folder = mkdtempSync(join(tmpdir(), "gridcade-npm-"));
  try {
    cpSync("dist", folder, { recursive: true });
    cpSync("LICENSE", join(folder, "LICENSE"));
    // The other pages of the manual are not in the package.
    writeFileSync(join(folder, "README.md"), readFileSync("docs/element.md", "utf8").replace(/\[([^\]]+)\]\((?!https?:|#)[^)]+\)/g, "$1"));
    writeFileSync(join(folder, "index.js"), embedModule(versionedName));
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
    const name = execFileSync("npm", ["pack", "--silent", "--no-update-notifier"], { cwd: folder, encoding: "utf8" });
    return readFileSync(join(folder, name.trim()));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function wordPressPlugin() {
  /** @param {string} name */
  const code = (name) => Buffer.from(readFileSync(join("wordpress", name), "utf8").replace("{{version}}", version));
  const php = Object.fromEntries(readdirSync("wordpress").map((name) => [name, code(name)]));
  return zipSync({ gridcade: { ...php, LICENSE: readFileSync("LICENSE"), site: files } }, { level: 9 });
}

const packages = {
  "gridcade.zip": zipSync(files, { level: 9 }),
  "gridcade.html": singleFile(),
  "gridcade.tgz": npmPackage(),
  "gridcade-wordpress.zip": wordPressPlugin(),
};

mkdirSync(out, { recursive: true });
for (const [name, content] of Object.entries(packages)) {
  writeFileSync(join(out, name), content);
  console.log(`${join(out, name)}: ${Math.round(content.length / 1000)} KB`);
}
