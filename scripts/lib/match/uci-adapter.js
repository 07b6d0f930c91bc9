// Just enough UCI for a match to be played by the worker's wasm or by js-chess-engine:
//   node uci-adapter.js gridcade SITE
//   node uci-adapter.js js-chess-engine

import { createInterface } from "node:readline";
import { Chess, DEFAULT_POSITION } from "chess.js";
import { ai } from "js-chess-engine";
import { loadThink } from "../site.js";

/** @typedef {(fen: string, moves: string[], limit: number) => string} Chooser */

/** The worker takes a clock, not a time for one move, and spends about this part of it on each. */
const MOVES_IN_A_CLOCK = 36;

/**
 * @param {string} site
 * @returns {Chooser} whose limit is the usual milliseconds for a move
 */
function gridcade(site) {
  const think = loadThink("chess", site);
  return (fen, moves, limit) => {
    const reply = think(`play 8 1 ${limit * MOVES_IN_A_CLOCK} 0\n${fen}\n${moves.join(" ")}`);
    return reply.split(" ")[6];
  };
}

/** @type {Chooser} whose limit is the level */
function jsChessEngine(fen, moves, level) {
  const game = new Chess(fen);
  for (const move of moves) game.move(move);
  const { move, board } = ai(game.fen(), { level });
  const [[from, to]] = Object.entries(move);
  const promotes = game.moves({ verbose: true }).some((legal) => legal.promotion && legal.from === from.toLowerCase());
  return `${from}${to}${promotes ? board.pieces[to] : ""}`.toLowerCase();
}

const [name, site] = process.argv.slice(2);
const choose = name === "gridcade" ? gridcade(site) : jsChessEngine;
let position = "";
for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.split(" ");
  if (command === "quit") break;
  if (command === "uci") console.log(`id name ${name}\nuciok`);
  if (command === "isready") console.log("readyok");
  if (command === "position") position = words.join(" ");
  if (command === "go") {
    const [start, moves] = position.split(" moves ");
    const fen = start === "startpos" ? DEFAULT_POSITION : start.replace("fen ", "");
    console.log(`bestmove ${choose(fen, moves?.split(" ") ?? [], Number(words[1]))}`);
  }
}
