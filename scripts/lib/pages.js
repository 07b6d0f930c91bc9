// The site's pages. Each is www/index.html, with its own names, files and link preview filled in.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Page
 * @property {string} file
 * @property {string} wasm The binary in Cargo.toml.
 * @property {"full" | "post" | "alone"} edition See src/arcade/site.rs.
 * @property {string} title
 * @property {string} description
 * @property {string} preview A picture in www/icons.
 * @property {string} previewText
 * @property {string[]} workers The games that think.
 * @property {string[]} data The text files that it fetches at first need.
 * @property {number} budget Gzipped KB until it is playable.
 */

/** @type {Page} */
export const FULL_PAGE = {
  file: "index.html",
  wasm: "page",
  edition: "full",
  title: "Gridcade",
  description: "Snake, Sokoban and Chess in one small page. No account, no adverts, and it works offline.",
  preview: "preview.png",
  previewText: "A snake, a Sokoban level and a chess board, side by side.",
  workers: ["sokoban", "chess"],
  data: ["puzzles"],
  budget: 650,
};

/** @param {string} game @param {Pick<Page, "title" | "description" | "previewText" | "workers" | "data" | "budget">} own @returns {Page} */
const forPosts = (game, own) => ({ file: `${game}.html`, wasm: game, edition: "post", preview: `preview-${game}.png`, ...own });

export const PAGES = [
  FULL_PAGE,
  forPosts("snake", {
    title: "Snake · Gridcade",
    description: "Eat, grow, and keep out of your own way.",
    previewText: "A green snake on its way to the food.",
    workers: [],
    data: [],
    budget: 255,
  }),
  forPosts("sokoban", {
    title: "Sokoban · Gridcade",
    description: "Push every box onto a goal.",
    previewText: "A keeper and two boxes in a small warehouse.",
    workers: ["sokoban"],
    data: [],
    budget: 325,
  }),
  forPosts("chess", {
    title: "Chess · Gridcade",
    description: "Play the computer, or go through a game.",
    previewText: "Pieces on a chess board.",
    workers: ["chess"],
    data: ["puzzles"],
    budget: 380,
  }),
];

/** Gzipped KB for each game's worker. @type {Record<string, number>} */
export const WORKER_BUDGETS = { sokoban: 140, chess: 170 };

/** @typedef {Record<string, string>} Translations */
/** @type {{ tagline: Translations, games: { id: string, name: Translations, pitch: Translations, wide: string, square: string }[] }} */
const picker = JSON.parse(readFileSync("www/picker.json", "utf8"));

/** @param {string} text */
const escape = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Words that the shell picks by language. @param {string} classes @param {Translations} translations */
function words(classes, translations) {
  const attributes = Object.entries(translations).map(([lang, text]) => ` data-${lang}="${escape(text)}"`);
  return `<span class="${classes}"${attributes.join("")}></span>`;
}

/** The same elements as src/arcade/page.rs makes, with a picture of each shape in place of the canvas. */
function cards() {
  /** @param {string} shape @param {string} svg */
  const picture = (shape, svg) => svg.replace("<svg ", `<svg class="picture ${shape}" aria-hidden="true" `);
  return picker.games.map(({ id, name, pitch, wide, square }) => {
    const lines = `<span class="column">${words("text name", name)}${words("text quiet", pitch)}</span>`;
    return `<a href="#game=${id}" data-game="${id}">${picture("wide", wide)}${picture("square", square)}${lines}</a>`;
  });
}

/** @param {Page} page */
export function fillPage(page) {
  const isFull = page.edition === "full";
  const workers = page.workers.map((game) => `data-${game}-worker="${game}_worker.js" data-${game}-worker-wasm="${game}_worker_bg.wasm"`);
  const data = page.data.map((name) => `data-${name}="${name}.txt"`);
  /** @type {Record<string, string>} */
  const values = {
    ...Object.fromEntries(Object.entries(page).map(([name, value]) => [name, escape(String(value))])),
    // Link previews need a whole address, which only the host knows.
    site: escape(process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""),
    tagline: isFull ? words("", picker.tagline) : "",
    cards: isFull ? cards().join("") : "",
  };
  return readFileSync("www/index.html", "utf8")
    .replace(/^.*<link data-trunk.*\n/gm, "")
    .replace(/\{\{(\w+)\}\}/g, (_, name) => values[name])
    .replace(" data-further-files", ["", ...workers, ...data, ...(isFull ? ['data-offline="offline.js"'] : [])].join(" "))
    .replace(/^.*rel="(manifest|apple-touch-icon)".*\n/gm, isFull ? "$&" : "");
}
