import { Arcade, test, expect, SIZES } from "./harness/index.js";
import { ARROWS, press, ROOM } from "./harness/games.js";

const WIDE = "##################|#@$             .#|#                #|##################";
const CORNER = "#####|#@  #|# $ #|# . #|#####";

test("a level is solved backwards, and its solution is the player's best", async ({ arcade }) => {
  await arcade.goto({ game: "sokoban", board: ROOM });
  await arcade.button("Menu").click();
  await press(arcade, "reverse");
  await arcade.until({ reverse: true });
  await expect(arcade.locator("#score")).toHaveText("Moves: 0 · Pulls: 0");
  await arcade.keys(ARROWS.r, ARROWS.r);
  await arcade.reload();
  await arcade.until({ reverse: true, lurd: "[rr]" });
  await arcade.click(arcade.cell(4, 2));
  await arcade.click(arcade.cell(3, 2));
  await arcade.until({ status: "over", reverse: false, lurd: "rR" });
  await arcade.command("solutions");
  await expect(arcade.locator("dialog")).toContainText("My best · 2/1");
});

test("a set of three is built, embedded, and finished on a phone with one level turned", async ({ arcade, newPlayer, serve }) => {
  await arcade.goto({ game: "sokoban" });
  await arcade.command("edit");
  for (const [title, board] of Object.entries({ Room: ROOM, Wide: WIDE, Corner: CORNER })) {
    await arcade.locator("#open").setInputFiles({ name: "level.xsb", mimeType: "text/plain", buffer: Buffer.from(board) });
    await arcade.until((state) => state.board.join("").includes(board.split("|")[2]));
    await arcade.frame.getByLabel("Title").fill(title);
    await arcade.frame.getByLabel("Set (").fill("Three");
    await press(arcade, "keep");
  }
  await press(arcade, "done");
  await arcade.command("levels");
  await arcade.frame.getByLabel("Collection").selectOption("Three");
  await press(arcade, "later:1");
  await press(arcade, "embed-set");
  await arcade.locator("[data-key=frame-address]").fill(arcade.url);
  const snippet = await arcade.locator("#snippet").inputValue();

  const reader = await newPlayer(SIZES.phone);
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body style="margin:12px">${snippet}`;
  await reader.page.goto((await serve({ pages: { "index.html": page } })).url);
  const post = await new Arcade(reader.page, arcade.url, await (await reader.locator("iframe").elementHandle()).contentFrame()).ready();
  for (const [title, moves] of [["Room", "rr"], ["Corner", "rd"]]) {
    await post.until({ title });
    for (const letter of moves) await post.tap(post.centre(`#pad [data-dir=${letter === "r" ? "right" : "down"}]`));
    await post.until({ status: "over" });
    await post.tap(post.centre("#result [data-command=next]"));
  }
  const upright = await post.until({ title: "Wide", turned: false });
  await post.tap(post.centre("[data-command=turn]"));
  const turned = await post.until({ turned: true });
  expect(turned.view.cell).toBeGreaterThan(upright.view.cell);
  await post.tap(post.centre("#pad [data-dir=down]"));
  await post.until({ lurd: "R" });
  for (const row of [3, 16]) await post.tap(post.cell(2, row));
  await post.until({ status: "over", lurd: "R".repeat(14) });
});
