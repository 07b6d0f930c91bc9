// Exercises from an author's file, an ending with a goal, and the built-in puzzles.

import { solveBuiltIn } from "./harness/games.js";
import { expect, test } from "./harness/index.js";

const SERIES = `[FEN "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4"]
4. Qxf7# (4. Qxe5+? {Greedy.} Nxe5) *

[FEN "6k1/rr6/8/8/8/8/8/7K b - - 0 1"]
1... Ra2 2. Kg1 Rb1# *

[FEN "q3k3/7p/8/3N4/8/8/PP5P/6K1 w - - 0 1"]
1. Nc7+ {A fork.} Kd7 2. Nxa8 1-0`;

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a series in a narrow post takes a wrong move, another mate and a reload", async ({ openPost, page, site }) => {
    await page.addInitScript(() => {
      window.heard = [];
      addEventListener("message", ({ data }) => data.event === "over" && window.heard.push(data));
    });
    const source = `${site.url}chess.html#${new URLSearchParams({ view: "puzzle", pgn: SERIES })}`;
    const open = async () => (await openPost(`<iframe title="Puzzles" src="${source}" width="360" height="560" style="border:0"></iframe>`, { host: "127.0.0.1" }))[0];
    let arcade = await open();
    const task = () => arcade.locator("#task");
    // A locator's tap would scroll the post while a button that is new takes no presses.
    const tap = async (name) => {
      const { x, y, width, height } = await arcade.button(name).boundingBox();
      await arcade.tap({ x: x + width / 2, y: y + height / 2 });
    };
    const move = async (from, to, flipped) => {
      for (const square of [from, to]) await arcade.tap(arcade.square(square, { flipped }));
    };

    await expect(task()).toContainText(/1 of 3.*White to play and mate in 1/);
    expect(await arcade.frame.content()).not.toMatch(/Qxf7|Greedy/);
    await move("h5", "e5");
    await expect(task()).toContainText("Qxe5+ fails to 4... Nxe5. Greedy.");
    await arcade.until({ moves: [], puzzle: { mistakes: 1 } });
    await move("h5", "f7");
    await tap("Next");

    await arcade.until({ bottom: "black", puzzle: { index: 2 } });
    await move("b7", "b2", true);
    await arcade.until({ moves: ["Rb2", "Kg1"], puzzle: { mistakes: 0 } });
    expect(await page.evaluate(() => window.heard)).toMatchObject([{ game: "chess", won: true, helped: false, index: 1 }]);
    arcade = await open();
    await arcade.until({ moves: ["Rb2", "Kg1"], puzzle: { index: 2, count: 3 } });
    await move("a7", "a1", true);
    await tap("Next");

    await tap("Hint");
    await expect(task()).toContainText("Look at the knight on d5.");
    await move("d5", "c7");
    await arcade.until({ moves: ["Nc7+", "Kd7"] });
    await expect(arcade.locator("#moves")).toContainText("A fork.");
    await move("c7", "a8");
    await tap("Summary");
    await expect(arcade.locator("dialog")).toContainText(/3 of 3 solved.*At the first try: 1. After mistakes: 1. With help: 1./s);
    expect(await page.evaluate(() => window.heard)).toMatchObject([{ index: 2, helped: false }, { index: 3, helped: true }]);
    expect(await page.evaluate(() => scrollY), "the post stays still").toBe(0);
  });
});

test("the move that throws away a won ending is named and taken back", async ({ arcade }) => {
  await arcade.goto({ game: "chess", fen: "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", opponent: 8, goal: "win" });
  await arcade.drag(arcade.square("e3"), arcade.square("d2"));
  await expect(arcade.locator("#task")).toContainText("Kd2 throws the win away.");
  await arcade.until({ moves: [], puzzle: { mistakes: 1 } });
  await arcade.drag(arcade.square("e3"), arcade.square("e4"));
  await arcade.until({ moves: ["Ke4", expect.any(String)], puzzle: { mistakes: 1 } });
});

test("a built-in puzzle is found, solved and left by keyboard alone", async ({ arcade, page }) => {
  const reach = async (command) => {
    const hasFocus = () => page.evaluate((command) => document.activeElement.dataset.command === command, command);
    for (let presses = 0; presses < 100 && !(await hasFocus()); presses++) await arcade.keys("Tab");
    expect(await hasFocus(), command).toBe(true);
    await arcade.keys("Enter");
  };
  await arcade.goto("game=chess");
  await reach("menu");
  await reach("puzzles");
  const first = await solveBuiltIn(arcade, (move) => arcade.keys(...move, "Enter"));
  await expect(arcade.locator("#live")).toContainText(/Solved! At the first try · Your rating: \d+ \(\+\d+\)/);
  await reach("next");
  await arcade.until(({ puzzle }) => puzzle.index !== first && !puzzle.solved);
});

test("the puzzles can be fetched again after a failure", async ({ arcade, site, errors }) => {
  errors.allow(/404/);
  await arcade.goto("game=chess");
  site.options.missing = /puzzles/;
  await arcade.open("chess", { puzzle: "next" });
  await expect(arcade.locator("#task")).toContainText("could not be downloaded");
  site.options.missing = undefined;
  await arcade.button("Try again").click();
  await solveBuiltIn(arcade);
});
