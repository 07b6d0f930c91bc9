// Seeded random games of chess, as chess.js writes them.

import { Chess } from "chess.js";

const PLIES = 80;
const DISTINCT_GAMES = 50;

/** @param {number} length */
export function randomGames(length) {
  let seed = 1;
  const distinct = Array.from({ length: DISTINCT_GAMES }, () => {
    const chess = new Chess();
    for (let ply = 0; ply < PLIES && !chess.isGameOver(); ply++) {
      const moves = chess.moves();
      seed = (seed * 48271) % 0x7fffffff;
      chess.move(moves[seed % moves.length]);
    }
    return chess.pgn({ maxWidth: 79 });
  });
  return Array.from({ length }, (_, index) => distinct[index % DISTINCT_GAMES]);
}
