"""VCG with CP-SAT on one thread: one model, solved once and then again without each winner."""

import json
import sys
import time

from ortools.sat.python import cp_model

auction = json.load(sys.stdin)
start = time.perf_counter()

model = cp_model.CpModel()
own = [[(bid, model.new_bool_var("")) for bid in bidder["bids"]] for bidder in auction["bidders"]]
bids = [pair for pairs in own for pair in pairs]
for pairs in own:
    model.add_at_most_one(wins for _, wins in pairs)
for item in auction["items"]:
    model.add_at_most_one(wins for bid, wins in bids if item in bid["items"])
model.maximize(sum(bid["amount"] * wins for bid, wins in bids))

solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
# The quickest settings that we found for models this small.
solver.parameters.linearization_level = 2
solver.parameters.cp_model_presolve = False


def best(variant):
    assert solver.solve(variant) == cp_model.OPTIMAL
    return round(solver.objective_value)


welfare = best(model)
winners = [any(solver.value(wins) for _, wins in pairs) for pairs in own]
gains = []
for pairs, won in zip(own, winners):
    if won:
        without = model.clone()
        without.add_bool_and(~without.get_bool_var_from_proto_index(wins.index) for _, wins in pairs)
    gains.append(welfare - best(without) if won else 0)

print(json.dumps({"welfare": welfare, "gains": gains, "ms": 1000 * (time.perf_counter() - start)}))
