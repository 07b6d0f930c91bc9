// What a heavy player saves over the years, generated in the formats of docs/formats.md.

import { Chess } from "chess.js";

const A_YEAR = { solved: 2000, collections: 20, dailies: 365, keptGames: 50 };
const LEVELS_IN_A_COLLECTION = 1000;
const DAY = 86_400_000;
const LAST_DAY = 20_000;
const DAILY_MODES = ["classic", "maze", "wrap", "portals", "speedup"];

/** 64-bit FNV-1a of ASCII text, in halves: BigInt would take seconds. @param {string} text */
function fingerprint(text) {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let index = 0; index < text.length; index++) {
    low = (low ^ text.charCodeAt(index)) >>> 0;
    high = (high * 0x1b3 + (low << 8) + Math.floor((low * 0x1b3) / 2 ** 32)) >>> 0;
    low = (low * 0x1b3) >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, "0")).join("");
}

/** A room whose pillars spell its number, so that no two are alike. @param {number} number */
function level(number) {
  const pillars = [...number.toString(2).padStart(18, "0")].map((bit) => " #"[Number(bit)]).join("");
  const inside = ["@ $             . ", "", "", pillars, "", "", ""];
  return ["#".repeat(20), ...inside.map((row) => `#${row.padEnd(18)}#`), "#".repeat(20)];
}

/** @param {string[]} rows */
const oneLine = (rows) => rows.join("|").replaceAll(" ", "-");
const STROLL = "drrrrllllu".repeat(10);
const SOLUTION = `${STROLL}r${"R".repeat(14)}`;

/** The moves of a seeded random game. @param {number} seed */
function chessMoves(seed) {
  const chess = new Chess();
  for (let ply = 0; ply < 80 && !chess.isGameOver(); ply++) {
    const moves = chess.moves();
    seed = (seed * 48271) % 0x7fffffff;
    chess.move(moves[seed % moves.length]);
  }
  return chess.history().join(" ");
}

/** @param {number} day */
function dailyRound(day) {
  const mode = DAILY_MODES[day % 5];
  const maze = mode === "maze" ? `&maze=${(Math.floor(day / 5) % 5) + 1}` : "";
  // Longer rounds would need a player that sees the walls.
  return `mode=${mode}${maze}&speed=normal&foods=1&size=17x15&seed=${2 ** 32 + day}&moves=u`;
}

/** The values of so many years, by key. @param {number} years */
export function history(years) {
  /** @type {Map<string, string>} */
  const values = new Map();
  /** @param {number} count @param {(number: number) => void} make */
  const yearly = (count, make) => Array.from({ length: count * years }, (_, number) => make(number));

  yearly(A_YEAR.solved, (number) => values.set(`sokoban/best/${fingerprint(level(number).join("\n"))}`, `${oneLine(level(number))}\n${SOLUTION}`));
  yearly(A_YEAR.collections, (number) => {
    const levels = Array.from({ length: LEVELS_IN_A_COLLECTION }, (_, index) => level(number * LEVELS_IN_A_COLLECTION + index).join("\n"));
    const [title, text] = [`Rooms ${number + 1}`, levels.join("\n\n")];
    const id = fingerprint(text);
    values.set(`sokoban/set/${id}`, `${title}\n${text}`).set(`sokoban/listed/${id}`, title);
  });
  yearly(A_YEAR.dailies, (number) => values.set(`snake/best/daily=${LAST_DAY - number}`, dailyRound(LAST_DAY - number)));

  const games = [1, 2, 3, 4, 5].map(chessMoves);
  yearly(A_YEAR.keptGames, (number) => {
    const [id, header, rows] = [fingerprint(String(number)), `time=${(LAST_DAY - number) * DAY}`, level(number)];
    const round = `mode=peaceful&speed=normal&foods=1&size=17x15&seed=${number}&moves=${"2u2r2d2l".repeat(50)}`;
    values.set(`snake/kept/-${id}`, `${header}\nlink=&given=0\n${round}`);
    values.set(`sokoban/kept/${fingerprint(rows.join("\n"))}-${id}`, `${header}\nsource=link&number=1&own=1\n${oneLine(rows)}\nown ${STROLL}`);
    values.set(`chess/kept/-${id}`, `${header}\nown=1&side=white&bottom=white\n[Round "${number + 1}"]\n${games[number % games.length]}`);
  });
  return values;
}

/** No value here has a tab or a backslash. @param {Map<string, string>} values */
export function backupOf(values) {
  const lines = [...values].map(([key, value]) => `${key}\tv1\\n${value.replaceAll("\n", "\\n")}\t;`);
  return ["gridcade-backup 1", ...lines, "end", ""].join("\n");
}

/** @param {string} backup */
export function valuesIn(backup) {
  const lines = backup.split("\n").slice(1, -2).map((line) => line.split("\t"));
  return new Map(lines.map(([key, value]) => [key, value.replaceAll("\\n", "\n").replace(/^v1\n/, "")]));
}
