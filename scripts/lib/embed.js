// Builds the scripts of <grid-cade> from www/embed.

import { buildSync } from "esbuild";
import { fillPage, FULL_PAGE, PAGES } from "./pages.js";

/** The browsers that the README names. */
export const BROWSERS = ["chrome105", "firefox121", "safari16.4"];
/** Gzipped KB for embed.js. */
export const EMBED_BUDGET = 4;

/** @param {import("esbuild").BuildOptions} options */
export const bundle = (options) => buildSync({ bundle: true, target: BROWSERS, charset: "utf8", ...options, write: false }).outputFiles[0].text;

/** @param {string} file */
const style = (file) => JSON.stringify(bundle({ entryPoints: [file], minify: true }));

/**
 * All that an element may ask for, by the keys that www/shell and www/embed know.
 * @param {(name: string) => string} versioned
 */
function embedFiles(versioned) {
  const binaries = [...PAGES.map(({ wasm }) => [wasm, wasm]), ...FULL_PAGE.workers.map((game) => [`${game}Worker`, `${game}_worker`])];
  const names = [
    ["frame", "frame.js"],
    ...binaries.flatMap(([key, name]) => [[key, `${name}.js`], [`${key}Wasm`, `${name}_bg.wasm`]]),
    ...FULL_PAGE.data.map((name) => [name, `${name}.txt`]),
  ];
  return names.map(([key, name]) => [key, versioned(name)]);
}

/** A page's shell, with its markup and its styles inside. @param {boolean} minify */
export function frameScript(minify) {
  const [body] = /** @type {string[]} */ (fillPage({ ...FULL_PAGE, edition: "post" }).match(/<body>[^]*<\/body>/));
  const markup = `<head><title id="title">Gridcade</title></head>${body.replace(/\n\s*/g, "\n")}`;
  return bundle({ entryPoints: ["www/embed/frame.js"], define: { MARKUP: JSON.stringify(markup), STYLE: style("www/style.css") }, minify });
}

/** embed.js. @param {(name: string) => string} versioned @param {boolean} minify */
export function embedScript(versioned, minify) {
  const define = { FILES: JSON.stringify(Object.fromEntries(embedFiles(versioned))), STYLE: style("www/embed/element.css") };
  return bundle({ entryPoints: ["www/embed/script.js"], define, minify });
}

/** The same as a module for bundlers, which find and copy each file by its `new URL`. @param {(name: string) => string} versioned */
export function embedModule(versioned) {
  const files = embedFiles(versioned).map(([key, name]) => `${key}: beside(new URL("./${name}", import.meta.url))`);
  const contents = `
    import { defineElement } from "./www/embed/element.js";
    // Before version 8, Vite's development server moves a package's code away from its files.
    const beside = (url) => url.href.replace("/.vite/deps/", "/gridcade/");
    defineElement({\n${files.join(",\n")}\n});`;
  return bundle({ stdin: { contents, resolveDir: "." }, format: "esm", define: { STYLE: style("www/embed/element.css") } });
}
