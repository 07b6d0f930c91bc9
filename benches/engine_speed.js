// The chess engine's nodes a second in the worker's wasm, beside the native build.
// SITE and GRIDCADE name builds to use instead of dist/ and a release build.

import { execFileSync } from "node:child_process";
import { loadThink } from "../scripts/lib/site.js";

const POSITIONS = {
  opening: "r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 4 6",
  "closed middlegame": "r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2NN1P2/PP2BBPP/R2Q1RK1 w - - 0 14",
  "open middlegame": "2rq1rk1/pb2bppp/1pn1pn2/8/3P4/P1NQ1N2/1PB2PPP/R1B1R1K1 w - - 3 15",
  "rook ending": "8/5pk1/r5p1/P6p/7P/6P1/5PK1/R7 w - - 0 45",
};
const RUNS = 5;
/** What the worker searches for a hint. */
const NODES = 600_000;

/** The command line, built if none is named. */
function nativeBuild() {
  if (process.env.GRIDCADE) return process.env.GRIDCADE;
  execFileSync("cargo", ["build", "--quiet", "--release"], { stdio: "inherit" });
  return "target/release/gridcade";
}

/**
 * @param {string} gridcade
 * @param {string} fen
 */
function nativeSpeed(gridcade, fen) {
  const input = `isready\nposition fen ${fen}\ngo nodes ${NODES}\n`;
  const output = execFileSync(gridcade, ["chess", "uci"], { input, encoding: "utf8" });
  return Number([...output.matchAll(/ nps (\d+)/g)].at(-1)?.[1]);
}

/** @param {string} fen */
function wasmSpeed(fen) {
  const think = loadThink("chess", process.env.SITE);
  // A first search lets the wasm be compiled in full, and allocates the table.
  think("hint\nrnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n");
  const started = performance.now();
  const nodes = Number(think(`hint\n${fen}\n`).split(" ")[3]);
  return (1000 * nodes) / (performance.now() - started);
}

const gridcade = nativeBuild();
console.log("| position | native, nodes a second | wasm | ratio |\n| --- | --- | --- | --- |");
for (const [name, fen] of Object.entries(POSITIONS)) {
  let [native, wasm] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    native = Math.max(native, nativeSpeed(gridcade, fen));
    wasm = Math.max(wasm, wasmSpeed(fen));
  }
  const [nativeText, wasmText] = [native, wasm].map((speed) => `${(speed / 1e6).toFixed(2)} million`);
  console.log(`| ${name} | ${nativeText} | ${wasmText} | ${(wasm / native).toFixed(2)} |`);
}
