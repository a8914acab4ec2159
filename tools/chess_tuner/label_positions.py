#!/usr/bin/env python3
"""Prints positions from quick Stockfish self-play, each with its score, for chess_tuner.

A line is `FEN;centipawns for the side to move;best move`. Random moves, in the opening and now
and then later, bring in the lopsided positions that a search meets and good play never reaches.
"""

import argparse
import random
import subprocess
from typing import Iterator, Optional

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
RANDOM_MOVE_RATE = 0.02
MAX_PLIES = 240
DECIDED_SCORE = 650
DECIDED_PLIES = 5
STALLED_PLIES = 24


class Stockfish:
    """The few questions that self-play asks of the engine."""

    def __init__(self, path: str) -> None:
        self._process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._ask("setoption name Hash value 2\nisready", "readyok")

    def _ask(self, command: str, last: str) -> list[str]:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(command + "\n")
        self._process.stdin.flush()
        lines = []
        for line in self._process.stdout:
            lines.append(line)
            if line.startswith(last):
                return lines
        raise SystemExit("Stockfish ended early")

    def legal_moves(self) -> list[str]:
        lines = self._ask("go perft 1", "Nodes searched")
        return [line.split(":")[0] for line in lines if line.endswith(": 1\n") and len(line) < 10]

    def set_position(self, fen: str, move: str = "") -> str:
        """Returns the FEN after the move."""
        lines = self._ask(f"position fen {fen} moves {move}\nd", "Checkers")
        return next(line[5:].strip() for line in lines if line.startswith("Fen: "))

    def search(self, depth: int) -> Optional[tuple[int, str]]:
        """Returns the score and the best move, or nothing once a mate is in sight."""
        lines = self._ask(f"go depth {depth}", "bestmove")
        words = next(line for line in reversed(lines) if " score " in line).split()
        move = lines[-1].split()[1]
        if "cp" not in words or move == "(none)":
            return None
        return int(words[words.index("cp") + 1]), move


def play_game(engine: Stockfish, rng: random.Random, depth: int) -> Iterator[str]:
    fen = engine.set_position(START)
    opening_plies = rng.randint(2, 8)
    decided = 0
    for ply in range(MAX_PLIES):
        found = engine.search(depth)
        if found is None or int(fen.split()[4]) > STALLED_PLIES:
            return
        score, move = found
        if ply >= opening_plies:
            yield f"{fen};{score};{move}"
        decided = decided + 1 if abs(score) > DECIDED_SCORE else 0
        if decided > DECIDED_PLIES:
            return
        if ply < opening_plies or rng.random() < RANDOM_MOVE_RATE:
            move = rng.choice(engine.legal_moves())
        fen = engine.set_position(fen, move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--depth", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    options = parser.parse_args()
    engine = Stockfish(options.stockfish)
    rng = random.Random(options.seed)
    for _ in range(options.games):
        for line in play_game(engine, rng, options.depth):
            print(line)


if __name__ == "__main__":
    main()
