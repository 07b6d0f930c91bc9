// One Gridcade, in a page or an iframe, as a test drives it.

import { expect } from "@playwright/test";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Parameters, as an object or as text such as "game=snake" or "#game=snake", made ready to follow a URL. */
export function suffix(parameters = "") {
  const text = typeof parameters === "string" ? parameters : String(new URLSearchParams(parameters));
  return /^([?#]|$)/.test(text) ? text : `?${text}`;
}

export class Arcade {
  #devtools;

  constructor(page, url, frame = page.mainFrame()) {
    Object.assign(this, { page, url, frame });
  }

  /** Loads the page afresh, from parameters or a whole link, and waits until it is playable. */
  async goto(parameters) {
    const url = /^(https?|file):/.test(parameters) ? parameters : this.url + suffix(parameters);
    if (url.includes("#")) await this.frame.goto("about:blank");
    await this.frame.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    const started = () => this.frame.evaluate(() => Boolean(window.gridcade)).catch(() => false);
    await expect.poll(started, { message: "the page starts", intervals: [25], timeout: 60_000 }).toBe(true);
    return this;
  }

  state() {
    return this.frame.evaluate(() => gridcade.state());
  }

  open(game, options = {}) {
    return this.frame.evaluate(([game, options]) => gridcade.open(game, options), [game, options]);
  }

  /** Plays by script, and returns whether every move was taken. */
  play(...moves) {
    return this.frame.evaluate((moves) => moves.every((move) => gridcade.play(move)), moves);
  }

  command(name) {
    return this.frame.evaluate((name) => gridcade.command(name), name);
  }

  /** Waits until the state has these fields, or satisfies this function, and returns it. */
  async until(wanted, timeout) {
    let state;
    await expect(async () => {
      state = await this.state();
      if (typeof wanted === "function") expect(wanted(state), `${wanted} of ${JSON.stringify(state)}`).toBeTruthy();
      else expect(state).toMatchObject(wanted);
    }).toPass({ intervals: [20], timeout: timeout ?? 20_000 });
    return state;
  }

  locator(selector) {
    return this.frame.locator(selector);
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits for a few frames of the display, so that what has happened is drawn. */
  frames(count = 2) {
    return this.frame.evaluate(async (count) => {
      for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The centre of a cell, in the top page's coordinates. Fractions give other points of it. */
  async cell(x, y) {
    const { left, top, cell } = (await this.state()).view;
    const origin = await this.#origin();
    return { x: origin.x + left + (x + 0.5) * cell, y: origin.y + top + (y + 0.5) * cell };
  }

  /** The centre of a chess square such as "e4". */
  square(name, { flipped = false } = {}) {
    const [x, y] = [name.charCodeAt(0) - 97, 8 - Number(name[1])];
    return flipped ? this.cell(7 - x, 7 - y) : this.cell(x, y);
  }

  /** The canvas's colour at a point, as "#rrggbb". Points may be promises, here and below. */
  async pixel(point) {
    const [{ x, y }, origin] = [await point, await this.#origin()];
    return this.frame.evaluate(
      ([x, y]) => {
        const board = document.querySelector("canvas#board");
        const box = board.getBoundingClientRect();
        const scale = board.width / box.width;
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(board, -Math.floor((x - box.left) * scale), -Math.floor((y - box.top) * scale));
        const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
        return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
      },
      [x - origin.x, y - origin.y],
    );
  }

  /** Waits until a point takes presses, which for a moment it doesn't where a control has changed. Locators wait by themselves. */
  async pressable(point) {
    const [{ x, y }, origin] = [await point, await this.#origin()];
    const isShielded = () => this.frame.evaluate(([x, y]) => Boolean(document.elementFromPoint(x, y)?.matches(".shield")), [x - origin.x, y - origin.y]);
    if (await isShielded()) await expect.poll(isShielded, { message: "the shield goes", intervals: [50] }).toBe(false);
    return { x, y };
  }

  async click(point, options) {
    const { x, y } = await this.pressable(point);
    await this.page.mouse.click(x, y, options);
  }

  async drag(from, to, options) {
    const [start, end] = [await this.pressable(from), await to];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down(options);
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up(options);
  }

  /** Sends a command of Chromium's DevTools protocol. */
  async devtools(method, parameters) {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    return (await this.#devtools).send(method, parameters);
  }

  /** A real touch event: "Start" or "Move" with a point for each finger that is down, or "End". */
  async touch(phase, ...points) {
    if (phase === "Start") for (const point of points) await this.pressable(point);
    const touchPoints = (await Promise.all(points)).map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  async tap(point) {
    const { x, y } = await this.pressable(point);
    await this.page.touchscreen.tap(x, y);
  }

  /** Slides fingers, each given as [from, to]: one to drag, two to pinch or pan. */
  async slide(...fingers) {
    const paths = await Promise.all(fingers.map((finger) => Promise.all(finger)));
    const at = (share) => paths.map(([a, b]) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    await this.touch("Start", ...at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.touch("Move", ...at(share));
    await this.touch("End");
  }

  /** Swipes "up", "down", "left" or "right" from the middle of the canvas. */
  async swipe(direction, distance = 48) {
    const [from, [dx, dy]] = [await this.centre("#board"), STEPS[direction]];
    await this.slide([from, { x: from.x + dx * distance, y: from.y + dy * distance }]);
  }

  async centre(selector) {
    const { x, y, width, height } = await this.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async #origin() {
    return this.frame.parentFrame() ? (await this.frame.frameElement()).boundingBox() : { x: 0, y: 0 };
  }
}
