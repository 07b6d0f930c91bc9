// The picker, until the wasm takes it over. Its links need no script: the wasm opens what the address names.

import { hasPlayed, language, parameter, theme } from "./preferences.js";

const root = document.documentElement;
const cards = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("#picker a")]);

/** As `Arrangement::of` in src/arcade/layout.rs, so that the cards stay where they are. */
function arrange() {
  const [width, height] = [innerWidth, innerHeight];
  if (height < 500 && width >= 520 && width >= height + 180) root.dataset.layout = "side";
  else if (width >= 760 && width >= height + 120) root.dataset.layout = "wide";
  else root.dataset.layout = (height >= 540 && height >= width + 120) || height >= 760 ? "tall" : "small";
}

function markChosen() {
  for (const card of cards) card.setAttribute("aria-busy", String(card.dataset.game === parameter("game")));
}

/** A step in an iframe would be a step in its host's history. @param {MouseEvent} event */
function chooseInPlace(event) {
  event.preventDefault();
  location.replace(/** @type {HTMLAnchorElement} */ (event.currentTarget).href);
}

export function dress() {
  root.lang = language();
  root.dataset.theme = theme();
  // Or the usual colour would flash in the post. The wasm works out the rest.
  const page = parameter("background")?.replace(/^(?=[0-9a-f]{6}$)/i, "#");
  if (page?.match(/^(transparent|#[0-9a-f]{6})$/i)) root.style.setProperty("--page", page);
  document.getElementById("no-script")?.remove();
}

export function showPicker() {
  if (cards.length === 0 || parameter("game")) return;
  for (const words of document.querySelectorAll("[data-en]")) {
    // A returning player's card tells of their progress instead, which only the wasm can work out.
    const isStale = words.matches(".quiet") && hasPlayed(words.closest("a")?.dataset.game ?? "");
    words.textContent = isStale ? "\u00a0" : words.getAttribute(`data-${language()}`);
  }
  arrange();
  root.dataset.playing = "none";
  addEventListener("resize", arrange);
  addEventListener("hashchange", markChosen);
  if (window !== window.top) for (const card of cards) card.addEventListener("click", chooseInPlace);
}

export function startedPicker() {
  document.getElementById("loading")?.remove();
  // The keys are for the game that was chosen meanwhile.
  if (document.activeElement?.matches("[aria-busy=true]")) document.getElementById("board")?.focus({ preventScroll: true });
  removeEventListener("resize", arrange);
  removeEventListener("hashchange", markChosen);
  for (const card of cards) {
    card.removeEventListener("click", chooseInPlace);
    card.removeAttribute("aria-busy");
  }
}
