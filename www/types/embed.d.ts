// What the element, its frame and the build expect of each other. Not a public interface.

/** The versioned names of the files, by the keys of `embedFiles` in scripts/lib/embed.js. */
declare const FILES: Record<string, string>;
/** What is inside the `html` of a page. */
declare const MARKUP: string;
/** The style sheet of the element, or of its frame. */
declare const STYLE: string;

type Download<Result> = (url: string, signal: AbortSignal, progressed: () => void) => Promise<Result>;

/** What an element hands to its frame, as the property `loan` of the iframe. */
interface Loan {
  element: HTMLElement;
  /** Whole addresses. */
  files: Record<string, string>;
  /** The key of the wasm among those. */
  binary: string;
  /** The folder of a site that is known without the attribute `site`. */
  site?: string;
  downloads: { compileWasm: Download<WebAssembly.Module>; downloadBytes: Download<ArrayBuffer>; downloadSource: Download<ArrayBuffer> };
  /** It outlives the frame. */
  memory: {
    /** What the element asked for, when its reader went on to `parameters`. */
    identity?: string;
    parameters?: string;
    /** The reader or a script has had a hand in it. */
    isUsed?: boolean;
    /** The `src` of each call of `open`. */
    sources: Set<unknown>;
  };
  /** Replaces the frame, as the element now asks for something else. */
  restart(): void;
}
