// What the element asks for, as a link's parameters. The wasm knows which names mean something.

import { element } from "./loan.js";
import { ownText } from "./own-text.js";
import { postLanguage, postMidTone, postTheme } from "./post.js";

/** These can change in the middle of a game. */
const LOOKS = ["lang", "theme", "accent", "background", "squares", "controls"];
/** HTML's own, which a page changes for its own ends. Names with other signs than letters are a framework's. */
const NOT_PARAMETERS = /^(id|class|style|slot|part|hidden|inert|role|tabindex|dir|translate|draggable|on.*)$|[^a-z]/;

/** Stands for the element's text, as the value of `src`. */
export const OWN_TEXT = "text";

/** @param {string} address */
export function whole(address) {
  try {
    return new URL(address, element.baseURI).href;
  } catch {
    return address;
  }
}

/** The game that is asked for. `identity` is the same for as long as that is. */
export function readContent() {
  const attributes = [...element.attributes].filter(({ name }) => !NOT_PARAMETERS.test(name) && !LOOKS.includes(name));
  const parameters = new URLSearchParams(attributes.map(({ name, value }) => [name, value]));
  const src = parameters.get("src")?.trim();
  const text = src ? "" : ownText(element);
  parameters.delete("src");
  if (src || text) parameters.set("src", src ? whole(src) : OWN_TEXT);
  parameters.set("embed", "1");
  parameters.sort();
  return { parameters, text, identity: `${parameters}\n${text}` };
}

/** @returns {Record<string, string | null | undefined>} */
export function readLooks() {
  const looks = Object.fromEntries(LOOKS.map((name) => [name, element.getAttribute(name)]));
  // The same colour looks the same as none, and lets the text fit it.
  if (looks.background === "transparent" && !looks.theme) looks.background = postMidTone() ?? looks.background;
  return { ...looks, lang: postLanguage(), theme: looks.theme && looks.theme !== "auto" ? looks.theme : postTheme() };
}
