// A chess game in a post: reading it, writing it, and picturing it.

import { readFile } from "node:fs/promises";
import { covered } from "./harness/faults.js";
import { choose } from "./harness/games.js";
import { expect, SIZES, test } from "./harness/index.js";

const PLAN = "Black gives up the centre for now, and will strike at it later with the pawns on both wings. It is a long plan, and it needs patience.";
const FILLER = "{Each of these moves has been played for a hundred years, and each has had a whole book written about it.}";
const PGN = `[Event "Club final"] [White "Zoë"] [Black "Bo"]
  1. e4 ${FILLER} e5 ${FILLER} 2. Nf3 ${FILLER} Nc6 ${FILLER} 3. Bb5 ${FILLER} d6 {${PLAN}}
  (3... a6 {<b>Morphy’s</b> move.} 4. Ba4 (4. Bxc6)) 4. d4 1-0`;

const move = (arcade, name) => arcade.locator("#moves [data-node]").filter({ hasText: name });

/** Waits until all of an element shows in its list. */
async function inSight(locator) {
  const shows = (element) => {
    const [own, list] = [element, element.closest("#moves")].map((box) => box.getBoundingClientRect());
    return own.height > 0 && own.top >= list.top - 1 && own.bottom <= Math.min(list.bottom, innerHeight) + 1;
  };
  await expect.poll(() => locator.evaluate(shows), { intervals: [25] }).toBe(true);
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  // The least that the board, the text and the Forward button may measure.
  for (const [width, height, board, text, step] of [
    [640, 480, 360, [260, 390], [100, 64]],
    [560, 560, 320, [220, 510], [150, 64]],
    [360, 560, 300, [350, 170], [90, 44]],
  ]) {
    test(`at ${width}x${height} a reader reads a comment and enters a variation, and the board stays large in every state`, async ({ openPost, site }) => {
      const source = `${site.url}chess.html#${new URLSearchParams({ view: "read", pgn: PGN })}`;
      const [arcade] = await openPost(`<iframe title="Game" src="${source}" width="${width}" height="${height}" style="border:0"></iframe>`);
      const { view } = await arcade.until({ moves: [] });
      expect(view.cell * 8).toBeGreaterThanOrEqual(board);
      for (const [part, least] of [["#moves", text], ["[data-command=next]", step]]) {
        const box = await arcade.locator(part).boundingBox();
        expect(box.width, part).toBeGreaterThanOrEqual(least[0]);
        expect(box.height, part).toBeGreaterThanOrEqual(least[1]);
      }
      for (const name of await arcade.locator("#panel .controls span").all()) expect((await name.boundingBox()).width).toBeGreaterThan(10);

      for (let ply = 0; ply < 6; ply++) await arcade.button("Forward").tap();
      await inSight(arcade.locator("#moves").getByText(PLAN));
      await inSight(move(arcade, "d6"));

      await move(arcade, "a6").tap();
      await inSight(arcade.locator("#moves").getByText("<b>Morphy’s</b> move."));
      await arcade.tap(arcade.centre(".choices :text('4. Bxc6')"));
      await arcade.until({ moves: ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6"], view });

      for (const square of ["d7", "c6"]) await arcade.tap(arcade.square(square));
      await arcade.tap(arcade.centre("[data-command=back-to-text]"));
      await arcade.until(({ moves }) => moves.at(-1) === "Bxc6");
      await expect(move(arcade, "dxc6")).toHaveCount(0);

      await arcade.slide([arcade.square("c4"), arcade.square("g4")]);
      await arcade.until(({ moves }) => moves.at(-1) === "a6");
      // This post's embeds may store nothing, which is of no concern to a reader.
      await expect(arcade.locator("#notice")).toBeHidden();
      expect(await arcade.page.evaluate(() => scrollY), "the post stays still").toBe(0);

      const keepsItsSize = async (state) => {
        await arcade.frames();
        expect((await arcade.state()).view.cell * 8, state).toBeGreaterThanOrEqual(board);
      };
      for (const [options, command] of [[{ moves: "e4 e5" }, "evaluation"], [{ moves: "f3 e5 g4 Qh4" }, "review"], [{ pgn: PGN }, "review"], [{ pgn: PGN }, "annotate"]]) {
        await arcade.open("chess", options);
        await keepsItsSize("at first");
        await arcade.command(command);
        await keepsItsSize(command);
      }
      await arcade.button("Comment").tap();
      await keepsItsSize("with the comment's dialog");
      expect(await arcade.frame.evaluate(covered, ["dialog", "#stage"])).toEqual([]);
      await arcade.command("close");

      await arcade.locator("#open").setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from("1. d4 {Solid.} Nf6 2. Sf3 *") });
      await expect(arcade.locator("#notice")).toContainText("Sf3");
      await keepsItsSize("with a notice");
      expect(await arcade.frame.evaluate(covered, ["#notice", "#stage", "#moves"])).toEqual([]);
    });
  }
});

test("the keyboard scrolls the text, and goes into a variation", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await arcade.goto({ game: "chess", embed: 1, view: "read", pgn: PGN });
  await arcade.locator("#moves").press("ArrowDown");
  await expect.poll(() => arcade.locator("#moves").evaluate((text) => text.scrollTop)).toBeGreaterThan(0);
  await arcade.locator("#board").focus();
  await arcade.keys("End", "ArrowLeft", "ArrowDown");
  await inSight(arcade.locator("#moves").getByText("<b>Morphy’s</b> move."));
  await arcade.until(({ moves }) => moves.at(-1) === "a6");
});

test("a frame too small for the text still gives the whole comment", async ({ embed }) => {
  const arcade = await embed({ game: "chess", view: "read", pgn: PGN, ply: 6 }, { width: 300, height: 300 });
  await expect(arcade.locator("#hint")).toContainText("3... d6 Black gives up");
  await arcade.button("Read the whole text").click();
  await inSight(arcade.locator("#moves").getByText(PLAN));
  await move(arcade, "a6").click();
  await expect(arcade.locator("#hint")).toHaveText("3... a6 <b>Morphy’s</b> move.");
  await expect(arcade.locator("dialog")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(SIZES.phone);

  test("an author annotates a game, embeds it, and finds everything there", async ({ arcade, page, site, openPost }) => {
    await arcade.goto("game=chess&moves=e4+e5+Nf3&ply=1");
    await choose(arcade, "annotate");
    await expect(arcade.button("Delete")).toBeEnabled();
    await arcade.play("c5");
    await arcade.button("Promote").tap();
    await arcade.button("Comment").tap();
    await page.getByLabel("Comment on 1... c5").pressSequentially("A fight. ");
    expect(await page.evaluate(covered, ["dialog", "#stage"])).toEqual([]);
    const field = await page.getByLabel("Comment on 1... c5").boundingBox();
    expect(field.y + field.height, "the field is above a keyboard").toBeLessThan(SIZES.phone.viewport.height * 0.6);
    await arcade.button("!? Interesting").tap();
    await arcade.command("close");
    await arcade.button("Arrows").tap();
    await arcade.slide([arcade.square("d2"), arcade.square("d5")]);
    await arcade.tap(arcade.square("f5"));
    await arcade.button("Close").tap();
    await arcade.button("Players").tap();
    await page.getByLabel("White", { exact: true }).fill("Zoë");
    await page.getByLabel("Event").last().fill("Club night");
    await arcade.keys("Enter");
    await choose(arcade, "embed");
    await arcade.locator("[data-key=frame-address]").fill(site.url);

    const [reader] = await openPost(await arcade.locator("#snippet").inputValue());
    await reader.until({ moves: [] });
    await expect(reader.locator("#moves")).toContainText(/Club night.*1\. e4.*c5!\?A fight\.1\.\.\. e52\. Nf3/);
    await move(reader, "c5").tap();
    await expect(reader.locator("#squares table")).toHaveAccessibleName(/Zoë.*circle on f5, arrow from d2 to d5/);
    await expect.poll(() => reader.pixel(reader.square("d4"))).not.toBe("#b58863");
  });
});

test("a diagram downloads as SVG and PNG, which show the same", async ({ arcade, page }) => {
  await arcade.goto({ game: "chess", view: "diagram", fen: "4k3/8/8/8/8/8/4P3/4K3 b", arrows: "Ge2e5" });
  await expect(arcade.locator("#score")).toHaveText("Black to move");
  for (const [form, type, width] of [["svg", "svg+xml", 400], ["png", "png", 1200]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), arcade.command(`download-${form}`)]);
    expect(download.suggestedFilename()).toBe(`position.${form}`);
    const seen = await page.evaluate(async (src) => {
      const [image, pen] = [Object.assign(new Image(), { src }), new OffscreenCanvas(400, 432).getContext("2d")];
      await image.decode();
      pen.drawImage(image, 0, 0, 400, 432);
      const [square, arrow] = [[25, 25], [225, 225]].map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
      return { width: image.width, square, isArrowGreen: arrow[1] > arrow[0] + 30 };
    }, `data:image/${type};base64,${await readFile(await download.path(), "base64")}`);
    expect(seen).toEqual({ width, square: [240, 217, 181, 255], isArrowGreen: true });
  }
});

test("an embed of a bulky game leads to the full page at the reader's move", async ({ embed, newPlayer }) => {
  const arcade = await embed({ game: "chess" }, { width: 640, height: 480 });
  await arcade.open("chess", { view: "read", pgn: `e4 e5 {${"word ".repeat(20_000)}} *` });
  await arcade.command("next");
  await arcade.locator("#full-page").focus();
  const reader = await (await newPlayer()).goto(await arcade.locator("#full-page").getAttribute("href"));
  await reader.until({ moves: ["e4"] });
  await reader.button("Read on").click();
  await reader.reload();
  await reader.until({ moves: ["e4", "e5"] });
});
