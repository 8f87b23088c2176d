"""Times icepool on one notation of the odds suite, and prints the time and the mean as JSON."""

import json
import sys
import time

from icepool import d

ROLLS = {
    "100d6": lambda: 100 @ d(6),
    "1000d6": lambda: 1000 @ d(6),
    "20d20kh10": lambda: d(20).pool(20).highest(10).sum(),
    "100d10kh50": lambda: d(10).pool(100).highest(50).sum(),
    # As deep as dicewright goes: until the chance of going further is 1e-22.
    "10d10!!kh5": lambda: d(10).explode(depth=21).pool(10).highest(5).sum(),
}

# icepool goes one call deeper for each die.
sys.setrecursionlimit(10_000)

start = time.perf_counter()
die = ROLLS[sys.argv[1]]()
milliseconds = (time.perf_counter() - start) * 1000
print(json.dumps({"milliseconds": milliseconds, "mean": float(die.mean())}))
