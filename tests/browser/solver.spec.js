// The worker's own wasm, which has 32-bit words, against the native build's saved answer.

import { readFileSync } from "node:fs";
import { loadThink } from "../../scripts/lib/site.js";
import { test, expect, ROOT } from "./harness/index.js";

test("the daily level is the same in wasm as natively", () => {
  const [request, reply] = readFileSync(`${ROOT}tests/solver/daily.txt`, "utf8").split("\n");
  expect(loadThink("sokoban", `${ROOT}dist`)(request)).toBe(reply);
});
