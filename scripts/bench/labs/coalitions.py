"""The peers of the coalitions lab: Shapley values in NumPy, and the nucleolus with SciPy's HiGHS."""

import json
import sys
import time
from math import comb

import numpy as np
from scipy.optimize import linprog


def totals(holdings):
    found = np.zeros(1 << len(holdings), dtype=np.asarray(holdings).dtype)
    for player, holding in enumerate(holdings):
        np.add(found[: 1 << player], holding, out=found[1 << player : 2 << player])
    return found


def shapley(capacities, work, overhead):
    """Weights each coalition once, then halves the table for each player."""
    n = len(capacities)
    capacity, size = totals(np.array(capacities, dtype=float)), totals(np.ones(n, dtype=np.int8))
    values = capacity / (work + overhead * (size - 1) * capacity)
    terms = values * np.array([0] + [1 / ((n - 1) * comb(n - 2, s - 1)) for s in range(1, n)] + [0])[size]
    leads = np.zeros(n)
    for player in reversed(range(n)):
        without, holding = terms.reshape(2, -1)
        leads[player], terms = holding.sum(), without + holding
    return leads + (values[-1] - leads.sum()) / n


def nucleolus(values):
    """Successive linear programmes, each taking in its most violated coalitions a batch at a time."""
    v = np.array(values, dtype=float)
    n = len(v).bit_length() - 1
    members = (np.arange(len(v))[:, None] >> np.arange(n) & 1).astype(float)
    settled, amounts = [len(v) - 1], [v[-1]]
    bounds = [(v[1 << player], None) for player in range(n)] + [(None, None)]
    shares, taken = np.full(n, v[-1] / n), 1 << np.arange(n)
    while True:
        _, sizes, directions = np.linalg.svd(members[settled])
        free = directions[(sizes > 1e-9).sum() :]
        if len(free) == 0:
            return shares
        is_open = np.abs(members @ free.T).max(axis=1) > 1e-9
        level = None
        while True:
            excess = np.where(is_open, v - members @ shares, -np.inf)
            if level is not None and excess.max() < level + 1e-7:
                break
            taken = np.union1d(taken, np.argpartition(-excess, 8 * n)[: 8 * n])
            rows = taken[is_open[taken]]
            found = linprog(
                np.eye(n + 1)[n],
                A_ub=-np.c_[members[rows], np.ones(len(rows))],
                b_ub=-v[rows],
                A_eq=np.c_[members[settled], np.zeros(len(settled))],
                b_eq=amounts,
                bounds=bounds,
                options={"presolve": False},
            )
            shares, level = found.x[:n], found.x[n]
        floored = 1 << np.flatnonzero(found.lower.marginals[:n] > 1e-9)
        for coalition in [*rows[found.ineqlin.marginals < -1e-9], *floored]:
            settled.append(coalition)
            amounts.append(members[coalition] @ shares)


game = json.load(sys.stdin)
solve = shapley if game.pop("kind") == "executors" else nucleolus
solve(**game)  # The first call loads code and maps memory.
start = time.perf_counter()
answer = solve(**game)
print(json.dumps({"ms": 1000 * (time.perf_counter() - start), "shares": answer.tolist()}))
