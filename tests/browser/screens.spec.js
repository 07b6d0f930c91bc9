// Every screen and dialog, on each device and in each language. To look at them all:
//   PICTURES=target/screenshots scripts/test browser screens

import { readFileSync } from "node:fs";
import { misplaced, overflowing } from "./harness/faults.js";
import { GAMES } from "./harness/games.js";
import { expect, ROOT, test } from "./harness/index.js";
import { Relay } from "./harness/relay.js";
import { TOURS } from "./harness/tours.js";

const FONTS = [400, 600, 700].map((weight) => [weight, readFileSync(`${ROOT}node_modules/@fontsource/inter/files/inter-latin-${weight}-normal.woff2`, "base64")]);

const DEVICES = {
  desktop: { sizes: [[1280, 720], [400, 400]] },
  phone: { sizes: [[360, 640], [640, 360], [390, 844]], hasTouch: true },
  embed: { sizes: [[400, 400]], hasTouch: true, embed: 1 },
};

/** Runs in the page. Fonts differ by machine, so words are set in one that is a little wider than a phone's. */
function withInter(fonts) {
  for (const [weight, font] of fonts) document.fonts.add(new FontFace("Inter", Uint8Array.from(atob(font), (byte) => byte.charCodeAt(0)), { weight }));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { font-family: Inter; text-rendering: geometricPrecision }");
  document.adoptedStyleSheets = [sheet];
}

/** Gives the site an address that others could reach, though nothing leaves the browser but for the test's own server. */
async function publish(page, site) {
  const address = "https://gridcade.example/";
  await page.route(`${address}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(address, site.url) }) }));
  await page.routeWebSocket(/./, () => {});
  site.options.relay = "wss://gridcade.example/";
  return address;
}

for (const [device, { sizes, hasTouch, embed = 0 }] of Object.entries(DEVICES)) {
  for (const [lang, theme] of [["en", "light"], ["pt", "dark"], ["es", "light"]]) {
    test.describe(`${device} in ${lang}`, () => {
      test.use({ hasTouch, viewport: { width: sizes[0][0], height: sizes[0][1] }, reducedMotion: "reduce", serviceWorkers: "block" });

      for (const [tour, game] of TOURS) {
        test(`nothing is cut short or out of place: ${tour.name}`, async ({ arcade, page, site, newPlayer }) => {
          const see = async (name) => {
            // Ending at the first size, where the tour goes on.
            for (const [width, height] of sizes.toReversed()) {
              await page.setViewportSize({ width, height });
              await arcade.frames();
              const place = `${name}.${device}-${width}x${height}.${lang}`;
              if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${place}.png` });
              expect.soft([...(await page.evaluate(misplaced)), ...(await page.evaluate(overflowing))], place).toEqual([]);
            }
          };
          const relay = new Relay();
          if (tour.name === "friend") site.options.relay = await relay.start();
          try {
            await page.addInitScript(withInter, FONTS);
            const address = tour.name === "invitation" ? await publish(page, site) : site.url;
            await arcade.goto(`${address}?${new URLSearchParams({ ...(game && { game }), embed, lang, theme })}`);
            await tour(arcade, see, async (link) => (await newPlayer()).goto(link));
          } finally {
            await page.close();
            await relay.stop();
          }
        });
      }
    });
  }
}

test("from the picker, the second press is the first move", async ({ arcade }) => {
  const secondPress = {
    snake: [() => arcade.keys("ArrowDown"), { status: "playing" }],
    sokoban: [() => arcade.keys("ArrowLeft"), { lurd: "l" }],
    chess: [() => arcade.drag(arcade.square("e2"), arcade.square("e4")), { moves: ["e4"] }],
  };
  for (const game of GAMES) {
    await arcade.goto();
    await arcade.locator(`[data-game=${game}]`).click();
    const [press, result] = secondPress[game];
    await press();
    await arcade.until(result);
  }
});
