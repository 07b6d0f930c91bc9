// How long the worker's wasm takes over a hint at the start of each built-in level.
// SITE names a build to use instead of dist/.

import { readFileSync } from "node:fs";
import { loadThink } from "../scripts/lib/site.js";
import { boards } from "./common/boards.js";

const think = loadThink("sokoban", process.env.SITE);
const files = readFileSync("src/sokoban/saves/builtin.rs", "utf8").match(/levels\/[\w-]+\.xsb/g) ?? [];

console.log("| set | levels | median | slowest |\n| --- | ---: | ---: | ---: |");
for (const file of files) {
  const times = boards(file).map((board) => {
    const started = performance.now();
    if (!think(`solve;60;${board};`).startsWith("solved;")) throw new Error(`no hint for ${board}`);
    return Math.round(performance.now() - started);
  });
  times.sort((one, other) => one - other);
  console.log(`| \`${file}\` | ${times.length} | ${times[times.length >> 1]} ms | ${times.at(-1)} ms |`);
}
