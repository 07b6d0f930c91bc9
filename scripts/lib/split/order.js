// An order of functions that gzip likes: it only sees 32 KB back, so like must lie beside like.

/** The length of the runs of bytes that two functions are compared by. */
const RUN = 6;
/** After so many bytes, a run that was seen counts half. */
const HALF_LIFE = 20_000;
/** A run that more functions have is always near anyway. */
const COMMON = 300;

/**
 * Each next function is the one that has most in common with those just before it.
 * @param {Buffer[]} bodies 
 */
export function likeBesideLike(bodies) {
  const runs = bodies.map((body) => new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.toString("latin1", at, at + RUN))));
  /** @type {Map<string, { holders: number[], seenAt: number }>} */
  const index = new Map();
  runs.forEach((own, place) => {
    for (const run of own) {
      const entry = index.get(run) ?? { holders: [], seenAt: -Infinity };
      index.set(run, entry);
      entry.holders.push(place);
    }
  });

  const likeness = bodies.map(() => 0);
  let written = 0;
  /** @param {number} place */
  const write = (place) => {
    written += bodies[place].length;
    const fading = 0.5 ** (bodies[place].length / HALF_LIFE);
    likeness.forEach((value, other) => (likeness[other] = value * fading));
    for (const run of runs[place]) {
      const entry = index.get(run);
      if (!entry || entry.holders.length > COMMON) continue;
      const news = (1 - 0.5 ** ((written - entry.seenAt) / HALF_LIFE)) / entry.holders.length;
      entry.seenAt = written;
      entry.holders.forEach((other) => (likeness[other] += news / (runs[other].size + RUN)));
    }
  };

  const [order, left] = [[0], [...bodies.keys()].slice(1)];
  while (left.length > 0) {
    write(order[order.length - 1]);
    const best = left.reduce((one, other) => (likeness[other] > likeness[one] ? other : one));
    order.push(...left.splice(left.indexOf(best), 1));
  }
  return order;
}
