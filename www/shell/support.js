// Whether this browser can run Gridcade.

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** False too where a setting or a policy forbids it. What the wasm needs beyond this shows when it is compiled. */
export function runsWasm() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
  } catch {
    return false;
  }
}

/**
 * The latest features that the page uses: `:has` came with Chrome 105 and Firefox 121, the other with Safari 16.4.
 * All three have the vector instructions of the chess worker: Chrome since 91, Firefox since 89, Safari since 16.4.
 */
export const isRecent = () => CSS.supports("selector(:has(a))") && "userActivation" in navigator;
