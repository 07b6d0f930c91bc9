// Only what differs from the last picture is drawn. The canvas must look as if all of it had been.

import { manualDisplay } from "./harness/display.js";
import { ROOM } from "./harness/games.js";
import { expect, test } from "./harness/index.js";

const STUDY = `[White "WWWMMM, Zoë"] [Black "Бо Линдквист"] 1. e4! {[%cal Ge2e4,Rd8h4] [%csl Yd5] [%clk 0:05:00]} d5?! 2. exd5 {[%eval 0.4]} Qxd5
  3. Nc3 Qe5+ 4. Be2 Bg4 5. Nf3 Nc6 6. O-O O-O-O 7. Nxe5 *`;

/** A game's options, and what is played in it. A leading `:` marks a command. */
const SCENES = {
  "Snake in the garden": ["snake", { look: "garden", size: "30x20", seed: 1, twists: "portals,poison,keys", rival: 2 }, "r d l u u u u u u u u u"],
  "classic Snake with its autopilot": ["snake", { size: "51x30", seed: 1, autopilot: 1 }, ":faster :faster :faster :pause"],
  Sokoban: ["sokoban", { board: ROOM }, "u r r d :undo :undo :restart r r"],
  "a warehouse": ["sokoban", { level: 170 }, "u r d l l u :undo :reverse d r"],
  chess: ["chess", { opponent: "human" }, "e4 d5 exd5 :undo :redo f6 Nc3 g5 Qh5#"],
  "an annotated game": ["chess", { pgn: STUDY, view: "read", ply: 0 }, `${":next ".repeat(13)}:flip :first`],
};

/** Runs in the page. Returns how many frames were patched, and the most pixels of one that differ from a whole picture. */
function compare(steps) {
  const board = document.querySelector("#board");
  const pixels = () => new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer);
  // A channel counts as far as its pixel is opaque.
  const seen = (pixel, shift) => (((pixel >>> shift) & 255) * (shift === 24 ? 255 : pixel >>> 24)) / 255;
  const gap = (one, other) => (one === other ? 0 : Math.max(...[0, 8, 16, 24].map((shift) => Math.abs(seen(one, shift) - seen(other, shift)))));
  let [patched, stray] = [0, 0];
  const { clip } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clip = function () {
    patched++;
    clip.call(this);
  };
  for (const step of steps) {
    if (step.startsWith(":")) gridcade.command(step.slice(1));
    else gridcade.play(step);
    for (const frames of [3, 12]) {
      window.runDisplay(60, frames / 60);
      const shown = pixels();
      board.getContext("2d").clearRect(0, 0, board.width, board.height);
      board.dispatchEvent(new Event("contextrestored"));
      window.runDisplay(1e9, 1e-9);
      const whole = pixels();
      let count = 0;
      // A curve's smoothed edge comes out a little differently where a patch cuts it, but no area does.
      const isArea = (at) => [0, 1, 2].every((y) => [0, 1, 2].every((x) => gap(shown[at + y * board.width + x], whole[at + y * board.width + x]) > 4));
      for (let at = 0; at < whole.length; at++) if (shown[at] !== whole[at] && (gap(shown[at], whole[at]) > 100 || isArea(at))) count++;
      stray = Math.max(stray, count);
    }
  }
  CanvasRenderingContext2D.prototype.clip = clip;
  return { patched, stray };
}

for (const deviceScaleFactor of [1, 1.75]) {
  test.describe(`at ${deviceScaleFactor} pixels to a point`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 411, height: 731 } });

    test("a patched picture is like a whole one, which is drawn when the canvas has lost its pixels", async ({ arcade, page }) => {
      await page.addInitScript(manualDisplay);
      await arcade.goto();
      for (const [name, [game, options, steps]] of Object.entries(SCENES)) {
        await arcade.open(game, options);
        const { patched, stray } = await page.evaluate(compare, steps.split(" "));
        expect.soft(patched, `patches in ${name}`).toBeGreaterThan(5);
        expect.soft(stray, `stray pixels in ${name}`).toBe(0);
      }
    });
  });
}

test("a move is saved before it is drawn, and has nothing measured", async ({ arcade, page }) => {
  await page.addInitScript(manualDisplay);
  await arcade.goto("game=chess&opponent=human");
  const seen = await page.evaluate(() => {
    window.runDisplay(60, 1);
    let measured = 0;
    const measure = Element.prototype.getBoundingClientRect;
    Element.prototype.getBoundingClientRect = function () {
      measured++;
      return measure.call(this);
    };
    const before = document.querySelector("#board").toDataURL();
    gridcade.play("Nf3");
    const isDrawn = document.querySelector("#board").toDataURL() !== before;
    return { measured, isDrawn, isSaved: Object.values(localStorage).some((value) => value.includes("Nf3")) };
  });
  expect(seen).toEqual({ measured: 0, isDrawn: false, isSaved: true });
});

test("the board for screen readers follows each move, square by square", async ({ arcade }) => {
  await arcade.goto("game=chess&opponent=human");
  const square = (name) => arcade.locator(`#squares [data-command="square:${name}"]`);
  await arcade.play("e4");
  await expect(square("e2")).toHaveText("e2, empty");
  await expect(square("e4")).toHaveText(/^e4, white pawn$/i);
  await arcade.command("flip");
  await expect(arcade.locator("#squares button").first()).toHaveAttribute("data-command", "square:h1");
  await arcade.open("sokoban", { board: ROOM });
  await expect(arcade.locator("#squares td")).toHaveCount(35);
  await arcade.open("snake");
  await expect(arcade.locator("#squares *")).toHaveCount(0);
});
