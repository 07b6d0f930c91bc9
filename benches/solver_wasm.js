// The Sokoban solver's time in the worker's wasm, beside the native build. Effort is shared out by
// counted work, so both do the same search, and must give the same solution.
// SITE and GRIDCADE name builds to use instead of dist/ and a release build.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { loadThink } from "../scripts/lib/site.js";
import { boards } from "./common/boards.js";

/** Each collection's first levels are tried. Those that take longer natively are left out. */
const SETS = { Microban: 155, Sasquatch: 20, XSokoban: 30 };
const NATIVE_SECONDS = 1;

if (!process.env.GRIDCADE) execFileSync("cargo", ["build", "--quiet", "--release"], { stdio: "inherit" });
const gridcade = process.env.GRIDCADE ?? "target/release/gridcade";
const think = loadThink("sokoban", process.env.SITE);

console.log("| set | levels | native | wasm | ratio |\n| --- | --- | --- | --- | --- |");
for (const [name, count] of Object.entries(SETS)) {
  const file = `../shared/data/sokoban/${name.toLowerCase()}.xsb`;
  if (!existsSync(file)) {
    console.error(`skipped: ${file} is missing`);
    continue;
  }
  const call = ["sokoban", "solve", file, "--json", "--seconds", `${NATIVE_SECONDS}`, "--levels", `1-${count}`];
  const rows = execFileSync(gridcade, call, { encoding: "utf8" }).trim().split("\n").map((line) => JSON.parse(line));
  const quick = rows.filter((row) => row.result === "solved" && row.ms < 1000 * NATIVE_SECONDS);
  const levels = boards(file);
  const started = performance.now();
  for (const { index, lurd } of quick) {
    const [, moves] = think(`solve;60;${levels[index - 1]};`).split(";");
    if (moves !== lurd) throw new Error(`${name} ${index} has another solution in wasm`);
  }
  const wasm = performance.now() - started;
  const native = quick.reduce((sum, row) => sum + row.ms, 0);
  console.log(`| ${name} | ${quick.length} | ${native} ms | ${Math.round(wasm)} ms | ${(wasm / native).toFixed(2)} |`);
}
