"""Fits the chances of a win, a draw and a loss to scores, for src/cli/chess_uci/wdl.rs."""

import math
from collections import Counter

LARGEST_SCORE = 600


def chances(model, pieces, score):
    """Those of White's 0, 1/2 and 1 points."""
    half_won, spread = (bare + (full - bare) * (pieces - 2) / 30 for bare, full in (model[:2], model[2:]))
    loss, win = (1 / (1 + math.exp((half_won - sign * score) / spread)) for sign in (-1, 1))
    return {0: loss, 0.5: 1 - win - loss, 1: win}


def fit(forecasts):
    """The likeliest model, by steps along one parameter at a time."""
    usable = (each for each in forecasts if each[1] is not None and abs(each[1]) <= LARGEST_SCORE)
    counts = Counter((pieces, round(score, -1), points) for pieces, score, points in usable)

    def surprise(model):
        if min(model) < 10:
            return math.inf
        likelihoods = ((chances(model, *seen)[points], count) for (*seen, points), count in counts.items())
        return -sum(count * math.log(max(likelihood, 1e-9)) for likelihood, count in likelihoods)

    model = (100, 100, 100, 100)
    for step in (32, 8, 2):
        while True:
            changes = [(at, change) for at in range(4) for change in (-step, step)]
            nearby = [(*model[:at], model[at] + change, *model[at + 1 :]) for at, change in changes]
            best = min([model, *nearby], key=surprise)
            if best == model:
                break
            model = best
    return model, counts.total()
