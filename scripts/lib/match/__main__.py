"""Measures the chess engine's strength. Each command prints a Markdown table."""

import argparse
import csv
import os
import random
import statistics
import sys
from pathlib import Path

import chances
import chess
from chess.engine import Limit
from games import Rules, play_match
from players import Entrant
from results import HEADER, row

DATA = Path("../shared/data/chess")
# Without arguments, as chess programs start it.
GRIDCADE = [os.environ.get("GRIDCADE", "target/release/gridcade")]
ADAPTER = ["node", "scripts/lib/match/uci-adapter.js"]

# The other levels set their own effort. In the page, level 8 searches thirty times this.
LADDER_LIMIT = Limit(nodes=50_000)


def level(number, limit):
    return Entrant(f"level {number}", GRIDCADE, limit, {"Level": number})


def read_epd(path):
    if not path.is_file():
        sys.exit(f"scripts/match: {path} is missing; name another EPD file with --positions")
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [chess.Board.from_epd(line) for line in lines if line.strip()]


def read_openings(arguments):
    if arguments.chess960:
        return [chess.Board.from_chess960_pos(number) for number in random.Random(1).sample(range(960), 960)]
    return [board for board, _ in read_epd(arguments.positions)]


def report(pairings, rules, arguments):
    openings = read_openings(arguments)
    print(HEADER, flush=True)
    for ours, theirs in pairings:
        games = play_match(ours, theirs, openings, rules, arguments.games, arguments.jobs)
        print(row(ours, theirs, games), flush=True)
        if arguments.pgn:
            with arguments.pgn.open("a", encoding="utf-8") as file:
                file.writelines(f"{game.pgn}\n\n" for game in games)


def stockfish(arguments):
    """Play Stockfish at full strength, or at set strengths."""
    limit = Limit(nodes=arguments.nodes) if arguments.nodes else Limit(time=arguments.seconds)
    # The lower levels are rated as the page plays them: by their own effort.
    ours = level(arguments.level, limit if arguments.level == 8 else Limit(time=2))
    pairings = [
        (ours, Entrant(f"Stockfish at {elo}", ["stockfish"], limit, {"UCI_LimitStrength": True, "UCI_Elo": elo}))
        for elo in arguments.elo
    ] or [(ours, Entrant("Stockfish", ["stockfish"], limit))]
    report(pairings, Rules(adjudicates=arguments.level == 8, clock=arguments.clock), arguments)


def rate(arguments):
    """Play levels against Stockfish 19 at set ratings."""

    def stockfish_at(elo):
        # Up to 2900 it has picked its move by this depth, so more thought would change nothing.
        limit = Limit(depth=1 + (elo - 1100) // 150)
        options = {"UCI_LimitStrength": True, "UCI_Elo": elo}
        return Entrant(f"Stockfish 19 at {elo}", ["node", os.environ["STOCKFISH_19"]], limit, options)

    report([(level(number, LADDER_LIMIT), stockfish_at(elo)) for number, elo in arguments.pairs], Rules(), arguments)


def puzzles(arguments):
    """Count the lichess puzzles that each level solves, by their rating."""
    with arguments.positions.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    bands = {low: [row for row in rows if low <= int(row["Rating"]) < low + 400] for low in range(400, 2800, 400)}
    print(f"| level | {' | '.join(f'{low} to {low + 399}' for low in bands)} |\n|{' --- |' * (1 + len(bands))}")
    for number in range(1, 8):
        with level(number, LADDER_LIMIT).start() as player:
            samples = (random.Random(1).sample(band, arguments.count) for band in bands.values())
            shares = [statistics.fmean(solves(player, row) for row in sample) for sample in samples]
        print(f"| {number} | {' | '.join(f'{share:.0%}' for share in shares)} |", flush=True)


def solves(player, row):
    """As on lichess: every move of the solution, or any mate."""
    board, moves = chess.Board(row["FEN"]), row["Moves"].split()
    for theirs, wanted in zip(moves[::2], moves[1::2]):
        board.push_uci(theirs)
        board.push(player.choose(board, game=0).move)
        if board.peek().uci() != wanted:
            return board.is_checkmate()
    return True


def ladder(arguments):
    """Play each level against the one below, and level 1 against random moves."""
    rungs = [Entrant("random moves")] + [level(number, LADDER_LIMIT) for number in range(1, 9)]
    report([(rungs[number], rungs[number - 1]) for number in arguments.levels], Rules(), arguments)


def wasm(arguments):
    """Play the worker's wasm against js-chess-engine's top level."""
    ours = Entrant("level 8 in wasm", [*ADAPTER, "gridcade", os.environ.get("SITE", "dist")], Limit(time=0.1))
    theirs = Entrant("js-chess-engine, level 5", [*ADAPTER, "js-chess-engine"], Limit(depth=5))
    report([(ours, theirs)], Rules(), arguments)


def ponder(arguments):
    """Play on the clock as lichess-bot does, with pondering and threads, against one plain thread."""
    options = {"Threads": arguments.threads, "Move Overhead": 100, "UCI_ShowWDL": True}
    ours = Entrant(f"{arguments.threads} threads, pondering", GRIDCADE, None, options, ponders=True)
    report([(ours, level(8, None))], Rules(clock=arguments.clock), arguments)


def wdl(arguments):
    """Fit UCI_ShowWDL's chances to games of the engine against itself."""
    # Unlike limits make an opening's two games differ.
    twins = (level(8, Limit(nodes=nodes)) for nodes in (arguments.nodes, arguments.nodes * 21 // 20))
    games = play_match(*twins, read_openings(arguments), Rules(adjudicates=True), arguments.games, arguments.jobs)
    model, count = chances.fit(forecast for game in games for forecast in game.forecasts)
    print("| games | drawn | positions | HALF_WON | SPREAD |\n| --- | --- | --- | --- | --- |")
    print(f"| {len(games)} | {sum(game.points == 0.5 for game in games)} | {count} | {model[:2]} | {model[2:]} |")


def tactics(arguments):
    """Count the test positions in which the engine finds a best move."""
    positions, missed = read_epd(arguments.positions), []
    with level(8, Limit(time=arguments.seconds)).start() as player:
        for number, (board, operations) in enumerate(positions, 1):
            if player.choose(board, game=number).move not in operations["bm"]:
                missed.append(operations.get("id", str(number)))
            print(f"\r{number - len(missed)} of {number}", end="", file=sys.stderr)
    print(file=sys.stderr)
    print("| positions | seconds each | solved | missed |\n| --- | --- | --- | --- |")
    solved = f"{len(positions) - len(missed)} of {len(positions)}"
    print(f"| {arguments.positions.name} | {arguments.seconds:g} | {solved} | {', '.join(missed)} |")


def clock(text):
    seconds, increment = text.split("+")
    return float(seconds), float(increment)


def pair(text):
    number, elo = text.split(":")
    return int(number), int(elo)


def parse_arguments():
    parser = argparse.ArgumentParser(prog="scripts/match", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run, positions):
        sub = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        sub.add_argument("--positions", type=Path, default=DATA / positions, help="a file of them (%(default)s)")
        sub.set_defaults(run=run)
        return sub

    def match(run, games):
        sub = command(run, "openings.epd")
        sub.add_argument("--games", type=int, default=games, help="for each pairing (%(default)s)")
        sub.add_argument("--jobs", type=int, default=2, help="games at a time (%(default)s)")
        sub.add_argument("--chess960", action="store_true", help="play from its starts instead")
        sub.add_argument("--pgn", type=Path, help="a file to add the games to")
        return sub

    sub = match(stockfish, 200)
    sub.add_argument("elo", type=int, nargs="*", help="UCI_Elo, from 1350 to 2850; without it, full strength")
    sub.add_argument("--level", type=int, choices=range(1, 9), default=8)
    sub.add_argument("--seconds", type=float, default=0.1, help="for each move (%(default)s)")
    sub.add_argument("--nodes", type=int, help="for each move instead, which a busy machine can't distort")
    sub.add_argument("--clock", type=clock, help="seconds and increment instead, such as 5+0.05")
    match(rate, 100).add_argument("pairs", type=pair, nargs="+", help="a level and a UCI_Elo to 2900, such as 5:1900")
    sub = command(puzzles, "lichess-puzzles-ratings.csv")
    sub.add_argument("--count", type=int, default=200, help="for each band of ratings (%(default)s)")
    match(ladder, 200).add_argument("--levels", type=int, nargs="+", choices=range(1, 9), default=range(1, 9))
    match(wasm, 40)
    sub = match(ponder, 4)
    sub.add_argument("--threads", type=int, default=2)
    sub.add_argument("--clock", type=clock, default="5+0.1", help="seconds and increment (%(default)s)")
    sub.set_defaults(jobs=1)
    match(wdl, 500).add_argument("--nodes", type=int, default=4000, help="for each move (%(default)s)")
    command(tactics, "wac.epd").add_argument("--seconds", type=float, default=1, help="for each (%(default)s)")
    return parser.parse_args()


if __name__ == "__main__":
    parsed = parse_arguments()
    parsed.run(parsed)
