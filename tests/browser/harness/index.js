// Playwright's `test`, with Gridcade's fixtures. Every test fails on a console error or an exception.

import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { startServer } from "../../../scripts/lib/server.js";
import { Arcade, suffix } from "./arcade.js";

export { SIZES } from "./chromium.js";
export { Arcade, expect };

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** Whether scripts/test found this machine to lack "Firefox", "WebKit", "Mosquitto" or "Debian". */
export const lacks = (name) => (process.env.LACKING ?? "").includes(name);

/** A long post, with its iframes after `above` pixels of other things. */
const post = (iframes, above) => `<!doctype html><html lang="en"><title>A post</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <body style="margin:0"><div style="height:${above}px"></div>${iframes}<div style="height:3000px"></div>`;

/** Runs in every frame, and denies it storage, unless the frame is of the host that is `spared`. */
export function forbidStorage(spared) {
  if (!location.hostname || location.hostname === spared) return;
  const get = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get, configurable: true });
}

export const test = base.extend({
  /** `errors.allow(pattern)` lets expected errors pass; `errors.check()` fails early. */
  errors: [
    async ({ context }, use) => {
      const [seen, allowed] = [new Set(), []];
      const watch = (context) => {
        context.on("console", (message) => message.type() === "error" && seen.add(message.text()));
        context.on("weberror", (error) => seen.add(error.error().stack || String(error.error())));
      };
      watch(context);
      const check = () => expect([...seen].filter((text) => !allowed.some((pattern) => pattern.test(text))), "console errors").toEqual([]);
      await use({ watch, check, allow: (pattern) => allowed.push(pattern) });
      check();
    },
    { auto: true },
  ],

  /** `serve(options)` starts a server for this test, of dist/ unless told otherwise. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      servers.push(await startServer({ root: `${ROOT}dist`, ...options }));
      return servers.at(-1);
    });
    for (const server of servers) server.close();
  },

  site: async ({ serve }, use) => use(await serve()),

  arcade: ({ page, site }, use) => use(new Arcade(page, site.url)),

  /** `newTab()` is another tab of the same browser. */
  newTab: ({ context, site }, use) => use(async () => new Arcade(await context.newPage(), site.url)),

  /** `newPlayer(options)` is another person's browser. */
  newPlayer: async ({ browser, site, errors }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      errors.watch(context);
      return new Arcade(await context.newPage(), site.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** `openPost(html)` shows a post of another site that holds these iframes, and returns an Arcade for each. */
  openPost: ({ page, serve, site }, use) =>
    use(async (iframes, { above = 0, host = "localhost" } = {}) => {
      const blog = await serve({ pages: { "index.html": post(iframes, above) } });
      // As a private window does to another site's iframe. The headless shell has no such rule.
      await page.addInitScript(forbidStorage, host);
      await page.goto(`http://${host}:${blog.port}/`);
      const elements = await page.locator("iframe").elementHandles();
      return Promise.all(elements.map(async (element) => new Arcade(page, site.url, await element.contentFrame()).ready()));
    }),

  /** `embedPage("snake.html?seed=1")` is a post with one of the site's pages in it. The post is of another
   * origin. As `localhost` it is of another site too, and then the embed may store nothing. */
  embedPage: ({ openPost, site }, use) =>
    use(async (address, { attributes = "", host = "127.0.0.1" } = {}) => {
      const iframe = `<iframe title="Gridcade" src="${site.url}${address}" width="380" height="560" style="border:0" ${attributes}></iframe>`;
      return (await openPost(iframe, { host }))[0];
    }),

  /** `embed(parameters)` is the usual case of that: one iframe with `embed=1`. */
  embed: ({ openPost, site }, use) =>
    use(async (parameters, { url = site.url, width = 400, height = 400, attributes = "", above } = {}) => {
      const source = `${url}${suffix(parameters) || "?"}&embed=1`;
      const iframe = `<iframe title="Gridcade" src="${source}" width="${width}" height="${height}" style="border:0" ${attributes}></iframe>`;
      return (await openPost(iframe, { above }))[0];
    }),
});
