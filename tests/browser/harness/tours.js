// Walks through every screen and dialog. A tour calls `see(name)` at each.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { choose, finishGame, FOOLS_MATE, press, ROOM, savedButton, solve, solveBuiltIn, winLevel } from "./games.js";

const FIRST_STAGE = readFileSync(new URL("../../snake/journey.txt", import.meta.url), "utf8").split("\n")[0];
const OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 f3 Be6";
const STUDY = `[White "Zoë Almeida"] [Black "Bo Lindqvist"] [Event "Club final"] [WhiteElo "1850"] [BlackElo "1790"]
  1. e4 {Best by test.} e5 (1... c5 2. Nf3) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;
const LESSON = `[FEN "q3k3/7p/8/3N4/8/8/PP5P/6K1 w - - 0 1"] {Look for two targets.}
  1. Nc7+ {A fork.} (1. Nf6+? {A check that wins only a pawn.} Kf7) Kd7 2. Nxa8 1-0`;

const openFile = (arcade, name, text) => arcade.locator("#open").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const appears = (arcade, command) => arcade.locator(`[data-command^="${command}"]:visible`).first().waitFor();

/** Opens and closes the dialog of each command, named after the screen that it lies over. */
async function dialogs(arcade, see, screen, ...commands) {
  for (const command of commands) {
    await arcade.command(command);
    await arcade.locator("dialog").waitFor();
    await see(`${screen}-${command}`);
    await arcade.command("close");
  }
}

/** "My games". All games share the details of one and a deleted one, so one tour goes on to those. */
export async function keptGames(arcade, see, game) {
  await finishGame(arcade, game);
  await see(`${game}-result`);
  await dialogs(arcade, see, game, "statistics");
  await arcade.command("games");
  await arcade.locator("[data-saved]").first().waitFor();
  await see(`${game}-my-games`);
  if (game === "chess") {
    await savedButton(arcade, "details").last().click();
    await arcade.locator("[data-key=saved-name]").fill("The one that I nearly won at the club");
    await see("kept-game");
    await savedButton(arcade, "delete").click();
    await savedButton(arcade, "restore").waitFor();
    await see("kept-game-deleted");
  }
  await arcade.command("close");
}

async function picker(arcade, see) {
  await see("picker");
  await dialogs(arcade, see, "picker", "menu", "settings", "help", "calendar");
  await choose(arcade, "settings", "erase");
  await appears(arcade, "erase:confirmed");
  await see("picker-erase");
  await arcade.command("close");
  await openFile(arcade, "notes.txt", "Nothing to play.");
  await appears(arcade, "dismiss");
  await see("picker-notice");
  await arcade.open("snake", { daily: 1 });
  await arcade.keys("ArrowUp");
  await arcade.until({ status: "playing" });
  await arcade.command("picker");
  await see("picker-daily-begun");
}

async function snake(arcade, see) {
  await see("snake");
  await dialogs(arcade, see, "snake", "options", "help", "embed");
  await arcade.open("snake", { size: "17x15", seed: 1, moves: "4r3d2l" });
  await see("snake-paused");
  await arcade.open("snake", { size: "10x9", seed: 1, moves: "5r" });
  await see("snake-over");
  await dialogs(arcade, see, "snake-over", "menu", "share");
  await arcade.command("race");
  await see("snake-race");
  await arcade.command("daily");
  await see("snake-daily");
  await arcade.open("snake", { mode: "duel" });
  await see("snake-duel");
  await arcade.open("snake", { look: "garden", twists: "maze,poison,keys", rival: 2 });
  await see("snake-garden");
  await dialogs(arcade, see, "snake-garden", "options");
  await arcade.open("snake", { stage: 26 });
  await see("snake-stage");
  await dialogs(arcade, see, "snake-stage", "options");
  await arcade.open("snake", { stage: 1, moves: FIRST_STAGE });
  await see("snake-stage-won");
  await keptGames(arcade, see, "snake");
}

/** Its title is one word, too long for a line. The digits let it break without counting as a broken word. */
async function ownLevel(arcade, see) {
  // An embed lists none of the reader's own.
  if (await arcade.locator("html.embed").count()) return;
  await openFile(arcade, "own.xsb", `${ROOM.replaceAll("|", "\n")}\nTitle: R2D2C3P0R2D2C3P0R2D2C3`);
  await arcade.until(({ board }) => board.join().includes("@"));
  await press(arcade, "keep");
  await press(arcade, "done");
  await arcade.command("levels");
  await arcade.locator("dialog select").selectOption({ index: 1 });
  await expect(arcade.locator("#toast")).toBeEmpty({ timeout: 10_000 });
  await see("sokoban-my-levels");
  await press(arcade, "level:0");
  await see("sokoban-own-level");
}

async function sokoban(arcade, see) {
  await see("sokoban");
  await dialogs(arcade, see, "sokoban", "menu", "options", "help", "share", "paste");
  // A longer win first, so that the next is a record.
  await arcade.play("l", "r", ...solve((await arcade.state()).board));
  await arcade.command("restart");
  await winLevel(arcade, 1);
  await see("sokoban-won");
  await dialogs(arcade, see, "sokoban-won", "levels", "solutions");
  await arcade.open("sokoban", { level: 100 });
  await arcade.command("hint");
  await expect(arcade.locator("#hint")).toContainText(/ · (Push|Empurre|Empuja) /);
  await see("sokoban-hint");
  await arcade.open("sokoban", { board: ROOM, moves: "urrd" });
  await appears(arcade, "go-back");
  await see("sokoban-stuck");
  await arcade.command("snapshots");
  await press(arcade, "snapshot-name");
  await expect(arcade.locator("#toast")).toBeEmpty({ timeout: 10_000 });
  await dialogs(arcade, see, "sokoban", "snapshots");
  await arcade.command("reverse");
  await see("sokoban-reverse");
  await arcade.command("edit-level");
  await arcade.until({ editing: true });
  await see("sokoban-editor");
  await dialogs(arcade, see, "sokoban-editor", "menu");
  await press(arcade, "new-level");
  await see("sokoban-editor-new");
  await ownLevel(arcade, see);
  await keptGames(arcade, see, "sokoban");
}

async function chess(arcade, see) {
  await see("chess");
  await dialogs(arcade, see, "chess", "options", "help", "paste");
  await arcade.open("chess", { moves: OPENING, opponent: 3, clock: "20+7" });
  await see("chess-clock");
  await dialogs(arcade, see, "chess-clock", "menu", "share", "new", "resign", "draw");
  await arcade.open("chess", { fen: "8/4P1k1/8/8/8/8/8/4K3 w - - 0 1" });
  for (const square of ["e7", "e8"]) await arcade.click(arcade.square(square));
  await see("chess-promotion");
  await arcade.open("chess", { moves: FOOLS_MATE.join(" ") });
  await see("chess-over");
  await arcade.open("chess", { moves: FOOLS_MATE.slice(0, -1).join(" "), opponent: 4, side: "black" });
  await arcade.play(FOOLS_MATE.at(-1));
  await expect(arcade.locator("#result")).toContainText("%");
  await see("chess-won");
  await arcade.open("chess", { pgn: STUDY, ply: 1 });
  await see("chess-study");
  await arcade.command("last");
  await arcade.command("review");
  await expect(arcade.locator("#hint")).toContainText("#", { timeout: 60_000 });
  await press(arcade, "next-fault");
  await see("chess-review");
  await openFile(arcade, "club.pgn", `${STUDY}\n\n`.repeat(3));
  await appears(arcade, "choose");
  await see("chess-file-games");
  await arcade.open("chess", { pgn: `${STUDY}\n\n`.repeat(2), view: "read", ply: 1 });
  await see("chess-read");
  await dialogs(arcade, see, "chess-read", "embed");
  await arcade.command("annotate");
  await see("chess-annotate");
  await press(arcade, "notes");
  await see("chess-notes");
  await arcade.open("chess", { moves: OPENING, view: "diagram" });
  await see("chess-diagram");
  await arcade.open("chess", { moves: "e4" });
  await arcade.command("edit");
  await appears(arcade, "done");
  await see("chess-editor");
  await dialogs(arcade, see, "chess-editor", "menu");
  await press(arcade, "clear");
  await see("chess-editor-empty");
  await keptGames(arcade, see, "chess");
}

async function puzzles(arcade, see) {
  await arcade.open("chess", { view: "puzzle", pgn: `${LESSON}\n\n`.repeat(2) });
  await see("exercise");
  await arcade.play("Nf6+");
  await arcade.until({ moves: [], puzzle: { mistakes: 1 } });
  await see("exercise-wrong");
  await arcade.play("Nc7+", "Nxa8");
  await see("exercise-solved");
  await press(arcade, "overview");
  await see("exercise-summary");
  await arcade.open("chess", { puzzle: "next" });
  await solveBuiltIn(arcade);
  await see("puzzle-solved");
  await press(arcade, "overview");
  await see("puzzle-themes");
  await press(arcade, "run");
  await see("puzzle-run");
}

/** The QR code is only for an address that others can reach. */
async function invitation(arcade, see) {
  await arcade.command("invite");
  await arcade.locator("dialog canvas").waitFor();
  await see("live-invite");
}

async function friend(arcade, see, newFriend) {
  await arcade.command("post");
  await arcade.until({ remote: { kind: "post" } });
  await arcade.play("e4");
  await see("post");
  await arcade.command("leave");
  await arcade.open("chess", { clock: "10+5" });
  await arcade.command("invite");
  await arcade.until({ remote: { connected: true } });
  const link = await arcade.locator("#link").inputValue();
  await arcade.command("close");
  await see("live-waiting");
  const other = await newFriend(link);
  for (const player of [arcade, other]) await player.until({ remote: { begun: true, friend: true } });
  await arcade.play("e4");
  await other.until({ moves: ["e4"] });
  await see("live");
  await dialogs(arcade, see, "live", "menu", "friends");
  await other.command("draw");
  await appears(arcade, "accept");
  await see("live-offer");
  await arcade.command("resign");
  await press(arcade, "resign:confirmed");
  await other.until({ status: "over" });
  await other.command("restart");
  await appears(arcade, "accept");
  await see("live-over");
  await other.page.close();
}

/** Each tour, and the game that it starts in. */
export const TOURS = [[picker], [snake, "snake"], [sokoban, "sokoban"], [chess, "chess"], [puzzles, "chess"], [invitation, "chess"], [friend, "chess"]];
