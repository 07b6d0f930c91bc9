// Every size of screen, and what a finger does.

import { covered, misplaced } from "./harness/faults.js";
import { choose, GAMES, ROOM } from "./harness/games.js";
import { expect, SIZES, test } from "./harness/index.js";

const pad = (direction) => `#pad [data-dir=${direction}]`;

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "with touch" : "with a mouse", () => {
    test.use({ hasTouch });

    for (const embed of ["0", "1"]) {
      test(`from 280x280 to 4K nothing scrolls and no control covers the board, embed=${embed}`, async ({ arcade, page }) => {
        await arcade.goto({ embed, lang: "pt" });
        for (const [width, height] of [[280, 280], [280, 600], [600, 280], [400, 400], [390, 844], [844, 390], [768, 1024], [1280, 720], [3840, 2160]]) {
          await page.setViewportSize({ width, height });
          for (const game of [null, ...GAMES]) {
            await arcade.open(game);
            await expect.soft.poll(() => page.evaluate(misplaced), { message: `${game} at ${width}x${height}`, timeout: 5000 }).toEqual([]);
          }
        }
      });
    }
  });
}

test("a mouse gets no pad", async ({ arcade }) => {
  await arcade.goto("game=sokoban");
  await expect(arcade.locator("#pad")).toBeHidden();
});

test("full screen comes and goes", async ({ arcade, page }) => {
  await arcade.goto("game=chess");
  for (const isFull of [true, false]) {
    await choose(arcade, "full-screen");
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
  }
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("the pad acts on touch-down, once a tap, and repeats while held", async ({ arcade }) => {
    await arcade.goto({ game: "sokoban", board: ROOM });
    await arcade.tap(arcade.centre(pad("up")));
    await arcade.until({ lurd: "u" });
    await arcade.touch("Start", arcade.centre(pad("right")));
    await arcade.until({ lurd: "urrrr" });
    await arcade.touch("End");

    await arcade.open("snake");
    await arcade.touch("Start", arcade.centre(pad("down")));
    await arcade.until(({ body }) => body.at(-1)[1] > 5);
    await arcade.touch("End");
    await arcade.open("chess");
    await expect(arcade.locator("#pad")).toBeHidden();
  });

  test("swipes steer, and no gesture scrolls, zooms or selects", async ({ arcade, page }) => {
    await arcade.goto({ game: "sokoban", board: ROOM });
    await page.evaluate(() => {
      window.taken = [];
      // The browser cancels a pointer when it takes the gesture for itself.
      addEventListener("pointercancel", () => window.taken.push("a gesture"));
      addEventListener("contextmenu", (event) => event.defaultPrevented || window.taken.push("a menu"));
    });
    for (const direction of ["down", "right", "up", "left"]) await arcade.swipe(direction);
    await arcade.until({ lurd: "drul" });

    for (const target of ["#board", pad("left")]) {
      const { x, y } = await arcade.centre(target);
      await arcade.slide([{ x, y }, { x, y: y - 200 }]);
      await arcade.slide([{ x: x - 8, y }, { x: x - 30, y }], [{ x: x + 8, y }, { x: x + 90, y }]);
      await arcade.devtools("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
      await arcade.devtools("Input.synthesizeTapGesture", { x, y, duration: 1100, gestureSourceType: "touch" });
    }
    const after = () => ({ taken: window.taken, scale: visualViewport.scale, scrollY, selected: String(getSelection()) });
    expect(await page.evaluate(after)).toEqual({ taken: [], scale: 1, scrollY: 0, selected: "" });
  });

  test("the pad moves to the other hand or hides, and stays so", async ({ arcade, page }) => {
    await page.setViewportSize(SIZES.sideways.viewport);
    await arcade.goto("game=sokoban");
    const place = async (name) => {
      await choose(arcade, "settings");
      await page.getByRole("radio", { name }).check();
      await arcade.reload();
    };
    const offset = async () => (await arcade.centre("#pad")).x - (await arcade.centre("#board")).x;
    expect(await offset()).toBeGreaterThan(0);
    await place("Left");
    expect(await offset()).toBeLessThan(0);
    await place("Hidden");
    await expect(arcade.locator("#pad")).toBeHidden();
  });

  test("nothing lies under the notch or the home bar, nor the board under a notice", async ({ arcade }) => {
    await arcade.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 34 } });
    await arcade.goto("game=sokoban");
    for (const part of ["#picker", "#board", "#toolbar", "#pad"]) {
      const { y, height } = await arcade.locator(part).boundingBox();
      expect(y, part).toBeGreaterThanOrEqual(50);
      expect(y + height, part).toBeLessThanOrEqual(SIZES.phone.viewport.height - 34);
    }
    await arcade.locator("#open").setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Nothing to play.") });
    await expect(arcade.locator("#notice")).toBeVisible();
    expect(await arcade.page.evaluate(covered, ["#notice", "#stage"])).toEqual([]);
  });

  test("a win vibrates briefly, unless that is switched off", async ({ arcade, page }) => {
    await page.addInitScript(() => (navigator.vibrate = (millis) => window.buzzes.push(millis)));
    await arcade.goto("game=sokoban");
    const buzzesOfAWin = async () => {
      await page.evaluate(() => (window.buzzes = []));
      await arcade.open("sokoban", { board: ROOM });
      for (const direction of ["right", "right"]) await arcade.tap(arcade.centre(pad(direction)));
      await arcade.until({ status: "over" });
      return page.evaluate(() => window.buzzes);
    };
    const buzzes = await buzzesOfAWin();
    expect(buzzes).not.toEqual([]);
    expect(Math.max(...buzzes)).toBeLessThanOrEqual(200);
    await choose(arcade, "settings");
    await page.getByRole("switch", { name: "Vibration" }).uncheck();
    expect(await buzzesOfAWin()).toEqual([]);
  });
});
