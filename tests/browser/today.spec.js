// The first minute, the games of the day, and the result card.

import { finishGame, GAMES, solve, solveBuiltIn } from "./harness/games.js";
import { expect, SIZES, test } from "./harness/index.js";

const tile = (arcade, game) => arcade.locator(`#today [data-daily=${game}]`);

test.describe("on a phone", () => {
  test.use({ ...SIZES.phone, timezoneId: "America/Sao_Paulo" });

  test("chess asks first, and the computer answers the third press", async ({ arcade }) => {
    await arcade.goto("");
    await arcade.locator("#picker [data-game=chess]").tap();
    await arcade.button("Computer").tap();
    for (const square of ["e2", "e4"]) await arcade.tap(arcade.square(square));
    await arcade.until({ moves: ["e4", expect.any(String)] });
    await expect(arcade.button("Computer")).toBeHidden();
  });

  test("the three dailies follow each other, and an open picker turns over at local midnight", async ({ arcade, page }) => {
    await page.clock.install({ time: "2027-01-05T23:50:00-03:00" });
    await arcade.goto("");
    await expect(arcade.locator("#today")).toContainText("Tuesday · new in 10 min");
    await tile(arcade, "snake").tap();
    const { view, cols } = await arcade.until({ game: "snake", status: "ready" });
    expect(view.cell * cols).toBeGreaterThan(0.9 * SIZES.phone.viewport.width);
    await arcade.swipe("up");
    await arcade.until({ status: "over", streak: 1, view });

    await arcade.button("Daily Sokoban").tap();
    await arcade.play(...solve((await arcade.until({ title: "Daily level · 2027-01-05" })).board));
    await arcade.button("Daily Chess").tap();
    await solveBuiltIn(arcade);
    await arcade.locator("#home").tap();
    await expect(arcade.locator("#today [data-daily]")).toHaveText(["SnakeDone", "SokobanDone", "ChessDone"]);

    await page.clock.fastForward("10:00");
    await expect(arcade.locator("#today")).toContainText(/1 day in a row · new in 2[34] h.*SnakePlaySokobanPlayChessPlay/);
    await page.clock.fastForward("24:00:00");
    await arcade.until({ streak: 0 });
  });

  test("the share sheet gets the lines and a picture", async ({ arcade, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) }));
    await arcade.goto("");
    for (const game of GAMES) {
      await finishGame(arcade, game);
      await arcade.locator("#result").getByRole("button", { name: "Share" }).tap();
      const { text, width } = await page.evaluate(async () => ({ text: window.shared.text, width: (await createImageBitmap(window.shared.files[0])).width }));
      expect([text.split("\n").length, width]).toEqual([3, 720]);
      expect(text).toContain(`\n${arcade.url}#game=${game}&`);
    }
  });
});

test("by keyboard, the calendar reaches an earlier day, and its result is shown to copy", async ({ arcade, page }) => {
  await page.clock.install({ time: "2027-01-05T12:00:00Z" });
  await arcade.goto("");
  for (const name of ["Calendar", "Previous month", "Tuesday, 29 December: 0 of 3 done"]) await arcade.button(name).press("Enter");
  await arcade.locator("dialog [data-daily=snake]").press("Enter");
  await arcade.keys("ArrowUp");
  await arcade.until({ status: "over", streak: 0 });
  await arcade.button("Share").press("Enter");
  await expect(arcade.locator("dialog textarea")).toHaveValue(/^Gridcade · Daily Snake 2026-12-29\n🍎 \d+ points?\n.*daily=2026-12-29&beat=\d+$/);
});
