// Chess with a friend: live through a real Mosquitto, and by links alone.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, SIZES } from "./harness/index.js";
import { freePort, Proxy, Relay } from "./harness/relay.js";

const test = base.extend({
  relay: async ({ site, errors }, use) => {
    // The browser logs each try to reach a relay that has stopped.
    errors.allow(/WebSocket connection to/);
    const relay = new Relay();
    site.options.relay = await relay.start();
    const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ${site.options.relay}`;
    site.options.headers = { "Content-Security-Policy": policy };
    await use(relay);
    await relay.stop();
  },

  /** The inviter, who has White, and the friend, both seated. */
  seatTwo: ({ arcade, newPlayer, relay }, use) =>
    use(async (parameters = {}) => {
      await arcade.goto({ game: "chess", ...parameters });
      await arcade.command("invite");
      const link = await arcade.locator("#link").inputValue();
      const friend = await (await newPlayer()).goto(link);
      for (const player of [arcade, friend]) await player.until({ remote: { begun: true, friend: true } });
      return { white: arcade, black: friend, link, relay };
    }),
});

const press = (player, command) => player.locator(`[data-command="${command}"]:visible`).click();

/** Plays a move such as "e2e4" with two clicks. */
async function move(player, uci) {
  const { bottom, moves } = await player.state();
  for (const name of [uci.slice(0, 2), uci.slice(2)]) await player.click(player.square(name, { flipped: bottom === "black" }));
  return (await player.until((state) => state.moves.length > moves.length)).moves;
}

async function moveAndShow(mover, other, uci) {
  await other.until({ moves: await move(mover, uci) });
}

async function pgn(player) {
  const download = player.page.waitForEvent("download");
  await player.command("download-pgn");
  return readFile(await (await download).path(), "utf8");
}

async function expectAccessible(player) {
  expect((await new AxeBuilder({ page: player.page }).analyze()).violations).toEqual([]);
}

async function playFoolsMate(white, black) {
  await moveAndShow(white, black, "f2f3");
  await moveAndShow(black, white, "e7e5");
  await moveAndShow(white, black, "g2g4");
  await moveAndShow(black, white, "d8h4");
  for (const player of [white, black]) await expect(player.locator("#message")).toContainText("Black wins by checkmate");
}

test.describe("behind nginx", () => {
  test.use({ ignoreHTTPSErrors: true });

  test("a whole game is played over wss:", async ({ relay, site, seatTwo, page }) => {
    const proxy = new Proxy();
    try {
      site.options.relay = await proxy.start(relay);
      site.options.headers = {};
      const socket = page.waitForEvent("websocket");
      const { white, black } = await seatTwo();
      expect((await socket).url()).toMatch(/^wss:/);
      await playFoolsMate(white, black);
    } finally {
      await proxy.stop();
    }
  });
});

test("a broker gets the host's login, and its refusal is told and not retried", async ({ relay, site, seatTwo }) => {
  await relay.demandLogin("club", "first");
  site.options.relay += '" data-user="club" data-password="first';
  const { white, black } = await seatTwo();

  await relay.demandLogin("club", "second");
  for (const player of [white, black]) {
    await player.until({ remote: { refused: true } });
    await expect(player.locator("#panel .warning")).toContainText("The server refused this site’s login.");
  }
  await expectAccessible(white);

  await relay.demandLogin("club", "first");
  await press(white, "reconnect");
  await white.until({ remote: { connected: true } });
  expect((await black.state()).remote).toMatchObject({ refused: true, connected: false });
  await press(black, "reconnect");
  await playFoolsMate(white, black);
});

test("a live game survives two reloads and a restart of the relay, while a third watches", async ({ seatTwo, newPlayer }) => {
  test.slow();
  const { white, black, link, relay } = await seatTwo({ clock: "10+5" });
  expect((await black.state()).bottom).toBe("black");
  await moveAndShow(white, black, "e2e4");
  await moveAndShow(black, white, "e7e5");

  const watcher = await (await newPlayer()).goto(link);
  await watcher.until({ moves: ["e4", "e5"], remote: { side: null } });
  await expect(watcher.locator("#hint")).toContainText("you are watching");
  for (const square of ["d2", "d4"]) await watcher.click(watcher.square(square));
  expect(await watcher.play("d4")).toBe(false);

  await white.reload();
  await moveAndShow(white, black, "f1c4");
  await black.reload();
  await moveAndShow(black, white, "b8c6");

  await relay.stop();
  await white.until({ remote: { connected: false } });
  const withQueen = await move(white, "d1h5");
  await white.reload();
  await expect(white.locator("#hint")).toContainText("no move is lost");
  await relay.start();
  await black.until({ moves: withQueen });
  await moveAndShow(black, white, "g8f6");
  await moveAndShow(white, black, "h5f7");

  for (const person of [white, black, watcher]) await person.until({ result: "1-0", reason: "checkmate" });
  const text = await pgn(white);
  expect(text).toContain("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
  expect([await pgn(black), await pgn(watcher)]).toEqual([text, text]);
});

test("take-back, draw, rematch, resignation and a friend who leaves", async ({ seatTwo }) => {
  const { white, black } = await seatTwo();
  await moveAndShow(white, black, "a2a3");
  await expect(black.locator("[data-command=hint], [data-command=evaluation], [data-command=review]")).toHaveCount(0);
  await press(white, "undo");
  await expect(black.locator("#message")).toContainText("take back");
  await expectAccessible(black);
  await press(black, "accept");
  await white.until({ moves: [] });

  await press(white, "draw");
  await press(black, "decline");
  await expect(white.locator("#hint")).toContainText("said no");
  await moveAndShow(white, black, "e2e4");
  await press(black, "draw");
  await press(white, "accept");
  await black.until({ result: "1/2-1/2", reason: "agreement" });

  await press(black, "restart");
  await press(white, "accept");
  await black.until({ moves: [], result: "*", bottom: "white" });
  await moveAndShow(black, white, "d2d4");
  await press(white, "resign");
  await press(white, "resign:confirmed");
  await black.until({ result: "1-0", reason: "resignation" });

  await press(white, "review");
  await expect(white.button("Close review")).toBeVisible();
  await press(black, "restart");
  await press(white, "decline");
  await expect(white.locator("#hint")).toContainText("1. d4 (");
  await white.command("leave");
  await black.until({ remote: { friend: false } });
});

test("a flag falls on both boards", async ({ seatTwo }) => {
  const { white, black } = await seatTwo({ clock: "0.02+0" });
  await moveAndShow(white, black, "e2e4");
  await move(black, "e7e5");
  for (const player of [white, black]) await player.until({ result: "0-1", reason: "time" });
});

test("the relay sees neither secret nor move, and a stray message brings a notice", async ({ page, seatTwo }) => {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload.toString("latin1"))));
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Socket, parts) => (window.socket = new Socket(...parts)) });
  });
  const { white, black, link } = await seatTwo();
  await moveAndShow(white, black, "e2e4");
  const secret = new URL(link).hash.match(/live=(\w{32})/)[1];
  expect(sent.join("")).not.toMatch(new RegExp(`${secret}|e2e4`));

  const [topic] = sent.join("").match(/chess\/\w+\/game/);
  const packet = [0x30, topic.length + 5, 0, topic.length, ...Buffer.from(`${topic}odd`)];
  await page.evaluate((bytes) => window.socket.send(new Uint8Array(bytes)), packet);
  await expect(black.locator("#notice")).toContainText("message was ignored");
  await moveAndShow(black, white, "e7e5");
});

test("with no relay named, the page connects nowhere and offers play by link", async ({ page, arcade }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await arcade.goto(`#game=chess&live=${"ab".repeat(48)}&relay=ws://127.0.0.1:${await freePort()}`);
  await expect(arcade.locator("#notice")).toContainText("no server");
  await arcade.command("invite");
  await expectAccessible(arcade);
  await press(arcade, "post");
  await arcade.until({ remote: { kind: "post" } });
  expect(sockets).toEqual([]);
});

test.describe("by link", () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  test.use({ permissions });

  async function moveAndSend(player, uci) {
    await move(player, uci);
    await player.page.evaluate(() => navigator.clipboard.writeText(""));
    await press(player, "send");
    const copied = () => player.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(uci);
    return copied();
  }

  test("a whole game, in which an older or an altered link overwrites nothing", async ({ arcade: white, newPlayer }) => {
    const black = await newPlayer({ permissions, viewport: SIZES.phone.viewport });
    await white.goto({ game: "chess" });
    await press(white, "friends");
    await white.until({ remote: { kind: "post" } });
    const first = await moveAndSend(white, "f2f3");
    await black.goto(first);
    await black.until({ moves: ["f3"], bottom: "black" });
    // The friend's answer is pasted into the tab that is already open.
    await white.page.goto(await moveAndSend(black, "e7e5"));
    await white.until({ moves: ["f3", "e5"], bottom: "white" });
    const third = await moveAndSend(white, "g2g4");

    for (const [link, complaint] of [[first, "older"], [third.replace("f2f3", "f2f4"), "differs"]]) {
      await black.goto(link);
      await expect(black.locator("#notice")).toContainText(complaint);
      await black.until({ moves: ["f3", "e5"] });
    }

    await black.goto(third);
    await black.goto({ game: "chess" });
    await press(black, "friends");
    await expectAccessible(black);
    await black.page.getByRole("button", { name: "Your turn" }).click();
    await white.goto(await moveAndSend(black, "d8h4"));
    await white.until({ result: "0-1", reason: "checkmate" });
    expect(await pgn(white)).toBe(await pgn(black));
  });
});
