// Gives the blank frame a page's elements and styles, and keeps its iframe in step with them.

import { element, iframe, loan, watch } from "./loan.js";

const root = document.documentElement;
// The build's own markup, with nothing of an author's in it.
root.innerHTML = MARKUP;
root.id = "root";
Object.assign(root.dataset, { edition: loan.binary === "page" ? "full" : "post", playing: "loading", pad: "none" });

// A sheet that is made by script needs no request, and no leave from a Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);
document.adoptedStyleSheets = [sheet];

// Here a fragment would lead to the post itself.
for (const kind of ["click", "auxclick"]) {
  addEventListener(kind, (event) => /** @type {Element} */ (event.target).closest?.('a[href^="#"]') && event.preventDefault());
}

function dressIframe() {
  iframe.title = element.getAttribute("aria-label") || element.title || document.title;
  // A browser puts white or black behind a frame whose scheme differs from its iframe's.
  iframe.style.colorScheme = getComputedStyle(root).colorScheme;
}

watch([root, element], { attributes: true }, dressIframe);
watch([document.head], { childList: true, subtree: true }, dressIframe);
dressIframe();
