"""A noisy round robin in the Axelrod library. Matches are played directly, which is quicker than its Tournament."""

import json
import sys
import time

import axelrod as axl
import numpy as np

PLAYERS = {
    "always-cooperate": axl.Cooperator,
    "always-defect": axl.Defector,
    "alternator": axl.Alternator,
    "tit-for-tat": axl.TitForTat,
    "suspicious-tit-for-tat": axl.SuspiciousTitForTat,
    "tit-for-two-tats": axl.TitFor2Tats,
    "two-tits-for-tat": axl.TwoTitsForTat,
    "grudger": axl.Grudger,
    "win-stay-lose-shift": axl.WinStayLoseShift,
    "prober": axl.Prober,
    "gradual": axl.OriginalGradual,
    # GTFT keeps the generosity of the default game, 1/3, unless it is given the one for these payoffs.
    "generous-tit-for-tat": lambda: axl.GTFT(p=1 / 2),
    "random": axl.Random,
}

scenario = json.load(sys.stdin)
kinds = [PLAYERS[key] for key in scenario["strategies"]]
game = axl.Game(t=4, r=3, p=2, s=1)


def scores(noise, repetitions):
    totals = np.zeros((len(kinds), len(kinds), repetitions))
    for i, first in enumerate(kinds):
        for j, second in enumerate(kinds[i:], i):
            match = axl.Match((first(), second()), scenario["rounds"], game=game, noise=noise)
            for repetition in range(repetitions):
                match.play()
                own, other = match.final_score()
                totals[i, j, repetition] = own
                totals[j, i, repetition] = other if i != j else (own + other) / 2
    return totals.mean(axis=2).tolist()


start = time.perf_counter()
noisy = scores(scenario["noise"], scenario["repetitions"])
ms = 1000 * (time.perf_counter() - start)

print(json.dumps({"scores": noisy, "noiseless": scores(0, 1), "ms": ms}))
