import { readFileSync } from "node:fs";

/**
 * The boards of a plain XSB file, each on one line.
 * @param {string} file
 */
export function boards(file) {
  const blocks = readFileSync(file, "latin1").replaceAll("\r", "").match(/(^ *#[ #$.*@+]*\n)+/gm) ?? [];
  return blocks.map((block) => block.trimEnd().replaceAll("\n", "|"));
}
