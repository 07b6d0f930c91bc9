// The icons and the link previews, for scripts/pictures.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PAGES } from "../../../scripts/lib/pages.js";
import { startServer } from "../../../scripts/lib/server.js";
import { Arcade } from "./arcade.js";
import { LAUNCH } from "./chromium.js";

const browser = await chromium.launch(LAUNCH);
const icon = readFileSync("www/icons/icon.svg", "utf8");

async function draw(name, width, height, style, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<!doctype html><style>body { margin: 0 } svg { display: block } ${style}</style>${body}`);
  await page.screenshot({ path: `www/icons/${name}.png`, omitBackground: true });
}

await draw("icon-192", 192, 192, "", icon);
await draw("icon-512", 512, 512, "", icon);
// A launcher cuts its own shape out of this one.
await draw("maskable", 512, 512, "body { background: #1a1a1a; padding: 10% }", icon);

const site = await startServer();
const picker = await new Arcade(await browser.newPage({ deviceScaleFactor: 1.5 }), site.url).goto("theme=dark");
const cards = await picker.locator("#picker canvas").evaluateAll((all) => all.map((card) => `<img src="${card.toDataURL()}">`));
const preview = (name, title, line, pictures, width) =>
  draw(
    name,
    1200,
    630,
    `body { height: 630px; display: grid; place-content: center; background: #101012; color: #fff; font: 36px system-ui, sans-serif; text-align: center }
     h1, div { display: flex; justify-content: center; align-items: center; gap: 24px; margin: 0 }
     h1 { font-size: 92px; letter-spacing: -2px } svg { width: 104px } p { margin: 12px 0 ${pictures.length > 1 ? 48 : 28}px; color: #bbb }
     img { width: ${width}px; border-radius: 20px; outline: 2px solid #333 }`,
    `<h1>${icon}${title}</h1><p>${line}</p><div>${pictures.join("")}</div>`,
  );
await preview("preview", "Gridcade", "Snake, Sokoban and Chess in one small page", cards, 352);
for (const [index, { wasm, title, description }] of PAGES.slice(1).entries()) {
  await preview(`preview-${wasm}`, title.split(" ")[0], description, [cards[index]], 460);
}

await browser.close();
site.close();
