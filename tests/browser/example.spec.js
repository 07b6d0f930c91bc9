// The fourth game of examples/lights.rs, as `scripts/build --example lights` builds it.

import { myGames } from "./harness/games.js";
import { expect, ROOT, test } from "./harness/index.js";

test("a fourth game needs nothing but the contract to be picked, played, won and kept", async ({ arcade, serve }) => {
  await arcade.goto((await serve({ root: `${ROOT}target/examples/lights` })).url);
  await arcade.locator("#picker [data-game=lights]").click();
  for (const cell of [0, 6, 9, 15]) await arcade.click(arcade.cell(cell % 4, Math.floor(cell / 4)));
  await arcade.until({ game: "lights", status: "over" });
  await expect(arcade.locator("#message")).toBeVisible();
  const games = await myGames(await arcade.reload());
  await expect(games).toHaveCount(1);
  await expect(games).toContainText("All dark!");
  await games.click();
  await arcade.until({ game: "lights", status: "over", score: 4 });
});
