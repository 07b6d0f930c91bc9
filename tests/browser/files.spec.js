// What a file needs of a real browser: its decoders, and reading between the player's presses.

import { gzipSync } from "node:zlib";
import { expect, ROOT, test } from "./harness/index.js";

const input = (name) => `${ROOT}tests/files/inputs/${name}`;

test("an encoding is guessed, named and changed, and a zip opens", async ({ arcade, page }) => {
  await arcade.goto();
  await page.setInputFiles("#open", input("shift-jis.txt"));
  await arcade.until({ title: "小さな部屋" });
  await expect(arcade.locator("#notice")).toContainText("Line 5: The text is not UTF-8, and was read as Shift_JIS");
  await arcade.button("Details").click();
  await arcade.locator("[data-key=file-encoding]").selectOption({ label: "GBK (Chinese)" });
  await expect(arcade.locator("dialog .strong")).not.toContainText("部屋");
  await arcade.locator("[data-key=file-encoding]").selectOption({ label: "Shift_JIS (Japanese)" });
  await arcade.until({ title: "小さな部屋" });

  await page.setInputFiles("#open", input("declared-1251.slc"));
  await arcade.until({ title: "Первый" });
  await expect(arcade.locator("#notice")).toBeHidden();
  await page.setInputFiles("#open", input("games.zip"));
  await expect(arcade.locator("#dialog-title")).toHaveText("2 games");
});

test("a game of a large file opens while it is read, and Cancel stops the reading", async ({ arcade, page }) => {
  const game = `1. e4 e5 ${"Nf3 Nf6 Ng1 Ng8 ".repeat(20)}*\n\n`;
  await arcade.goto("game=chess");
  // In one task each, so that the reading can't end between seeing and pressing.
  await page.evaluate(() => {
    const presses = ["[data-command='choose:1']", "[data-command=cancel-reading]"];
    new MutationObserver(() => {
      const button = document.querySelector("#notice progress") && presses.length && document.querySelector(presses[0]);
      if (button && presses.shift()) button.click();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.setInputFiles("#open", { name: "big.pgn.gz", mimeType: "application/gzip", buffer: gzipSync(`${game}1. d4 *\n\n${game.repeat(20_000)}`) });
  await expect(arcade.locator("#notice")).toContainText(/Reading was cancelled. The list has the first \d{1,4} games/);
  await arcade.until({ moves: ["d4"] });
});

test("a list that grows while its file is read keeps the focus and its place", async ({ arcade, page }) => {
  await arcade.goto("game=chess");
  await page.evaluate(() => {
    new MutationObserver((_, watcher) => {
      if (!document.querySelector("dialog[open] progress")) return;
      watcher.disconnect();
      window.titleThen = document.querySelector("#dialog-title").textContent;
      document.querySelector("dialog [data-key=search]").focus();
      document.querySelector("#dialog-body").scrollTop = 200;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.setInputFiles("#open", { name: "big.pgn", mimeType: "text/plain", buffer: Buffer.from("1. e4 e5 2. Nf3 Nf6 *\n\n".repeat(30_000)) });
  await expect(arcade.locator("#dialog-title")).toHaveText("30000 games");
  expect(await page.evaluate(() => window.titleThen)).toMatch(/^[12]?\d{1,4} games/);
  await expect(arcade.locator("dialog [data-key=search]")).toBeFocused();
  await expect(arcade.locator("#dialog-body")).toHaveJSProperty("scrollTop", 200);
});
