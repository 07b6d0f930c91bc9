import { readFile } from "node:fs/promises";
import { Chess } from "chess.js";
import { test, expect } from "./harness/index.js";

const PGN = `[White "Zoë"]\r\n[Black "Bo"]\r\n\r\n1. e4 {Best by test} e5 (1... c5 2. Nf3) 2. Bc4 1-0\r\n`;

test("a shared link opens the same game", async ({ arcade, newPlayer }) => {
  await arcade.goto({ game: "chess", pgn: PGN });
  await arcade.locator("#moves").getByText("1... c5").click();
  await arcade.command("share");
  const friend = await (await newPlayer()).goto(await arcade.locator("#link").inputValue());
  await friend.until({ moves: ["e4", "c5"], fen: (await arcade.state()).fen });
  await expect(friend.locator("#moves")).toContainText(/Best by test.*Bc4/);
  await expect(friend.locator("#squares table")).toHaveAccessibleName(/Zoë.*Bo/);
});

test("a Latin-1 file of several games is listed, and one is downloaded whole", async ({ arcade, page }) => {
  await arcade.goto("game=chess");
  const buffer = Buffer.from(`1. d4 d5 2. Sf3 *\r\n\r\n${PGN}`, "latin1");
  await arcade.locator("#open").setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer });
  await expect(arcade.locator("#notice")).toContainText("Game 1, line 1: Move 2. “Sf3”");
  await arcade.frame.getByRole("button", { name: "Zoë – Bo" }).click();
  await arcade.command("share");
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("Download PGN").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/"Zoë"[^]*{Best by test} 1... e5 \(1... c5 2. Nf3\)/);
});

test("a small embed is a game viewer", async ({ embed }) => {
  const arcade = await embed({ game: "chess", pgn: PGN, ply: 0 }, { width: 400, height: 400 });
  await arcade.button("Forward").click();
  await expect(arcade.locator("#hint")).toHaveText("1. e4 Best by test");
  await arcade.button("End").click();
  await expect(arcade.locator("#message")).toHaveText("White wins");
});

test("a whole game against the computer, then its review", async ({ arcade }) => {
  test.slow();
  await arcade.goto("game=chess");
  await arcade.button("New game").click();
  await arcade.frame.getByLabel("Computer").check();
  await arcade.button("Level 6 · Expert").click();
  await arcade.frame.getByRole("slider", { name: "Strength" }).press("ArrowRight");
  await expect(arcade.frame.getByRole("slider")).toHaveAttribute("aria-valuetext", "Level 6.1 · Expert. Calculates several moves, and seldom blunders.");
  await arcade.button("Play").click();

  // White opens its king's diagonal and walks out, which loses soon.
  const appeal = ({ san, piece, to }) => (["f3", "g4"].includes(san) ? 9 : piece === "k" ? Number(to[1]) : 0);
  for (let state = await arcade.state(); state.status !== "over"; ) {
    const [move] = new Chess(state.fen).moves({ verbose: true }).sort((a, b) => appeal(b) - appeal(a));
    expect(await arcade.play(move.san)).toBe(true);
    state = await arcade.until(({ moves, status }) => status === "over" || moves.length % 2 === 0);
  }
  await expect(arcade.locator("#message")).toHaveText("Black wins by checkmate");

  await arcade.button("Review").click();
  await expect(arcade.locator("#hint")).toContainText("#", { timeout: 60_000 });
  await expect(arcade.locator(".accuracy")).toHaveText(/^Accuracy: White\s\d+%, Black\s\d+%$/);
  await arcade.button("Next error").click();
  await expect(arcade.locator("#hint")).toContainText("was better");
  const faulty = (await arcade.state()).moves;
  await arcade.button("Better move").click();
  await arcade.until(({ moves }) => moves.length === faulty.length && moves.at(-1) !== faulty.at(-1));
});

test("a hint and the evaluation find a mate, and are not offered with assist=0", async ({ arcade }) => {
  const fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
  await arcade.goto({ game: "chess", fen });
  await arcade.command("evaluation");
  await expect(arcade.locator(".lines button").first()).toHaveText("#11.Ra8#");
  await arcade.button("Hint").click();
  await expect(arcade.locator("#hint")).toHaveText("Try Ra8#: a1 to a8.");
  // A press means the line that was there a moment ago.
  await arcade.frames(30);
  await arcade.locator(".lines button").first().press("Enter");
  await arcade.until({ moves: ["Ra8#"] });
  await arcade.goto({ game: "chess", fen, assist: 0 });
  await arcade.button("Menu").click();
  await expect(arcade.locator("[data-command=hint], [data-command=evaluation]")).toHaveCount(0);
});
