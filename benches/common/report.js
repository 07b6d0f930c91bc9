// Figures and tables for the benchmarks.

/** @param {number[]} values @param {number} share */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** @param {string[]} head @param {(string | number)[][]} rows */
export function table(head, rows) {
  for (const row of [head, head.map((_, column) => (column ? "---:" : "---")), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}
