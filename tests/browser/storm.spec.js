// A seeded storm of inputs. They are dispatched within the page, as real ones would take an hour.
// STORM_SEED picks another storm.

import { expect, test } from "./harness/index.js";

const SEED = Number(process.env.STORM_SEED ?? 1);
const ROUNDS = 100;
const INPUTS_A_ROUND = 1000;
const SIZES = [[1280, 720], [280, 280], [390, 844], [844, 390], [400, 400], [1600, 300], [700, 1000]];

/** Runs in the page, and returns how many inputs each game got. */
async function round([seed, count, startsWeight]) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const board = document.querySelector("#board");
  const send = (target, Kind, type, fields) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...fields }));
  const usable = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((element) => element.checkVisibility());

  const GAMES = ["snake", "sokoban", "chess"];
  const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
  const KEYS = [..."abcdefghijklmnopqrstuvwxyz0123456789 +-?", "Enter", "Escape", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown"];
  const TEXTS = [
    "", " ", "0", "-1", "3", "99999999999999999999", "6x6", "1x1", "e4", "uurrdl", "9999r", "<b>&%#", "ç𝄞\u0000",
    "#####\n#@$.#\n#####", "####|#@$.|####", "1. e4 e5 (1... c5) 2. Nf3 *", "4k3/P7/8/8/8/8/8/4K2R w K - 0 1", "8/8 w",
  ];
  const OPTIONS = ["seed", "size", "mode", "speed", "level", "board", "fen", "pgn", "moves", "opponent", "side", "puzzle"];
  const STUDY = "1. e4 {Best.} e5 (1... c5?! 2. Nf3) 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0\n\n".repeat(2);
  // Screens that random presses seldom reach, each with the command that leads on to it.
  const STARTS = [
    ["snake", { look: "garden", twists: "maze,poison,keys", rival: 2 }], ["snake", { stage: 26 }], ["snake", { daily: 1 }],
    ["snake", { size: "10x9", seed: 1, moves: "5r" }, "race"], ["sokoban", { daily: 1 }], ["sokoban", { level: 170 }, "reverse"],
    ["sokoban", { level: 3 }, "edit-level"], ["sokoban", { set: "#####\n#@$.#\n#####\n\n".repeat(3) }, "levels"],
    ["chess", { variant: 960, opponent: 1.5, clock: "1+0" }], ["chess", { puzzle: "next" }], ["chess", { pgn: STUDY, view: "puzzle" }],
    ["chess", { pgn: STUDY, view: "read" }, "annotate"], ["chess", { pgn: STUDY }, "review"], ["chess", { moves: "e4", view: "diagram" }, "embed"],
    ["chess", { moves: "e4" }, "edit"], ["chess", { opponent: "human" }, "post"], ["chess", { daily: 1 }, "calendar"],
  ];

  function key(key) {
    const code = /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key === " " ? "Space" : key;
    const fields = { key, code, repeat: random() < 0.1, shiftKey: random() < 0.05, ctrlKey: random() < 0.03 };
    for (const type of ["keydown", "keyup"]) send(document.activeElement, KeyboardEvent, type, fields);
  }

  function pointer(...types) {
    const { left, top, width, height } = board.getBoundingClientRect();
    const touch = random() < 0.5;
    const fields = { pointerId: touch ? pick([2, 3]) : 1, pointerType: touch ? "touch" : "mouse", button: pick([0, 0, 0, 2]) };
    let place;
    for (const type of types) {
      if (!place || type === "move") place = { clientX: left + (random() * 1.2 - 0.1) * width, clientY: top + (random() * 1.2 - 0.1) * height };
      send(board, PointerEvent, `pointer${type}`, { ...fields, ...place });
    }
  }

  function fill(control) {
    if (!control) return;
    if (control.matches("[type=checkbox], [type=radio]")) return control.click();
    control.value = control.options ? pick(control.options).value : control.type === "range" ? random() * control.max : pick(TEXTS);
    for (const type of ["input", "change"]) send(control, Event, type);
  }

  function paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    send(board, ClipboardEvent, "paste", { clipboardData });
  }

  function open(game, options) {
    try {
      gridcade.open(game, options);
    } catch (error) {
      // A bad value is refused with a plain Error. A panic is a RuntimeError.
      if (error.name !== "Error") throw error;
    }
  }

  function start([game, options, command]) {
    gridcade.open(game, options);
    if (command && !gridcade.command(command)) throw new Error(`${command} is refused after ${JSON.stringify(options)}`);
  }

  const square = (ranks) => pick("abcdefgh") + pick(ranks);
  const inputs = [
    [300, () => key(pick(ARROWS))],
    [80, () => key(pick(KEYS))],
    [150, () => pointer("down", "up")],
    [80, () => pointer("down", "move", "move", "up")],
    [80, () => pointer(pick(["down", "move", "up", "cancel"]))],
    [180, () => gridcade.play(pick([pick("udlr"), pick(["", "", "N", "B", "R", "Q", "K"]) + square("12345678"), pick(TEXTS)]))],
    // A full screen can't be resized.
    [60, () => pick(usable("[data-command]:not([data-command=full-screen], [data-command^=send-link])"))?.click()],
    [20, () => document.querySelector("dialog[open] [data-command=close]")?.click()],
    [20, () => fill(pick(usable("[data-key]:not([readonly])")))],
    [10, () => send(board, WheelEvent, "wheel", { deltaY: random() * 400 - 200, ctrlKey: random() < 0.5 })],
    [6, () => send(window, Event, pick(["blur", "focus"]))],
    [4, () => paste(pick(TEXTS))],
    [4, () => document.querySelector(`#picker [data-game=${pick(GAMES)}]`).click()],
    [2, () => open(pick(GAMES), { [pick(OPTIONS)]: pick(TEXTS) })],
    [startsWeight, () => start(pick(STARTS))],
    [1, () => document.querySelector("#home").click()],
  ].flatMap(([weight, input]) => Array(weight).fill(input));

  const counts = {};
  for (let sent = 0; sent < count; sent += 50) {
    const { game } = gridcade.state();
    counts[game] = (counts[game] ?? 0) + 50;
    for (let left = 50; left > 0; left--) pick(inputs)();
    await new Promise(requestAnimationFrame);
  }
  return counts;
}

async function memory(arcade) {
  await arcade.devtools("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await arcade.devtools("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await arcade.devtools("Memory.getDOMCounters");
  // Once started, initSync only returns the wasm's exports.
  const wasm = await arcade.page.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  return { wasm, heap, nodes, listeners };
}

test("100,000 random inputs, with resizes and reloads: no error, and memory levels off", async ({ arcade, page, errors }) => {
  test.setTimeout(900_000);
  page.on("filechooser", () => {});
  await arcade.goto("game=sokoban");
  const [counts, samples] = [{}, []];

  for (let number = 1; number <= ROUNDS; number++) {
    const [width, height] = SIZES[number % SIZES.length];
    await page.setViewportSize({ width, height });
    // Wasm memory never shrinks, so every screen has taken its room before growth is judged.
    const startsWeight = number <= 60 ? 2 : 0;
    const played = await page.evaluate(round, [Math.imul(SEED * 1000 + number, 0x9e3779b1), INPUTS_A_ROUND, startsWeight]);
    errors.check();
    for (const [game, count] of Object.entries(played)) counts[game] = (counts[game] ?? 0) + count;
    // A reload frees everything, so the rounds that are measured have none.
    if (number <= 40 && number % 4 === 0) await arcade.reload();
    if (number > 40 && number % 5 === 0) samples.push(await memory(arcade));
  }

  for (const game of ["snake", "sokoban", "chess"]) expect(counts[game], game).toBeGreaterThan(10_000);
  // What is on screen differs from sample to sample; a leak would raise even the least of them.
  const least = (kind, samples) => Math.min(...samples.map((sample) => sample[kind]));
  const [middle, late] = [samples.slice(4, 8), samples.slice(8)];
  for (const [kind, slack] of Object.entries({ wasm: 2 ** 19, heap: 2 ** 19, nodes: 1000, listeners: 20 })) {
    expect(least(kind, late) - least(kind, middle), `growth of ${kind} in ${JSON.stringify(samples)}`).toBeLessThan(slack);
  }
});
