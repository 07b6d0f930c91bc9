// The README's picture, for scripts/pictures: the example post and a phone, both in mid-play.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startServer } from "../../../scripts/lib/server.js";
import { Arcade } from "./arcade.js";
import { LAUNCH, SIZES } from "./chromium.js";

const FONTS = [400, 600, 700].map((weight) => [weight, readFileSync(`node_modules/@fontsource/inter/files/inter-latin-${weight}-normal.woff2`, "base64")]);
const STEPS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };
const FOODS = 15;

/** Runs in a frame. The system's font differs by machine, so another stands in for it, on the canvas too. */
function useInter(fonts) {
  for (const [weight, font] of fonts) document.fonts.add(new FontFace("Inter", Uint8Array.from(atob(font), (byte) => byte.charCodeAt(0)), { weight }));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, header, figcaption, h1, h2 { font-family: Inter; text-rendering: geometricPrecision }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...values) {
    this.font = this.font.replace("system-ui", "Inter");
    fillText.apply(this, values);
  };
}

/** The post, whose reader has stepped through its game as far as the double check. */
async function post(browser, url) {
  const page = await browser.newPage({ viewport: { width: 780, height: 720 }, locale: "en-US", reducedMotion: "reduce" });
  await page.goto(`${url}blog.html`);
  const frame = await (await page.locator("grid-cade iframe").first().elementHandle()).contentFrame();
  const chess = await new Arcade(page, url, frame).ready();
  for (const part of [page, frame]) await part.evaluate(useInter, FONTS);
  await chess.button("10. Bg5+").click();
  await page.mouse.move(0, 0);
  await page.locator("h2").first().evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 28));
  await chess.frames(15);
  return page.screenshot();
}

const distance = ([x, y], [toX, toY]) => Math.abs(x - toX) + Math.abs(y - toY);

/** The free step that leads nearest to the food. */
function towardsFood({ body, food, cols, rows }) {
  const [x, y] = body.at(-1);
  const isFree = ([x, y]) => x >= 0 && y >= 0 && x < cols && y < rows && body.every((cell) => distance(cell, [x, y]) > 0);
  const steps = Object.entries(STEPS).map(([move, [dx, dy]]) => ({ move, cell: [x + dx, y + dy] }));
  return steps.filter(({ cell }) => isFree(cell)).sort((a, b) => distance(a.cell, food) - distance(b.cell, food))[0]?.move ?? "u";
}

/** A round of Snake, on a clock that stands between steps so that every run gives the same one. */
async function phone(browser, url) {
  const page = await browser.newPage({ ...SIZES.phone, viewport: { width: 360, height: 728 }, deviceScaleFactor: 1, locale: "en-US", colorScheme: "dark" });
  await page.clock.install({ time: 0 });
  const snake = await new Arcade(page, url).goto("game=snake&look=garden&speed=fast&seed=3");
  await page.evaluate(useInter, FONTS);
  await page.clock.pauseAt(600_000);
  let state = await snake.state();
  while (state.score < FOODS || distance(state.body.at(-1), state.food) !== 2) {
    if (state.status === "over") throw new Error("The snake has crashed: choose another seed.");
    await snake.play(towardsFood(state));
    for (const { ticks } = state; state.ticks === ticks && state.status !== "over"; state = await snake.state()) await page.clock.runFor(50);
  }
  return page.screenshot();
}

const image = (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`;

const site = await startServer();
const browser = await chromium.launch(LAUNCH);
try {
  const [left, right] = [await post(browser, site.url), await phone(browser, site.url)];
  const page = await browser.newPage({ viewport: { width: 1276, height: 816 } });
  await page.setContent(`<!doctype html>
    <style>
      body { display: flex; justify-content: center; align-items: center; gap: 48px; height: 816px; margin: 0; background: #dfe5e2 }
      img { display: block; width: 100% }
      .window { width: 780px; overflow: hidden; outline: 1px solid #b9c1bd; border-radius: 12px; background: #efece5 }
      .window header { display: flex; gap: 8px; padding: 14px }
      .window i { width: 12px; height: 12px; border-radius: 50%; background: #c9c4b8 }
      .phone { width: 360px; padding: 16px 12px; border-radius: 40px; background: #000 }
      .phone img { border-radius: 24px }
    </style>
    <div class="window"><header><i></i><i></i><i></i></header>${image(left)}</div>
    <div class="phone">${image(right)}</div>`);
  await page.screenshot({ path: "docs/play.png" });
} finally {
  await browser.close();
  site.close();
}
