// Prints what each page and worker downloads, gzipped, and fails above a budget.

import { gzipSync } from "node:zlib";
import { EMBED_BUDGET } from "./embed.js";
import { FULL_PAGE, PAGES, WORKER_BUDGETS } from "./pages.js";
import { siteFile } from "./site.js";

/** @param {string[]} files */
const kilobytes = (files) => files.reduce((sum, name) => sum + gzipSync(siteFile(name), { level: 9 }).length / 1000, 0);

const downloads = [
  ...PAGES.map(({ file, wasm, edition, budget }) => {
    const shell = [file, "style.css", "start.js", "icons/icon.svg", ...(edition === "full" ? ["manifest.webmanifest"] : [])];
    return { title: `\`${file}\`, until playable`, binary: wasm, shell, budget };
  }),
  ...FULL_PAGE.workers.map((game) => ({ title: `${game} worker, at first need`, binary: `${game}_worker`, shell: [], budget: WORKER_BUDGETS[game] })),
];

console.log("| download | wasm | in all | budget |\n| --- | ---: | ---: | ---: |");
for (const name of FULL_PAGE.data) console.log(`| ${name}, at first need | | ${kilobytes([`${name}.txt`]).toFixed(1)} | |`);
console.log(`| \`frame.js\`, an element's page and shell | | ${kilobytes(["frame.js"]).toFixed(1)} | |`);

/** @param {string} title @param {number} wasm @param {number} total @param {number} budget */
function report(title, wasm, total, budget) {
  console.log(`| ${title} | ${wasm ? wasm.toFixed(1) : ""} | ${total.toFixed(1)} | ${budget} |`);
  if (total > budget) {
    console.error(`${title}: ${total.toFixed(2)} KB is over the budget of ${budget} KB.`);
    process.exitCode = 1;
  }
}

report("`embed.js`", 0, kilobytes(["embed.js"]), EMBED_BUDGET);
for (const { title, binary, shell, budget } of downloads) {
  const wasm = kilobytes([`${binary}_bg.wasm`]);
  report(title, wasm, wasm + kilobytes([`${binary}.js`, ...shell]), budget);
}
