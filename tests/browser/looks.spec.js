// The main screens against saved pictures. After a change that is meant:
//   scripts/test browser looks --update-snapshots

import { readFileSync } from "node:fs";
import { FOOLS_MATE } from "./harness/games.js";
import { expect, lacks, ROOT, SIZES, test } from "./harness/index.js";

const BARS = readFileSync(`${ROOT}node_modules/@fontsource/flow-block/files/flow-block-latin-400-normal.woff2`, "base64");

/** Runs in the page. Fonts differ by machine, so words are set as bars, and left off the canvas. */
function withoutFonts(bars) {
  document.fonts.add(new FontFace("Bars", Uint8Array.from(atob(bars), (byte) => byte.charCodeAt(0)), { weight: "100 900" }));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { font-family: Bars !important; text-rendering: geometricPrecision }");
  document.adoptedStyleSheets = [sheet];
  CanvasRenderingContext2D.prototype.fillText = CanvasRenderingContext2D.prototype.strokeText = () => {};
}

test.skip(lacks("Debian"), "the pictures show how Chromium draws on Debian for x86-64");

const SCREENS = {
  picker: {},
  snake: { game: "snake", size: "17x15", seed: 1, moves: "4r3d2l" },
  sokoban: { game: "sokoban", level: 1, moves: "ldL" },
  chess: { game: "chess", moves: FOOLS_MATE.join(" ") },
};

for (const [size, theme] of [["desktop", "light"], ["phone", "dark"], ["embed", "light"]]) {
  test.describe(size, () => {
    test.use({ ...SIZES[size], colorScheme: theme, reducedMotion: "reduce" });

    test("the main screens look as they did", async ({ arcade, page }) => {
      const compare = (name) => expect.soft(page).toHaveScreenshot(`${name}-${size}.png`, { threshold: 0.1, maxDiffPixelRatio: 0.002 });
      await page.addInitScript(withoutFonts, BARS);
      await arcade.goto(size === "embed" ? "embed=1" : "");
      for (const [name, { game, ...options }] of Object.entries(SCREENS)) {
        await arcade.open(game, options);
        await compare(name);
      }
      await arcade.command("settings");
      await compare("settings");
    });
  });
}
