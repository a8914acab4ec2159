"""Has Stockfish judge puzzles, which come as CSV on standard input.

A move is clearly best if it is Stockfish's first choice by a margin in win percentage. A mate in
one always is, since any such mate is accepted.
"""

import argparse
import collections
import random
import sys

from stockfish import MATE, Engine

HEADING = "PuzzleId,FEN,Moves,Rating,Themes"
CLEAR_MARGIN = 20
LICHESS_MARGIN = 35


def least_margin(engine: Engine, row: str, depth: int, floor: float) -> float:
    _, fen, line = row.split(",")[:3]
    moves = line.split()
    least = 100.0
    for ply in range(1, len(moves), 2):
        if ply == len(moves) - 1 and "mateIn" in row:
            break
        best, *others = engine.search(f"fen {fen}", moves[:ply], f"depth {depth}")
        if best.move != moves[ply] or best.centipawns == MATE - 1:
            return 0
        least = min([least, *(best.chances - other.chances for other in others)])
        if least < floor:
            break
    return least


def is_confirmed(engine: Engine, row: str) -> bool:
    """The harder a puzzle is, the deeper it needs looking at, and the more it is worth keeping."""
    rating = int(row.split(",")[3])
    looks = [(10, 26)] if rating <= 1500 else [(12, 24)] if rating <= 1800 else [(12, 24), (14, 21)]
    for depth, wanted in looks:
        margin = least_margin(engine, row, depth, CLEAR_MARGIN)
        if not CLEAR_MARGIN <= margin < wanted:
            break
    return margin >= wanted


def report(engine: Engine, rows: list[str], count: int, seed: int) -> None:
    ratings = sorted(int(row.split(",")[3]) for row in rows)
    print(f"{len(rows)} puzzles rated {ratings[0]} to {ratings[-1]}; {sum(r < 800 for r in ratings)} under 800,",
          f"{sum(r > 1800 for r in ratings)} over 1800, {sum(r > 2000 for r in ratings)} over 2000")
    themes = collections.Counter(theme for row in rows for theme in row.split(",")[4].split())
    print(", ".join(f"{theme} {number}" for theme, number in themes.most_common()))
    margins = [least_margin(engine, row, 16, 0) for row in random.Random(seed).sample(rows, count)]
    for margin in (CLEAR_MARGIN, LICHESS_MARGIN):
        print(f"Best by {margin} points at every step, at depth 16: {sum(m >= margin for m in margins)} of {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["confirm", "report"], help="keep the sound ones, or check a sample")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    engine = Engine("stockfish", MultiPV=2)
    rows = (row.strip() for row in sys.stdin if not row.startswith(HEADING))
    if arguments.task == "report":
        report(engine, list(rows), arguments.sample, arguments.seed)
        return
    print(HEADING)
    for row in rows:
        if is_confirmed(engine, row):
            print(row, flush=True)


if __name__ == "__main__":
    main()
