// Posts that hold <grid-cade>, whose script comes from another origin that serves no HTML.

import { readFileSync } from "node:fs";
import { Arcade, expect, ROOT, test as base } from "./index.js";

/** Runs first in a post, and keeps what went wrong, what the elements said, and how far the text in sight has moved. */
function observe() {
  Object.assign(window, { faults: [], heard: [], moved: 0, all: () => [...document.querySelectorAll("grid-cade")] });
  const watchFaults = (view) => {
    view.addEventListener("error", (event) => window.faults.push(event.message));
    view.addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
    view.addEventListener("securitypolicyviolation", (event) => window.faults.push(`${event.violatedDirective}: ${event.blockedURI}`));
  };
  watchFaults(window);
  for (const kind of ["ready", "move", "score", "over"]) addEventListener(kind, ({ detail }) => window.heard.push(detail));
  addEventListener("ready", ({ target }) => watchFaults(target.shadowRoot.querySelector("iframe").contentWindow));

  const places = new Map();
  (function look() {
    for (const part of document.querySelectorAll("p")) {
      const [before, now] = [places.get(part) ?? part.offsetTop, part.offsetTop];
      if (Math.min(before, now) < scrollY + innerHeight) window.moved += Math.abs(now - before);
      places.set(part, now);
    }
    requestAnimationFrame(look);
  })();
}

/** The policy of docs/element.md, for this host of the script. */
export function documentedPolicy(origin) {
  const [, policy] = readFileSync(`${ROOT}docs/element.md`, "utf8").match(/^Content-Security-Policy: (.*)$/m);
  return policy.replaceAll("https://example.com", origin);
}

export const test = base.extend({
  cdn: async ({ serve }, use) =>
    use(await serve({ missing: /\.html$/, headers: { "access-control-allow-origin": "*", "cache-control": "max-age=3600" } })),

  /** `publish(html)` serves a post, and returns its server. `files` lie beside it. */
  publish: ({ serve, cdn }, use) =>
    use(async (body, { column = 700, lang = "en", style = "", script = "", files = {}, headers } = {}) => {
      const post = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>A post</title>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="icon.svg"><link rel="stylesheet" href="post.css">
        <script src="observe.js"></script><script ${script} src="${cdn.url}embed.js"></script><main><h1>A post</h1>${body}</main>`;
      const css = `body { margin: 0 } main { width: ${column}px; margin: auto } .far { height: 4000px } ${style}`;
      const pages = { "index.html": post, "post.css": css, "observe.js": `(${observe})()`, "icon.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' };
      const blog = await serve({ root: `${ROOT}levels`, folder: "/posts/", pages: { ...pages, ...files }, headers });
      return { ...blog, url: blog.url.replace("127.0.0.1", "localhost") };
    }),

  /** `post(html)` shows one in Chromium. */
  post: ({ page, publish }, use) =>
    use(async (body, options) => {
      const blog = await publish(body, options);
      await page.goto(blog.url + (options?.suffix ?? ""));
      return blog;
    }),
});

/** The Gridcade in a page's element, once the reader has come to it and it is ready. */
export async function inside(page, index = 0) {
  const element = page.locator("grid-cade").nth(index);
  await element.scrollIntoViewIfNeeded();
  await expect(element.locator("iframe")).toBeAttached();
  await element.evaluate((element) => element.state());
  return new Arcade(page, "", await (await element.locator("iframe").elementHandle()).contentFrame());
}

/** Calls a method of the page's first element. */
export const call = (page, name, ...values) =>
  page.evaluate(([name, values]) => document.querySelector("grid-cade")[name](...values), [name, values]);
