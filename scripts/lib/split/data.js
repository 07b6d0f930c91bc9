// Shares the initial content of memory between the page and its extras. Nothing changes its address.

/** @typedef {import("./wasm.js").Segment} Segment */
/** @typedef {{ address: number, size: number }[]} Places */

/** A longer run of zeros costs more than the start of another segment. */
const LONGEST_GAP = 300;

/**
 * The stretches of memory that hold what is wanted, with zeros in their gaps.
 * @param {Buffer} memory @param {(address: number) => boolean} isWanted @param {number} longestGap
 */
function segmentsOf(memory, isWanted, longestGap) {
  /** @type {{ start: number, end: number }[]} */
  const runs = [];
  const content = Buffer.alloc(memory.length);
  memory.forEach((byte, address) => {
    if (!isWanted(address)) return;
    const last = runs.at(-1);
    content[address] = byte;
    if (last && address - last.end <= longestGap) last.end = address + 1;
    else runs.push({ start: address, end: address + 1 });
  });
  return runs.map(({ start, end }) => ({ address: start, bytes: content.subarray(start, end) }));
}

/**
 * The page's segments, and those of the extras.
 * @param {Segment[]} segments @param {Record<"early" | "late" | "never", Places>} constants by when they are needed
 */
export function splitData(segments, { early, late, never }) {
  const memory = Buffer.alloc(Math.max(...segments.map(({ address, bytes }) => address + bytes.length)));
  segments.forEach(({ address, bytes }) => bytes.copy(memory, address));
  // Bytes that constants share go with the first that is needed.
  const need = Array(memory.length).fill("early");
  for (const [when, places] of Object.entries({ never, late, early })) {
    places.forEach(({ address, size }) => need.fill(when, address, address + size));
  }
  return [
    segmentsOf(memory, (address) => need[address] === "early" && memory[address] !== 0, LONGEST_GAP),
    // A gap here would wipe out what the page has there.
    segmentsOf(memory, (address) => need[address] === "late", 0),
  ];
}
