"""A UCI engine on a pipe, for the scripts that check Madang against Stockfish."""

import math
import subprocess
from typing import NamedTuple


class Line(NamedTuple):
    move: str
    centipawns: int

    @property
    def chances(self) -> float:
        """The mover's win percentage, as lichess reckons it."""
        return 100 / (1 + math.exp(-0.00368208 * self.centipawns))


MATE = 10_000


class Engine:
    def __init__(self, *command: str, **options: object) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.set(**options)

    def send(self, line: str) -> None:
        assert self.process.stdin
        print(line, file=self.process.stdin, flush=True)

    def set(self, **options: object) -> None:
        for name, value in options.items():
            self.send(f"setoption name {name} value {value}")

    def search(self, start: str, moves: list[str], limit: str) -> list[Line]:
        """The best lines first. `start` is "startpos", or "fen" and a FEN."""
        self.send(f"position {start} moves {' '.join(moves)}\ngo {limit}")
        assert self.process.stdout
        lines: dict[int, Line] = {}
        for answer in self.process.stdout:
            words = answer.split()
            if words[:1] == ["bestmove"]:
                break
            if "pv" in words:
                kind, value = words[words.index("score") + 1:][:2]
                score = int(value) if kind == "cp" else int(math.copysign(MATE, int(value))) - int(value)
                lines[int(words[words.index("multipv") + 1])] = Line(words[words.index("pv") + 1], score)
        return [lines[rank] for rank in sorted(lines)]
