// What the frame has from its element.

export const iframe = /** @type {HTMLIFrameElement & { loan: Loan }} */ (frameElement);
export const { loan } = iframe;
export const { element } = loan;

const life = new AbortController();
addEventListener("pagehide", ({ persisted }) => persisted || life.abort());

/** For listeners in the post, which would keep a frame that has gone in memory. */
export const whileAlive = { signal: life.signal };

/** @param {Node[]} nodes @param {MutationObserverInit} what @param {() => void} changed */
export function watch(nodes, what, changed) {
  const observer = new MutationObserver(changed);
  for (const node of nodes) observer.observe(node, what);
  life.signal.addEventListener("abort", () => observer.disconnect());
}
