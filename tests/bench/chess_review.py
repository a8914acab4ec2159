"""Compares `madang chess review` with Stockfish at depth 16 over 20 real games.

Stockfish needs several minutes, so its scores are kept in a cache file.
"""

import argparse
import json
import math
import resource
import subprocess
import sys
from pathlib import Path

GAME_COUNT = 20
SHORTEST_GAME = 20
REFERENCE_DEPTH = 16
SOURCES = ("lichess-user-export.pgn", "twic-232.pgn")
RESULTS = ("1-0", "0-1", "1/2-1/2", "*")
INACCURACY, MISTAKE, BLUNDER = 5, 10, 15


def choose_games(folder: Path) -> list[list[str]]:
    """The first games of real length, as UCI moves."""
    games = []
    for name in SOURCES:
        command = ["/usr/games/pgn-extract", "-s", "-Wuci", "--notags", str(folder / name)]
        text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        games += [[m.lower() for m in line.split() if m not in RESULTS] for line in text.splitlines()]
    return [game for game in games if len(game) >= SHORTEST_GAME][:GAME_COUNT]


def stockfish_scores(moves: list[str]) -> list[int]:
    """Centipawns for the side to move in each position, a mate counting as 1000."""
    scores = []
    with subprocess.Popen(
        ["/usr/games/stockfish"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        assert engine.stdin and engine.stdout
        for ply in range(len(moves), -1, -1):
            print("position startpos moves", *moves[:ply], file=engine.stdin)
            print("go depth", REFERENCE_DEPTH, file=engine.stdin, flush=True)
            score = 0
            while not (line := engine.stdout.readline()).startswith("bestmove"):
                if " score " in line:
                    kind, value = line.split(" score ")[1].split()[:2]
                    score = int(value) if kind == "cp" else 1000 if int(value) > 0 else -1000
            scores.append(score)
    return scores[::-1]


def reference(games: list[list[str]], cache: Path) -> list[list[int]]:
    known: dict[str, list[int]] = json.loads(cache.read_text()) if cache.exists() else {}
    for game in games:
        if " ".join(game) not in known:
            known[" ".join(game)] = stockfish_scores(game)
            cache.write_text(json.dumps(known))
    return [known[" ".join(game)] for game in games]


def win_percent(centipawns: int) -> float:
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, centipawns))))


def drops(scores: list[int]) -> list[float]:
    return [win_percent(before) - win_percent(-after) for before, after in zip(scores, scores[1:])]


def review(madang: str, games: list[list[str]]) -> list[str]:
    """Our label for every move of every game."""
    pgn = "".join(f'[Event "?"]\n\n{" ".join(game)} *\n\n' for game in games)
    command = [madang, "chess", "review", "--json", "-"]
    output = subprocess.run(command, input=pgn, check=True, capture_output=True, text=True).stdout
    return [move["label"] for game in json.loads(output) for move in game["moves"]]


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(labels: list[str], truth: list[float]) -> None:
    flagged = [drop for label, drop in zip(labels, truth) if label in ("mistake", "blunder")]
    blunders = sum(drop >= BLUNDER for drop in truth)
    caught = sum(drop >= BLUNDER for drop in flagged)
    print(f"moves: {len(truth)}")
    print(f"Stockfish's blunders we call a mistake or blunder: {caught} of {blunders}", end=" ")
    print(f"({100 * caught / blunders:.1f}%)")
    print(f"our mistakes and blunders: {len(flagged)}")
    print(f"  only an inaccuracy to Stockfish: {sum(INACCURACY <= d < MISTAKE for d in flagged)}")
    print(f"  false alarms, no fault to Stockfish: {sum(d < INACCURACY for d in flagged)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("madang", help="the executable")
    parser.add_argument("pgn_folder", type=Path)
    parser.add_argument("cache", type=Path, help="where Stockfish's scores are kept")
    arguments = parser.parse_args()
    games = choose_games(arguments.pgn_folder)
    truth = [drop for scores in reference(games, arguments.cache) for drop in drops(scores)]
    start = child_seconds()
    labels = review(arguments.madang, games)
    seconds = child_seconds() - start
    if len(labels) != len(truth):
        print("the review left moves out", file=sys.stderr)
        return 1
    report(labels, truth)
    print(f"CPU time per 40 moves: {seconds * 80 / len(truth):.1f} s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
