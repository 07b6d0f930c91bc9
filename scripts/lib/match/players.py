"""Those who take part in a match: UCI programs, and a player of random moves."""

import random
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Optional

from chess.engine import INFO_SCORE, Limit, PlayResult, SimpleEngine

# Generous, so that a busy machine isn't taken for a hung program.
PATIENCE_SECONDS = 60


@dataclass
class Entrant:
    """How to start a player. Without a command, it plays random legal moves."""

    name: str
    command: Optional[list] = None
    limit: Optional[Limit] = None
    options: dict = field(default_factory=dict)
    ponders: bool = False

    @contextmanager
    def start(self):
        if self.command is None:
            yield RandomPlayer()
            return
        with SimpleEngine.popen_uci(self.command, timeout=PATIENCE_SECONDS) as engine:
            engine.configure(self.options)
            yield UciPlayer(engine, self.limit, self.ponders)


@dataclass
class UciPlayer:
    engine: SimpleEngine
    limit: Limit
    ponders: bool

    def choose(self, board, game, clocks=None):
        """python-chess raises an error for an illegal move or a crash, which ends the match."""
        return self.engine.play(board, clocks or self.limit, game=game, info=INFO_SCORE, ponder=self.ponders)


class RandomPlayer:
    def choose(self, board, game, clocks=None):
        dice = random.Random(f"{game} {board.ply()}")
        return PlayResult(dice.choice(list(board.legal_moves)), None)
