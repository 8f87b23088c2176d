"""Times icepool on one case of the odds or the checks suite, and prints the time and a figure as JSON."""

import json
import sys
import time

import icepool
from icepool import Die, Vector, d


def vampire(pool: int, hunger: int, difficulty: int) -> Die:
    plain = (pool - hunger) @ d(10).map(lambda face: Vector((int(face >= 6), int(face == 10))))
    hungry = hunger @ d(10).map(lambda face: Vector((int(face >= 6), int(face == 10), int(face == 1))))

    def judge(plain: Vector, hungry: Vector) -> tuple[str, int]:
        tens = plain[1] + hungry[1]
        successes = plain[0] + hungry[0] + tens // 2 * 2
        if successes >= difficulty:
            return "win" if tens < 2 else "messyCritical" if hungry[1] else "criticalWin", successes
        return "bestialFailure" if hungry[2] else "failure" if successes else "totalFailure", successes

    outcome, _successes = icepool.map(judge, plain, hungry, star=False).marginals
    return outcome == "messyCritical"


def shadowrun(pool: int, threshold: int) -> Die:
    def judge(hits: int, ones: int) -> tuple[str, int]:
        glitch = ones > pool / 2
        if glitch and not hits:
            return "criticalGlitch", hits
        if hits >= threshold:
            return "glitchedSuccess" if glitch else "success", hits
        return "glitchedFailure" if glitch else "failure", hits

    dice = pool @ d(6).map(lambda face: Vector((int(face >= 5), int(face == 1))))
    outcome, _hits = dice.map(judge, star=True).marginals
    return outcome == "success"


# How many of each die, and its faces. "!" is a triumph and "?" a despair.
GENESYS = [
    (3, ",S,S,SS,A,A,SA,AA"),
    (3, ",S,S,SS,SS,A,SA,SA,SA,AA,AA,S!"),
    (2, ",,S,SA,AA,A"),
    (3, ",F,FF,T,T,T,TT,FT"),
    (2, ",F,F,FF,FF,T,T,FT,FT,TT,TT,F?"),
    (2, ",,F,F,T,T"),
]


def symbols(face: str) -> Vector:
    count = face.count
    return Vector((count("S") - count("F"), count("A") - count("T"), count("!"), count("?")))


def genesys() -> Die:
    first, *others = [count @ Die([symbols(face) for face in faces.split(",")]) for count, faces in GENESYS]
    successes, _advantages, _triumphs, _despairs = sum(others, first).marginals
    return successes > 0


def genesys_by_hand() -> Die:
    """The same, split by its author into a sum of numbered dice for each value."""
    successes, _advantages, _triumphs, _despairs = [
        sum(count @ Die([symbols(face)[value] for face in faces.split(",")]) for count, faces in GENESYS)
        for value in range(4)
    ]
    return successes > 0


CASES = {
    "100d6": lambda: 100 @ d(6),
    "1000d6": lambda: 1000 @ d(6),
    "20d20kh10": lambda: d(20).pool(20).highest(10).sum(),
    "100d10kh50": lambda: d(10).pool(100).highest(50).sum(),
    # As deep as dicewright goes: until the chance of going further is 1e-22.
    "10d10!!kh5": lambda: d(10).explode(depth=21).pool(10).highest(5).sum(),
    "20 Vampire dice": lambda: vampire(20, 5, 8),
    "30 Shadowrun dice": lambda: shadowrun(30, 10),
    "15 Genesys dice": genesys,
    "15 Genesys dice, split by hand for icepool": genesys_by_hand,
}

# icepool goes one call deeper for each die.
sys.setrecursionlimit(10_000)

start = time.perf_counter()
die = CASES[sys.argv[1]]()
milliseconds = (time.perf_counter() - start) * 1000
print(json.dumps({"milliseconds": milliseconds, "answer": float(die.mean())}))
