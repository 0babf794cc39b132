"""Packs a strip with rectpack's bottom-left skyline, the fastest of its skylines."""

import json
import sys
import time

from rectpack import SkylineBl, newPacker, SORT_NONE

scenario = json.load(sys.stdin)
start = time.perf_counter()
# Longest first gives a shorter strip than rectpack's own default order, by area.
jobs = sorted(((job["time"], job["processors"]) for job in scenario["jobs"]), reverse=True)
packer = newPacker(pack_algo=SkylineBl, sort_algo=SORT_NONE, rotation=False)
packer.add_bin(scenario["processors"], sum(length for length, _ in jobs))
for length, processors in jobs:
    packer.add_rect(processors, length)
packer.pack()
placed = packer.rect_list()
length = max(y + height for _, _, y, _, height, _ in placed)
print(json.dumps({"ms": 1000 * (time.perf_counter() - start), "length": length, "placed": len(placed)}))
