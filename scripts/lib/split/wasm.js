// Reads and writes the few parts of wasm's binary format that the split changes.

import { readFileSync, writeFileSync } from "node:fs";

export const CUSTOM = 0;
const [IMPORTS, EXPORTS, ELEMENTS, CODE, DATA, DATA_COUNT] = [2, 7, 9, 10, 11, 12];
const HEADER = Buffer.from("\0asm\x01\0\0\0", "latin1");
const [I32_CONST, END] = [0x41, 0x0b];
const FUNCTION_NAMES = 1;

/** @typedef {{ id: number, name: string, bytes: Buffer }} Section only a custom one has a name */
/** @typedef {{ at: number, bytes: Buffer }} Chunk `at` is where the bytes lie in their section */
/** @typedef {{ address: number, bytes: Buffer }} Segment */

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128 number. It skips a signed one too. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their count. @returns {Chunk} */
  chunk() {
    const [length, at] = [this.number(), this.at];
    this.at += length;
    return { at, bytes: this.bytes.subarray(at, this.at) };
  }

  text = () => this.chunk().bytes.toString();

  /** Items that follow their count. @template T @param {() => T} item */
  list = (item) => Array.from({ length: this.number() }, item);

  /** Where an active segment of memory or of the table starts. */
  start() {
    const [kind, opcode, start, end] = [this.number(), this.number(), this.number(), this.number()];
    if (kind !== 0 || opcode !== I32_CONST || end !== END) throw new Error("a segment of an unknown kind");
    return start;
  }

  /** Sections, or the parts of a custom one, from this byte on. */
  parts(at = 0) {
    this.at = at;
    const parts = [];
    while (this.at < this.bytes.length) parts.push({ id: this.number(), bytes: this.chunk().bytes });
    return parts;
  }
}

/** LEB128. A signed number's last byte keeps its top bit for the sign. @param {number} value @returns {Buffer} */
function number(value, limit = 128) {
  return value < limit ? Buffer.of(value) : Buffer.of((value % 128) + 128, ...number(value >> 7, limit));
}

/** @param {Buffer | string} bytes */
const chunk = (bytes) => Buffer.concat([number(Buffer.byteLength(bytes)), Buffer.from(bytes)]);

/** @param {Buffer[]} items */
const list = (items) => Buffer.concat([number(items.length), ...items]);

/** A wasm file. Where its imports matter, they must all be functions. */
export class Module {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    /** @type {Section[]} */
    this.sections = new Reader(readFileSync(path)).parts(HEADER.length).map(({ id, bytes }) => {
      const reader = new Reader(bytes);
      return { id, name: id === CUSTOM ? reader.text() : "", bytes: bytes.subarray(reader.at) };
    });
  }

  save() {
    const content = (/** @type {Section} */ { id, name, bytes }) => (id === CUSTOM ? Buffer.concat([chunk(name), bytes]) : bytes);
    writeFileSync(this.path, Buffer.concat([HEADER, ...this.sections.flatMap((section) => [number(section.id), chunk(content(section))])]));
  }

  /** @param {number | string} key an id, or a custom section's name */
  section(key) {
    const section = this.sections.find(({ id, name }) => key === id || key === name);
    if (!section) throw new Error(`the wasm has no section ${key}`);
    return section;
  }

  /** @param {number | string} key */
  read = (key) => new Reader(this.section(key).bytes);

  /** @param {(section: Section) => boolean} isUnwanted */
  drop(isUnwanted) {
    this.sections = this.sections.filter((section) => !isUnwanted(section));
  }

  /** The functions that it defines. Their indices follow those of the imports. */
  functions() {
    const first = this.read(IMPORTS).number();
    const reader = new Reader(this.read("name").parts().find(({ id }) => id === FUNCTION_NAMES)?.bytes ?? Buffer.of(0));
    const names = new Map(reader.list(() => /** @type {const} */ ([reader.number(), reader.text()])));
    return this.bodies().map((body, place) => ({ ...body, index: first + place, name: names.get(first + place) ?? "" }));
  }

  bodies() {
    const reader = this.read(CODE);
    return reader.list(() => reader.chunk());
  }

  /** @param {Buffer[]} bodies */
  setBodies(bodies) {
    this.section(CODE).bytes = list(bodies.map(chunk));
  }

  /** @param {(name: string) => string} rename */
  renameImports(rename) {
    const reader = this.read(IMPORTS);
    const renamed = () => Buffer.concat([chunk(reader.text()), chunk(rename(reader.text())), number(reader.number()), number(reader.number())]);
    this.section(IMPORTS).bytes = list(reader.list(renamed));
  }

  /** The functions that it exports. */
  exports() {
    const reader = this.read(EXPORTS);
    return reader.list(() => ({ name: reader.text(), kind: reader.number(), index: reader.number() })).filter(({ kind }) => kind === 0);
  }

  /** The index of the function in each slot of the table. */
  table() {
    const reader = this.read(ELEMENTS);
    const segments = reader.list(() => ({ start: reader.start(), indices: reader.list(() => reader.number()) }));
    return new Map(segments.flatMap(({ start, indices }) => indices.map((index, place) => [start + place, index])));
  }

  /** The initial content of memory. @returns {(Chunk & Segment)[]} */
  segments() {
    const reader = this.read(DATA);
    return reader.list(() => ({ address: reader.start(), ...reader.chunk() }));
  }

  /** @param {Segment[]} segments */
  setSegments(segments) {
    const written = segments.map(({ address, bytes }) => Buffer.concat([Buffer.of(0, I32_CONST), number(address, 64), Buffer.of(END), chunk(bytes)]));
    this.drop(({ id }) => id === DATA || id === DATA_COUNT);
    this.sections.push({ id: DATA, name: "", bytes: list(written) });
  }
}
