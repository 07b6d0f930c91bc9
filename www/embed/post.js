// The language and the colour scheme of the post around the element.

import { element, iframe, watch, whileAlive } from "./loan.js";

/** The element and all that it is in, through shadow roots too. */
function ancestors() {
  const found = [];
  for (let /** @type {Element | undefined} */ at = element; at; ) {
    found.push(at);
    at = at.assignedSlot ?? at.parentElement ?? /** @type {ShadowRoot | null} */ (at.parentNode)?.host;
  }
  return found;
}

/** In a post of another language there is none, so the reader's holds. */
export function postLanguage() {
  const tag = ancestors().find((at) => at.hasAttribute("lang"))?.getAttribute("lang");
  return tag?.match(/^(en|pt|es)($|[-_])/i)?.[1].toLowerCase();
}

/** A canvas reads every notation of a colour. */
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));

/** @param {string} colour */
function measure(colour) {
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  const digits = ((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0");
  return { digits, brightness: 0.3 * red + 0.59 * green + 0.11 * blue, alpha };
}

/** There is none where it is a picture, or the browser's own. */
function background() {
  for (const at of ancestors()) {
    const { backgroundColor, backgroundImage } = parent.getComputedStyle(at);
    if (backgroundImage !== "none") return;
    const colour = measure(backgroundColor);
    if (colour.alpha > 128) return colour;
  }
}

/** By the background or, without one, by the text that is meant to show on it. */
export function postTheme() {
  const brightness = background()?.brightness ?? 255 - measure(parent.getComputedStyle(element).color).brightness;
  return brightness < 128 ? "dark" : "light";
}

/** The post's colour, if the text of neither theme is sure of its contrast on it. */
export function postMidTone() {
  const colour = background();
  return colour?.alpha === 255 && colour.brightness > 50 && colour.brightness < 205 ? colour.digits : undefined;
}

/** Calls back whenever either may have changed. @param {() => void} changed */
export function watchPost(changed) {
  const all = ancestors();
  watch(all, { attributes: true }, changed);
  parent.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, whileAlive);
  // A post may fade to its other colours. The iframe's own transition tells of a new style sheet.
  for (const at of [iframe, ...all]) at.addEventListener("transitionend", ({ target }) => target === at && changed(), whileAlive);
}
