// Which constants and trait methods the page needs from the start, which only behind the door, and
// which never. The linker's relocations name every reference, so nothing is guessed.
// The format is in WebAssembly/tool-conventions, Linking.md.

import { Reader } from "./wasm.js";

/** @typedef {import("./wasm.js").Module} Module */
/** @typedef {{ at: number, size: number, uses: Item[] }} Item a function or a constant, and where it lies in its section */
/** @typedef {Item & { address: number, bytes: Buffer, isWritable: boolean }} Constant */

export const DOOR = /^gridcade::game::extras::in_extras\b/;
/**
 * A panic prints nothing in the page: it traps, with or without the code that words its message.
 * Names come in two spellings, as in `<T as fmt::Debug>::fmt` and `$LT$T as fmt..Debug$GT$::fmt`.
 */
export const PANIC = /^(core|alloc|std)\b.*::(panic\w*|\w+_fail(ed)?|capacity_overflow|handle_(alloc_)?error)(::|$)|fmt(::|\.\.)Debug(>|\$GT\$)::fmt|PanicPayload/;

const SYMBOL_TABLE = 8;
const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** The kinds of relocation: of a call or a function's pointer; of an address; of a type, a global or a table. */
const [TO_FUNCTION, TO_MEMORY, TO_OTHER] = [[0, 1, 2], [3, 4, 5], [6, 7, 20]];

/** The linked file's functions and constants, each with those that it uses. @param {Module} linked */
function readGraph(linked) {
  const segments = linked.segments();
  const functions = new Map(linked.functions().map(({ index, name, at, bytes }) => [index, { name, at, size: bytes.length, uses: /** @type {Item[]} */ ([]) }]));
  /** @type {Constant[]} */
  const constants = [];

  const table = new Reader(linked.read("linking").parts(1).find(({ id }) => id === SYMBOL_TABLE)?.bytes ?? Buffer.of(0));
  const symbols = table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind !== DATA_SYMBOL) {
      const index = table.number();
      if (kind !== SECTION_SYMBOL && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME)) table.text();
      return kind === FUNCTION_SYMBOL ? functions.get(index) : undefined;
    }
    table.text();
    if (flags & UNDEFINED) return undefined;
    const [segment, offset, size] = [table.number(), table.number(), table.number()];
    // The first segment is read-only, and statics that start as zeros have none.
    if (segment >= segments.length) return undefined;
    const { at, address, bytes } = segments[segment];
    constants.push({ at: at + offset, size, uses: [], address: address + offset, bytes: bytes.subarray(offset, offset + size), isWritable: segment > 0 });
    return constants.at(-1);
  });

  /** @param {string} section @param {Item[]} items */
  const connect = (section, items) => {
    /** @type {Item[][]} Two symbols may share bytes. */
    const owners = [];
    for (const item of items) {
      for (let at = item.at; at < item.at + item.size; at++) (owners[at] ??= []).push(item);
    }
    const reader = linked.read(section);
    reader.number();
    reader.list(() => {
      const [kind, at, symbol] = [reader.number(), reader.number(), reader.number()];
      if (TO_OTHER.includes(kind)) return;
      if (TO_MEMORY.includes(kind)) reader.number();
      else if (!TO_FUNCTION.includes(kind)) throw new Error(`a relocation of the unknown kind ${kind}`);
      const used = symbols[symbol];
      if (used) owners[at].forEach((owner) => owner.uses.push(used));
    });
  };
  connect("reloc.CODE", [...functions.values()]);
  connect("reloc.DATA", constants);
  return { functions, constants };
}

/** All that the roots lead to, short of the barriers. @template T @param {T[]} roots @param {(item: T) => T[]} uses @param {T[]} barriers */
export function reached(roots, uses, barriers) {
  const [found, barred] = [new Set(roots), new Set(barriers)];
  for (const item of found) uses(item).forEach((used) => barred.has(used) || found.add(used));
  return found;
}

/** The file, line and column of a possible panic. @param {Constant} constant */
function isLocation({ size, uses }) {
  const file = /** @type {Partial<Constant> | undefined} */ (uses[0])?.bytes;
  return size === 16 && uses.length === 1 && Boolean(file?.toString().endsWith(".rs\0"));
}

/**
 * The constants and the slots of the table that the page can start without.
 * @param {Module} linked the linker's own output, which wasm-bindgen has not rewritten
 */
export function survey(linked) {
  const { functions, constants } = readGraph(linked);
  const named = (/** @type {RegExp} */ pattern) => [...functions.values()].filter(({ name }) => pattern.test(name));
  const [doors, unused] = [named(DOOR), [...named(PANIC), ...constants.filter(isLocation)]];
  if (doors.length === 0) throw new Error("the page's wasm has no in_extras: was it inlined?");

  // The extras may be instantiated twice, which must not reset a static.
  /** @type {Item[]} */
  const roots = [...linked.exports().flatMap(({ index }) => functions.get(index) ?? []), ...constants.filter(({ isWritable }) => isWritable)];
  const early = reached(roots, ({ uses }) => uses, [...unused, ...doors]);
  const ever = reached(roots, ({ uses }) => uses, unused);
  const isLate = (/** @type {Item | undefined} */ item) => item !== undefined && !early.has(item);
  return {
    constants: {
      early: constants.filter((constant) => early.has(constant)),
      late: constants.filter((constant) => isLate(constant) && ever.has(constant)),
      never: constants.filter((constant) => !ever.has(constant)),
    },
    lateSlots: new Set([...linked.table()].filter(([, index]) => isLate(functions.get(index))).map(([slot]) => slot)),
  };
}
