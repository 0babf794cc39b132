"""EASY backfilling in plain Python, for the race. Reads jobs as JSON and times only the simulation."""

import json
import sys
import time
from bisect import bisect_left, insort
from heapq import heappop, heappush


def easy(jobs, free):
    starts = [None] * len(jobs)
    arrivals = sorted(range(len(jobs)), key=lambda job: jobs[job][0])[::-1]
    queue, completions, expected = [], [], []

    def start(job):
        _, runtime, width, estimate = jobs[job]
        starts[job] = now
        entry = (now + estimate, job, width)
        heappush(completions, (now + min(runtime, estimate), entry))
        insort(expected, entry)
        return width

    while arrivals or completions:
        now = jobs[arrivals[-1]][0] if arrivals else completions[0][0]
        if completions and completions[0][0] < now:
            now = completions[0][0]
        while completions and completions[0][0] == now:
            entry = heappop(completions)[1]
            del expected[bisect_left(expected, entry)]
            free += entry[2]
        while arrivals and jobs[arrivals[-1]][0] == now:
            queue.append(arrivals.pop())

        while queue and jobs[queue[0]][2] <= free:
            free -= start(queue.pop(0))
        if len(queue) < 2 or free == 0:
            continue
        spare, shadow = free - jobs[queue[0]][2], now
        for end, _, width in expected:
            if spare >= 0 and end > shadow:
                break
            spare, shadow = spare + width, end
        for job in queue[1:]:
            _, _, width, estimate = jobs[job]
            if width <= free and (now + estimate <= shadow or width <= spare):
                if now + estimate > shadow:
                    spare -= width
                free -= start(job)
                queue.remove(job)
    return starts


given = json.load(sys.stdin)
began = time.perf_counter()
found = easy(given["jobs"], given["processors"])
json.dump({"ms": 1000 * (time.perf_counter() - began), "starts": found}, sys.stdout)
