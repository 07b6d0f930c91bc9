// The entry of embed.js, whose files lie beside it.

import { defineElement } from "./element.js";

// As a module it has no current script.
const script = /** @type {HTMLScriptElement} */ (document.currentScript ?? document.querySelector('script[src*="embed.js"]'));
const folder = new URL(".", script.src);
const files = Object.fromEntries(Object.entries(FILES).map(([key, name]) => [key, folder + name]));

// Another origin may be a CDN, which serves no pages.
defineElement(files, folder.origin === origin ? folder.href : undefined);
