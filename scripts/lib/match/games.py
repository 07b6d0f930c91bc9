"""Plays the games of a match, each opening once with each colour."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Optional

import chess
import chess.pgn
from chess.engine import Limit

# A game is adjudicated when both players' scores agree for this many half-moves in a row.
AGREED_PLIES = 8
WON_CENTIPAWNS = 800
DRAWN_CENTIPAWNS = 10
EARLIEST_DRAWN_PLY = 140


@dataclass
class Rules:
    adjudicates: bool = False
    # Seconds and increment. Without it, each entrant has its own limit for a move.
    clock: Optional[tuple] = None


@dataclass
class Played:
    """A finished game. Pairs are ours and theirs."""

    points: float
    seconds: tuple
    moves: tuple
    nodes: tuple
    lost_on_time: tuple
    pgn: str
    # For each move: the pieces on the board, its score for White, and White's points in the end.
    forecasts: list


def play_match(ours, theirs, openings, rules, count, jobs):
    numbers, games = iter(range(count)), []

    def work():
        with ours.start() as our_player, theirs.start() as their_player:
            for number in numbers:
                we = chess.WHITE if number % 2 == 0 else chess.BLACK
                table = Table(openings[number // 2 % len(openings)], rules)
                result = table.play({we: our_player, not we: their_player}, number)
                games.append(table.summary(result, we, {we: ours.name, not we: theirs.name}))
                points = sum(game.points for game in games)
                print(f"\r{ours.name}: {points:g} of {len(games)} ", end="", file=sys.stderr)

    with ThreadPoolExecutor(jobs) as pool:
        for job in [pool.submit(work) for _ in range(jobs)]:
            job.result()
    print(file=sys.stderr)
    return games


class Table:
    """One game in play."""

    def __init__(self, opening, rules):
        self.board = opening.copy()
        self.rules = rules
        self.seconds = dict.fromkeys(chess.COLORS, 0.0)
        self.moves = dict.fromkeys(chess.COLORS, 0)
        self.nodes = dict.fromkeys(chess.COLORS, 0)
        self.white_scores = []
        self.pieces = []
        self.flagged = None

    def play(self, players, number):
        while not (result := self.result()):
            turn, started = self.board.turn, time.perf_counter()
            choice = players[turn].choose(self.board, number, self.clocks())
            self.seconds[turn] += time.perf_counter() - started
            if self.rules.clock and self.remaining(turn) < 0:
                self.flagged = turn
            self.moves[turn] += 1
            self.nodes[turn] += choice.info.get("nodes", 0)
            score = choice.info.get("score")
            self.white_scores.append(score and score.white().score(mate_score=30_000))
            self.pieces.append(chess.popcount(self.board.occupied))
            if not self.board.is_legal(choice.move or chess.Move.null()):
                raise RuntimeError(f"{choice.move} is illegal in {self.board.fen()}")
            self.board.push(choice.move)
        return result

    def remaining(self, color):
        seconds, increment = self.rules.clock
        return seconds + increment * self.moves[color] - self.seconds[color]

    def clocks(self):
        if not self.rules.clock:
            return None
        white, black, increment = self.remaining(chess.WHITE), self.remaining(chess.BLACK), self.rules.clock[1]
        return Limit(white_clock=white, black_clock=black, white_inc=increment, black_inc=increment)

    def result(self):
        if self.flagged is not None:
            return "0-1" if self.flagged == chess.WHITE else "1-0"
        if outcome := self.board.outcome():
            return outcome.result()
        if self.board.is_repetition() or self.board.is_fifty_moves():
            return "1/2-1/2"
        return self.adjudication() if self.rules.adjudicates else None

    def adjudication(self):
        scores = self.white_scores[-AGREED_PLIES:]
        if len(scores) < AGREED_PLIES or None in scores:
            return None
        if min(scores) >= WON_CENTIPAWNS:
            return "1-0"
        if max(scores) <= -WON_CENTIPAWNS:
            return "0-1"
        is_level = max(map(abs, scores)) <= DRAWN_CENTIPAWNS
        return "1/2-1/2" if is_level and len(self.white_scores) >= EARLIEST_DRAWN_PLY else None

    def summary(self, result, we, names):
        record = chess.pgn.Game.from_board(self.board)
        record.headers.update(White=names[chess.WHITE], Black=names[chess.BLACK], Result=result)
        white_points = {"1-0": 1, "0-1": 0}.get(result, 0.5)
        return Played(
            points=white_points if we == chess.WHITE else 1 - white_points,
            seconds=(self.seconds[we], self.seconds[not we]),
            moves=(self.moves[we], self.moves[not we]),
            nodes=(self.nodes[we], self.nodes[not we]),
            lost_on_time=(self.flagged == we, self.flagged == (not we)),
            pgn=str(record),
            forecasts=[(*seen, white_points) for seen in zip(self.pieces, self.white_scores)],
        )
