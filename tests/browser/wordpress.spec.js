// The plugin in a real WordPress, written for by an author who may not use raw HTML. scripts/test-release runs this.

import { resolve } from "node:path";
import { inside } from "./harness/element.js";
import { playComputer } from "./harness/games.js";
import { expect, test } from "./harness/index.js";
import { startWordPress } from "./harness/wordpress.js";

const GAME = `[White "O'Kelly"]\n[Black "Bell & Son"]\n\n1. e4 {It's "best" -- or so... :) 3 < 4} 1... e5 2. Nf3 (2. f4 exf4) 2... Nc6 1/2-1/2`;
const BOARD = ["  ####", "###  #", "#@$ .#", "######"];
const SLC = `<?xml version="1.0"?>\n<SokobanLevels xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"><Title>Two</Title>
  <LevelCollection><Level Id="1">${BOARD.map((row) => `<L>${row}</L>`).join("")}</Level></LevelCollection></SokobanLevels>`;
const AS_AUTHOR = "wp_set_current_user(username_exists('author'));";

const block = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->`;
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** As the block editor stores what is pasted into it. */
const paragraphs = (text) => escaped(text).split("\n\n").map((lines) => block("paragraph", `<p>${lines.replaceAll("\n", "<br>")}</p>`)).join("\n\n");

let wordPress;

/** Returns the post's address. */
const publish = (content) =>
  wordPress.php(`${AS_AUTHOR} return get_permalink(wp_insert_post(wp_slash(['post_title' => 'A post', 'post_content' => $given, 'post_status' => 'publish'])));`, content);

/** Returns the attachment's id, or null where it is refused. */
const upload = (name, text) =>
  wordPress.php(
    `${AS_AUTHOR} file_put_contents($file = wp_tempnam(), $given['text']);
     $id = media_handle_sideload(['name' => $given['name'], 'tmp_name' => $file]);
     @unlink($file);
     return is_wp_error($id) ? null : $id;`,
    { name, text },
  );

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  wordPress = await startWordPress();
  const fault = wordPress.php(
    `require 'wp-admin/includes/class-wp-upgrader.php';
     wp_insert_user(['user_login' => 'author', 'user_pass' => wp_generate_password(), 'role' => 'author']);
     remove_all_actions('upgrader_process_complete'); // They would look for updates.
     (new Plugin_Upgrader(new Automatic_Upgrader_Skin()))->install($given);
     return activate_plugin('gridcade/gridcade.php');`,
    resolve(process.env.PACKAGE_DIR, "gridcade-wordpress.zip"),
  );
  expect(fault).toBeNull();
});
test.afterAll(() => wordPress?.stop());

test("a shortcode plays, with curly quotes too, and only its post loads the script", async ({ page }) => {
  await page.goto(publish(`[gridcade game="snake" size="12x9"]\n\n[gridcade game=“chess” accent=”a0522d”]\n\n[gridcade game="sokoban"]\n${BOARD.join("\n")}\n[/gridcade]`));
  await expect(page.locator("head script[src*='embed.js']")).toHaveCount(1);
  const snake = await inside(page);
  await snake.until({ cols: 12, rows: 9 });
  expect(await snake.play("d")).toBe(true);
  await playComputer(await inside(page, 1));
  await (await inside(page, 2)).until({ board: BOARD });

  await page.goto(publish('Write [[gridcade game="snake"]] or [[pgn]1. e4[/pgn]].'));
  await expect(page.locator("script[src*='embed.js']")).toHaveCount(0);
  await expect(page.locator("main")).toContainText(/Write \[gridcade game=.snake.\] or \[pgn\]1. e4\[\/pgn\]\./);
});

for (const theme of ["blocks", "classic"]) {
  test(`a game between [pgn] and [/pgn] arrives as typed from each editor, in a theme of ${theme}`, async ({ page, errors }) => {
    errors.allow(/404/);
    wordPress.php("switch_theme($given);", theme);
    const typed = `[pgn]${GAME}[/pgn]`;
    const reusable = wordPress.php("return wp_insert_post(wp_slash(['post_type' => 'wp_block', 'post_status' => 'publish', 'post_content' => $given]));", paragraphs(typed));
    for (const content of [escaped(typed), paragraphs(typed), block("shortcode", escaped(typed)), `<!-- wp:block {"ref":${reusable}} /-->`]) {
      await page.goto(publish(content));
      expect(await page.locator("grid-cade template").evaluate(({ content }) => content.textContent), content).toBe(GAME);
      const arcade = await inside(page);
      await expect(arcade.locator("#moves")).toContainText(`It's "best" -- or so... :) 3 < 4`);
      await expect(arcade.locator("#notice")).toBeEmpty();
    }
  });
}

test("a theme's own call of do_shortcode gets the text back from wptexturize", () => {
  const html = wordPress.php("return html_entity_decode(do_shortcode(wpautop(wptexturize($given))), ENT_QUOTES);", `[pgn]${escaped(GAME)}[/pgn]`);
  expect(html).toContain(GAME);
});

test("src takes an upload's id, name or address", async ({ page, errors }) => {
  errors.allow(/404/);
  const [lesson, levels] = [upload("lesson.pgn", '[Event "Mate"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# 1-0'), upload("two.slc", SLC)];
  const address = wordPress.php("return wp_get_attachment_url($given);", levels);
  const shortcodes = [`game="chess" view="puzzle" src="${lesson}"`, 'game="chess" src="lesson.pgn"', `game="sokoban" src="${address}"`, 'game="chess" src="none.pgn"'];
  await page.goto(publish(shortcodes.map((attributes) => paragraphs(`[gridcade ${attributes}]`)).join("\n\n")));
  const puzzle = await inside(page);
  await puzzle.play("Ra8#");
  await puzzle.until({ puzzle: { solved: true } });
  await (await inside(page, 1)).until({ moves: ["Ra8#"] });
  await (await inside(page, 2)).until({ board: BOARD });
  await expect((await inside(page, 3)).locator("#notice")).toContainText("none.pgn was not found");
});

test("games and levels can be uploaded, and pages under their names can't", () => {
  for (const name of ["a.epd", "a.xsb", "a.SOK"]) expect(upload(name, BOARD.join("\n")), name).toEqual(expect.any(Number));
  expect(upload("a.pgn", "<html><p>A page")).toBeNull();
  expect(upload("a.slc", '<SokobanLevels><p xmlns="http://www.w3.org/1999/xhtml"/></SokobanLevels>')).toBeNull();
});

test("what an author types stays text", async ({ page }) => {
  const marks = '"><b id="escaped">';
  const attributes = `game="sokoban" title='${escaped(marks)}' onfocus="window.ran = 1" style="position:fixed" site="/elsewhere"`;
  await page.goto(publish(`[gridcade ${attributes}]${escaped(`; </code></template>${marks}`)}\n${BOARD.join("\n")}[/gridcade] <a title="[pgn]">A link</a>[/pgn]`));
  await (await inside(page)).until({ board: BOARD });
  const element = page.locator("grid-cade");
  expect(await element.evaluate((element) => element.getAttributeNames())).toEqual(["game", "title", "site"]);
  await expect(element).toHaveAttribute("title", marks);
  await expect(element).toHaveAttribute("site", /plugins\/gridcade\/site\/$/);
  await expect(page.locator("#escaped")).toHaveCount(0);
  await expect(page.getByText("A link")).toBeVisible();
});

test("its link for readers without scripts opens the same game", async ({ page, arcade }) => {
  await page.goto(publish(escaped(`[pgn]${GAME}[/pgn]`)));
  await arcade.goto(await page.locator("grid-cade > a").getAttribute("href"));
  await expect(arcade.locator("#moves")).toContainText("3 < 4");
});
