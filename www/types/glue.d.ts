// What the shell and the wasm expect of each other. Not a public interface.

/** Defined by wasm-bindgen's glue. */
declare const wasm_bindgen: {
  (source: { module_or_path?: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  initSync(source: { module: ArrayBuffer }): unknown;
  think(request: string, report: (text: string) => void): string;
};

/** Where the parameters are kept: in the browser's address, or by an element. */
interface Address {
  /** Without query or fragment. Empty where no site is known. */
  page(): string;
  query(): string;
  fragment(): string;
  show(parameters: string, isNewStep: boolean): void;
}

interface Window {
  gridcadeHost: {
    address: Address;
    fetchData(name: string): Promise<string | false>;
    fetchSource(src: string): Promise<Uint8Array | "missing" | "refused" | "page" | "large" | "foreign">;
    guard(work: (...values: unknown[]) => unknown, mayRefuse: boolean): (...values: unknown[]) => unknown;
    startWorker(game: string, failures: number): Promise<Worker | "outdated">;
  };
}
