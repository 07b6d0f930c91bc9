// After a trap the wasm's state is half changed. Nothing more may run in it, least of all a save.

import { showNotice } from "./notice.js";

const STOPPED = "Gridcade has stopped after a fault. Reload it.";

let hasTrapped = false;

/** @param {MessageEvent} event */
function refuseCall({ source, data }) {
  if (source === parent && data?.target === "gridcade") parent.postMessage({ source: "gridcade", id: data.id, error: STOPPED }, "*");
}

/** @param {unknown} error */
export function reportTrap(error) {
  if (hasTrapped) return;
  hasTrapped = true;
  console.error(error);
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const alerts = /** @type {HTMLElement} */ (document.getElementById("alerts"));
  document.querySelector("dialog")?.close();
  app.append(alerts);
  app.toggleAttribute("data-trapped", true);
  for (const part of app.children) part.toggleAttribute("inert", part !== alerts);
  const button = showNotice("trapped", { label: "reload", run: () => location.reload() });
  if (document.hasFocus()) button?.focus({ preventScroll: true });
  addEventListener("message", refuseCall);
}

/**
 * Wraps a way into the wasm.
 * @param {(...values: unknown[]) => unknown} work
 * @param {boolean} mayRefuse It answers scripts, and throws a plain Error at a bad call.
 */
export const guard =
  (work, mayRefuse) =>
  (/** @type {unknown[]} */ ...values) => {
    try {
      if (!hasTrapped) return work(...values);
    } catch (error) {
      if (mayRefuse && error instanceof Error && error.name === "Error") throw error;
      reportTrap(error);
    }
    if (mayRefuse) throw new Error(STOPPED);
  };
