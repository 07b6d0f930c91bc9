// Binaryen's tools, and the text format that they read and write.

import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";

/** @typedef {{ declarations: string, functions: string[] }} Text all before a module's functions, and each of those */

const FEATURES = ["mutable-globals", "nontrapping-float-to-int", "bulk-memory", "sign-ext", "reference-types", "multivalue"];
/** gzip does better on similar functions than merging them does, or inlining the long ones. */
export const OPTIMISE = ["--low-memory-unused", "--skip-pass=merge-similar-functions", "--one-caller-inline-max-function-size=200", "-Oz"];

/** Runs a tool, and gives its output. @param {string} tool @param {string[]} parameters */
export const binaryen = (tool, ...parameters) =>
  execFileSync(tool, [...parameters, ...FEATURES.map((feature) => `--enable-${feature}`)], {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });

/** @param {string} path @returns {Text} */
export function disassemble(path) {
  const [declarations, ...functions] = binaryen("wasm-dis", path).replace(/\)\s*$/, "").split(/^(?= \(func )/m);
  return { declarations, functions };
}

/** Writes the text as an optimised wasm file. @param {Text} text @param {string} path */
export function assemble({ declarations, functions }, path) {
  writeFileSync(`${path}.wat`, `${declarations}${functions.join("")})`);
  binaryen("wasm-opt", `${path}.wat`, ...OPTIMISE, "-o", path);
  rmSync(`${path}.wat`);
}

/** The name in a function's text, with its `$`. @param {string} text */
export const nameOf = (text) => text.split(/\s/, 3)[2];

/** The first capture of each match. @param {string} text @param {RegExp} pattern */
export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
