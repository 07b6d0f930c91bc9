// What the shell and the wasm expect of each other. Not a public interface.

/** Defined by wasm-bindgen's glue. */
declare const wasm_bindgen: {
  (source: { module_or_path?: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  initSync(source: { module: ArrayBuffer }): unknown;
  think(request: string, report: (text: string) => void): string;
};

interface Window {
  gridcadeHost: {
    fetchData(name: string): Promise<string | false>;
    fetchSource(src: string): Promise<Uint8Array | "missing" | "refused" | "page" | "large" | "foreign">;
    guard(work: (...values: unknown[]) => unknown, mayRefuse: boolean): (...values: unknown[]) => unknown;
    startWorker(game: string, failures: number): Promise<Worker | "outdated">;
  };
}
