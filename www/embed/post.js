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
  return { isDark: 0.3 * red + 0.59 * green + 0.11 * blue < 128, isSolid: alpha > 128 };
}

/** By the background. Where that is a picture or the browser's own, by the text that is meant to show on it. */
export function postTheme() {
  for (const at of ancestors()) {
    const { backgroundColor, backgroundImage } = parent.getComputedStyle(at);
    if (backgroundImage !== "none") break;
    const { isDark, isSolid } = measure(backgroundColor);
    if (isSolid) return isDark ? "dark" : "light";
  }
  return measure(parent.getComputedStyle(element).color).isDark ? "light" : "dark";
}

/** Calls back whenever either may have changed. @param {() => void} changed */
export function watchPost(changed) {
  const all = ancestors();
  watch(all, { attributes: true }, changed);
  parent.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, whileAlive);
  // A post may fade to its other colours. The iframe's own transition tells of a new style sheet.
  for (const at of [iframe, ...all]) at.addEventListener("transitionend", ({ target }) => target === at && changed(), whileAlive);
}
