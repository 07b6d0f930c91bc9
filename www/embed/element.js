// <grid-cade>: a box that holds its room in a post and, once the reader is near, a frame of the post's own origin.
// The frame has no address, so it needs no host that serves HTML. frame.js fills it, and reads the attributes.

import { downloads } from "./downloads.js";

/** The button that stands in for the frame: at first, and after a failure. @type {Record<string, string[]>} */
const TEXTS = {
  en: ["Load Gridcade", "Gridcade could not load. Try again"],
  pt: ["Carregar o Gridcade", "Não foi possível carregar o Gridcade. Tentar de novo"],
  es: ["Cargar Gridcade", "No se pudo cargar Gridcade. Reintentar"],
};
/** A scroll bar that comes and goes with the height must not change it again. */
const SCROLL_BAR_PX = 20;
/** Each frame takes megabytes. Beyond this many, those that the reader has only passed by are given up. */
const MOST_FRAMES = 6;
/** A screen's height, in the window and in any box that scrolls. */
const NEAR = { rootMargin: "100% 0px", scrollMargin: "100% 0px" };

/** @param {Record<string, string>} files @param {string} [site] */
export function defineElement(files, site) {
  // A server may import this, and a post may include it twice.
  if (!globalThis.customElements || customElements.get("grid-cade")) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  /** The elements that have a frame, the oldest first. @type {Set<GridCade>} */
  const running = new Set();

  class GridCade extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #room = document.createElement("div");
    #button = document.createElement("button");
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** @type {Loan["memory"]} */
    #memory = { sources: new Set() };
    #isNear = false;
    #nearness = new IntersectionObserver((entries) => {
      this.#isNear = entries[entries.length - 1].isIntersecting;
      if (this.#isNear) this.#start();
    }, NEAR);
    #resizing = new ResizeObserver(() => this.#resize());
    /** The width that the frame has given the height for. Until then the style sheet guesses. */
    #fittedWidth = 0;
    /** The author has asked for something else, which may move the post. */
    #hasChanged = false;
    #isReady = false;
    /** The calls that have no answer yet. @type {Map<number, { message: object, resolve: Function, reject: Function }>} */
    #calls = new Map();
    #lastId = 0;
    #failures = 0;
    #timer = 0;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(this.#room, this.#button);
      // A keyboard or a screen reader may come here from afar.
      this.#button.onfocus = () => this.#start();
      this.#button.onclick = () => (this.#failures ? this.#restart() : this.#start());
    }

    connectedCallback() {
      this.#label();
      this.#nearness.observe(this);
      this.#resizing.observe(this);
      addEventListener("message", this.#hear);
    }

    disconnectedCallback() {
      this.#stop();
      this.#nearness.disconnect();
      this.#resizing.disconnect();
      removeEventListener("message", this.#hear);
      queueMicrotask(() => this.#serveCalls());
    }

    /** With this, `moveBefore` leaves the frame running. */
    connectedMoveCallback() {}

    state() {
      return this.#call("state");
    }

    /** @param {string | null} game @param {{ src?: string }} [options] */
    open(game, options) {
      this.#memory.sources.add(options?.src);
      return this.#call("open", game, options);
    }

    /** @param {string} move */
    play(move) {
      return this.#call("play", move);
    }

    /** @param {string} name */
    command(name) {
      return this.#call("command", name);
    }

    #label() {
      const language = (this.closest("[lang]")?.getAttribute("lang") || navigator.language).slice(0, 2).toLowerCase();
      this.#button.textContent = (TEXTS[language] ?? TEXTS.en)[this.#failures && 1];
    }

    #start() {
      if (this.#frame || !this.isConnected) return;
      const game = this.getAttribute("game")?.trim().toLowerCase();
      const binary = game && files[`${game}Wasm`] ? game : "page";
      const restart = () => {
        this.#hasChanged ||= this.#isReady;
        this.#restart();
      };
      /** @type {Loan} */
      const loan = { element: this, files, binary, site, downloads, memory: this.#memory, restart };
      // Without a doctype it would be in quirks mode.
      const frame = Object.assign(document.createElement("iframe"), { srcdoc: "<!doctype html>", title: "Gridcade", loan });
      frame.onload = () => this.#fill(frame);
      this.#button.before((this.#frame = frame));
      running.add(this);
      for (const other of running) {
        if (running.size > MOST_FRAMES && !other.#isNear && !other.#memory.isUsed && other.#calls.size === 0) other.#stop();
      }
      // A head start. The frame joins this download, and sees to its faults.
      downloads.compileWasm(files[`${binary}Wasm`], new AbortController().signal, () => {});
    }

    /** The frame is blank: at first, and after it has reloaded itself. @param {HTMLIFrameElement} frame */
    #fill(frame) {
      const script = document.createElement("script");
      script.src = files.frame + (this.#failures ? `?again=${Date.now()}` : "");
      script.onerror = () => this.#fail();
      script.onload = () => {
        clearTimeout(this.#timer);
        if (this.#root.activeElement === this.#button) frame.focus();
        [this.#button.hidden, this.#failures] = [true, 0];
      };
      this.#isReady = false;
      this.#wait(10 * (this.#failures + 1), () => this.#fail());
      frame.contentDocument?.head.append(script);
    }

    #fail() {
      this.#failures++;
      this.#button.hidden = false;
      this.#label();
      this.#wait(Math.min(this.#failures ** 2, 15), () => this.#restart());
    }

    /** @param {number} seconds @param {() => void} work */
    #wait(seconds, work) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(work, 1000 * seconds);
    }

    #stop() {
      clearTimeout(this.#timer);
      running.delete(this);
      this.#frame?.remove();
      [this.#frame, this.#isReady, this.#button.hidden] = [undefined, false, false];
    }

    #restart() {
      this.#stop();
      this.#start();
    }

    #hear = (/** @type {MessageEvent} */ { source, data }) => {
      if (!source || source !== this.#frame?.contentWindow || data?.source !== "gridcade") return;
      if (data.event === "ready") {
        this.#isReady = true;
        this.#post({ call: "listen", args: ["move"] });
        this.#fit(this.#hasChanged);
        this.#hasChanged = false;
        for (const { message } of this.#calls.values()) this.#post(message);
      }
      if (data.event) this.dispatchEvent(new CustomEvent(data.event, { detail: data, bubbles: true }));
      const call = this.#calls.get(data.id);
      this.#calls.delete(data.id);
      if (data.error) call?.reject(new Error(data.error));
      else call?.resolve(data.result);
    };

    /** @param {object} message */
    #post(message) {
      this.#frame?.contentWindow?.postMessage({ target: "gridcade", ...message }, "*");
    }

    /** @param {string} call @param {unknown[]} args @returns {Promise<any>} */
    async #call(call, ...args) {
      this.#memory.isUsed ||= call !== "state" && call !== "height";
      // The frame hears of changed attributes first.
      await null;
      // A framework's reactive objects can't be posted as they are.
      const message = { id: ++this.#lastId, call, args: JSON.parse(JSON.stringify(args)) };
      return new Promise((resolve, reject) => {
        this.#calls.set(message.id, { message, resolve, reject });
        if (this.#isReady) this.#post(message);
        else this.#serveCalls();
      });
    }

    /** Calls that wait have the frame load, however far the reader is. */
    #serveCalls() {
      for (const [id, { reject }] of this.#calls) {
        if (this.isConnected) return this.#start();
        this.#calls.delete(id);
        reject(new Error("The element is not in the page."));
      }
    }

    #resize() {
      if (!this.#fittedWidth || Math.abs(this.clientWidth - this.#fittedWidth) <= SCROLL_BAR_PX) return;
      if (this.#isReady) return void this.#fit(true);
      this.#fittedWidth = 0;
      // A change of size within an observer's call is reported as an error.
      requestAnimationFrame(() => (this.#room.style.height = ""));
    }

    /** Takes the height that the frame asks for, but never moves what the reader sees. @param {boolean} mayMove */
    async #fit(mayMove) {
      const width = this.clientWidth;
      const height = await this.#call("height", width).catch(() => 0);
      const { top, bottom } = this.getBoundingClientRect();
      if (height && (mayMove || Math.min(bottom, top + height) >= innerHeight)) {
        [this.#room.style.height, this.#fittedWidth] = [`${height}px`, width];
      }
    }
  }

  customElements.define("grid-cade", GridCade);
}
