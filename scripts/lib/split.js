// Makes the page's wasm small enough to send, with Binaryen's tools.
//
// The code and the constants that only `game::in_extras`, the door, leads to are split off as
// extras_bg.wasm, which shares the page's memory and table and is fetched at first need.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assemble, binaryen, captures, disassemble, nameOf, OPTIMISE } from "./split/binaryen.js";
import { splitData } from "./split/data.js";
import { likeBesideLike } from "./split/order.js";
import { DOOR, PANIC, reached, survey } from "./split/reach.js";
import { CUSTOM, Module } from "./split/wasm.js";

/** @typedef {import("./split/binaryen.js").Text} Text */

/** wasm-bindgen's names for imports end in hashes, which gzip can't shorten. */
const IMPORT = /\b__wbg_\w+_[0-9a-f]{16}\b/g;
/** Lays out each function's branches anew. */
const REBUILD = ["--flatten", "--rereloop", "-Oz"];
/** A function's body: no locals, `unreachable`, `end`. */
const TRAP = Buffer.of(0, 0, 0x0b);

/** Shortens the names of imports, and cuts panics short. @param {string} page @param {string} glue */
function simplify(page, glue) {
  const [module, script] = [new Module(page), readFileSync(glue, "utf8")];
  const imports = [...new Set(script.match(IMPORT))];
  const shorten = (/** @type {string} */ name) => (imports.includes(name) ? `_${imports.indexOf(name)}` : name);
  writeFileSync(glue, script.replace(IMPORT, shorten));
  module.renameImports(shorten);
  module.setBodies(module.functions().map(({ name, bytes }) => (PANIC.test(name) ? TRAP : bytes)));
  module.drop(({ id, name }) => id === CUSTOM && name !== "name");
  module.save();
}

/**
 * Moves the functions that nothing reaches but through the door.
 * @param {string} page @param {string} extras @param {Set<number>} lateSlots
 */
function splitCode(page, extras, lateSlots) {
  const [module, text] = [new Module(page), disassemble(page)];
  const functions = module.functions().map((item, place) => ({ ...item, place, text: text.functions[place] }));
  const byName = new Map(functions.map((item) => [nameOf(item.text), item]));
  /** @param {string} source @param {RegExp} pattern */
  const namedIn = (source, pattern) => captures(source, pattern).flatMap((name) => byName.get(name) ?? []);

  const exported = namedIn(text.declarations, /^ \((?:export .*\(func|start) (\$[^\s)]+)/gm);
  const methods = new Set([...module.table()].flatMap(([slot, index]) => (lateSlots.has(slot) ? [] : index)));
  const roots = [...exported, ...functions.filter(({ index }) => methods.has(index))];
  const doors = functions.filter(({ name }) => DOOR.test(name));
  const early = reached(roots, ({ text }) => namedIn(text, /\(call (\$[^\s)]+)/g), doors);

  // Without names, Binaryen knows a function by its place.
  module.drop(({ id }) => id === CUSTOM);
  module.save();
  const late = functions.filter((item) => !early.has(item)).map(({ place }) => place);
  binaryen("wasm-split", page, "--split-funcs", late.join(), "--no-placeholders", "-o1", page, "-o2", extras);
}

/** A module's text, with its functions in the order that gzip likes. @param {string} path @returns {Text} */
function ordered(path) {
  const { declarations, functions } = disassemble(path);
  return { declarations, functions: likeBesideLike(new Module(path).bodies().map(({ bytes }) => bytes)).map((place) => functions[place]) };
}

/**
 * The extras call hundreds of the page's functions. A table of those, which start.js passes on,
 * is a third of the size of their exports.
 * @param {Text} page @param {Text} extras @param {string[]} ownExports those that the page's script uses
 */
function lendByTable(page, extras, ownExports) {
  /** @type {Map<string, string>} */
  const lent = new Map();
  page.declarations = page.declarations.replace(/^ \(export "(\S+)" \(func (\$\S+)\)\)\n/gm, (line, name, item) => {
    if (ownExports.includes(name)) return line;
    lent.set(name, item);
    return "";
  });
  const imported = captures(page.declarations, /^ \(import .*?\(func (\$[^\s)]+)/gm);
  const items = new Set(lent.values());
  const table = [...imported, ...page.functions.map(nameOf)].filter((item) => items.has(item));
  page.declarations += ` (table $lent ${table.length} funcref) (export "lent" (table $lent))
    (elem (table $lent) (i32.const 0) func ${table.join(" ")})\n`;
  extras.declarations = extras.declarations.replace(/"primary" "(\S+)"/g, (names, name) =>
    lent.has(name) ? `"lent" "${table.indexOf(lent.get(name) ?? "")}"` : names,
  );
}

/**
 * Rewrites page_bg.wasm and page.js in a folder, and adds extras_bg.wasm.
 * @param {string} site @param {string} linked the page's wasm as the linker left it
 */
export function split(site, linked) {
  const [page, extras, glue] = ["page_bg.wasm", "extras_bg.wasm", "page.js"].map((name) => join(site, name));
  const [whole, { constants, lateSlots }] = [new Module(page), survey(new Module(linked))];

  simplify(page, glue);
  binaryen("wasm-opt", page, "--no-inline=*::in_extras*", ...OPTIMISE, "--gufa", ...REBUILD, ...REBUILD, "-Oz", "--debuginfo", "-o", page);
  splitCode(page, extras, lateSlots);

  const [texts, data] = [[ordered(page), ordered(extras)], splitData(whole.segments(), constants)];
  lendByTable(texts[0], texts[1], whole.exports().map(({ name }) => name));
  [page, extras].forEach((path, part) => {
    assemble(texts[part], path);
    const module = new Module(path);
    module.drop(({ id }) => id === CUSTOM);
    module.setSegments(data[part]);
    module.save();
  });
}
