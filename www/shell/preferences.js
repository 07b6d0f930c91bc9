// The language and the theme, for what shows before the wasm has come. src/arcade/settings.rs has the same order.

import { host } from "./host.js";

/** @typedef {"en" | "pt" | "es"} Lang */

/** The fragment wins over the query. @param {string} name */
export const parameter = (name) =>
  new URLSearchParams(host.address.fragment().slice(1)).get(name) ?? new URLSearchParams(host.address.query()).get(name);

/** @param {string} name */
function setting(name) {
  try {
    return localStorage.getItem(`gridcade:frame/${name}`)?.split("\n")[1];
  } catch {
    return undefined;
  }
}

/** @returns {Lang} */
export function language() {
  const wanted = [parameter("lang"), setting("lang"), ...navigator.languages].map((tag) => tag?.split(/[-_]/)[0].toLowerCase());
  return wanted.find((code) => code === "en" || code === "pt" || code === "es") ?? "en";
}

export function theme() {
  const chosen = parameter("theme") ?? setting("theme");
  if (chosen === "dark" || chosen === "light") return chosen;
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

/** @param {string} game */
export function hasPlayed(game) {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("gridcade") && key.includes(`${game}/`));
  } catch {
    return false;
  }
}
