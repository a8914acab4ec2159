"""Measures the chess coach on lichess's data.

Whatever is fitted or tuned uses the first, third, fifth... record. The others are reported.
"""

import argparse
import csv
import json
import math
import re
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

THEMES = ("fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "hangingPiece",
          "trappedPiece", "backRankMate")
QUIET_REASONS = {"mateThreat", "passedPawn", "kingShelter", "kingAttack", "castling", "trade",
                 "pawnStructure", "invasion", "outpost", "tempo", "kingActivity", "openFile",
                 "development", "centre"}
FAULTS = ("inaccuracy", "mistake", "blunder")
TIMED_GAMES = 10
OPENING_TABLE = Path("games/chess/text/opening_table.cpp")


def output_of(*words: str, given: str) -> str:
    return subprocess.run(words, input=given, check=True, capture_output=True, text=True).stdout


def share(label: str, part: int, whole: int) -> None:
    print(f"{label}: {part} of {whole} ({100 * part / whole:.1f}%)")


def games_in(file: Path, half: int) -> list[str]:
    return re.split(r"\n(?=\[Event )", file.read_text())[half::2]


def win_percent(evaluation: str) -> float:
    mate = evaluation.startswith("#")
    centipawns = math.copysign(1000, float(evaluation[1:])) if mate else 100 * float(evaluation)
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, centipawns))))


def with_true_drops(game: str, moves: list[dict[str, Any]]) -> list[tuple[dict[str, Any], float]]:
    """The moves that lichess has evaluated on both sides."""
    chances = [win_percent(value) for value in re.findall(r"\[%eval ([^\],]+)", game)]
    return [(move, (before - after) * (1 if move["side"] == "white" else -1))
            for move, before, after in zip(moves[1:], chances, chances[1:])]


def report_review(games: list[str], reviews: list[dict[str, Any]]) -> None:
    moves = [pair for game, review in zip(games, reviews, strict=True)
             for pair in with_true_drops(game, review["moves"])]
    blunders = [move for move, drop in moves if drop >= 15]
    share("Moves that lose 15 points, flagged", sum(m["label"] in FAULTS for m in blunders), len(blunders))
    flags = [(move, drop) for move, drop in moves if move["label"] in FAULTS]
    for label, chosen in (
        ("Mistakes and blunders", [drop for move, drop in flags if move["label"] != "inaccuracy"]),
        ("Faults of 5 points or more", [drop for move, drop in flags if move["drop"] >= 5]),
        ("All faults, with lost mates and hung pieces", [drop for _, drop in flags]),
    ):
        share(f"{label} that lose under 5", sum(drop < 5 for drop in chosen), len(chosen))
    serious = [move for move, _ in moves if move["label"] in FAULTS[1:]]
    share("Moves that lose 15 points, called a mistake or blunder",
          sum(move["label"] in FAULTS[1:] for move in blunders), len(blunders))
    reasons = [move["reasons"][0] for move in serious if move.get("reasons")]
    share("Mistakes and blunders with a reason", len(reasons), len(serious))
    share("  of which a quiet one", sum(name in QUIET_REASONS for name in reasons), len(serious))


def review(madang: str, games: list[str]) -> list[dict[str, Any]]:
    reviews: list[dict[str, Any]] = json.loads(
        output_of(madang, "chess", "review", "--json", "-", given="\n".join(games)))
    return reviews


def compare_speed(programs: list[str], games: list[str]) -> None:
    seconds = [0.0] * len(programs)
    for game in games:
        for index, program in enumerate(programs):
            start = time.monotonic()
            review(program, [game])
            seconds[index] += time.monotonic() - start
    print(f"{len(games)} reviews: {seconds[0]:.1f} s; the baseline's: {seconds[1]:.1f} s")


def from_the_solvers_move(madang: str, puzzles: list[dict[str, str]]) -> str:
    """lichess gives the position before the opponent's move."""
    dialogue = ['[FEN "{}"]\n\n{} *\n\n'.format(p["FEN"], p["Moves"].split()[0]) for p in puzzles]
    pgn = output_of(madang, "chess", "pgn", "-", given="".join(dialogue))
    fens = output_of("/usr/games/pgn-extract", "-s", "-F", "-w200", "--notags", given=pgn)
    found = re.findall(r'\{ "?([^"{}]+?)"? \}', fens)
    return "".join(f"{fen},{p['Moves'].partition(' ')[2]}\n" for fen, p in zip(found, puzzles, strict=True))


def report_tactics(madang: str, file: Path, half: int) -> None:
    puzzles = list(csv.DictReader(file.open()))[half::2]
    given = from_the_solvers_move(madang, puzzles)
    start = time.monotonic()
    answers = [line.split(",") for line in output_of(madang, "chess", "tactics", "-", given=given).splitlines()]
    print(f"{len(puzzles)} puzzles, {len(puzzles) / (time.monotonic() - start):.0f} a second")
    scores = []
    for theme in THEMES:
        theirs = {i for i, puzzle in enumerate(puzzles) if theme in puzzle["Themes"].split()}
        ours = {i for i, (_, themes) in enumerate(answers) if theme in themes.split()}
        scores.append(2 * len(theirs & ours) / (len(theirs) + len(ours)))
        print(f"  {theme:18} F1 {scores[-1]:.2f}: theirs {len(theirs)}, ours {len(ours)}, both {len(theirs & ours)}")
    print(f"Mean F1: {statistics.mean(scores):.3f}")
    ratings = [float(puzzle["Rating"]) for puzzle in puzzles]
    print(f"Correlation of ratings: {statistics.correlation(ratings, [float(r) for r, _ in answers]):.3f}")


def final_boards(lines: list[str]) -> list[str]:
    pgn = "".join(f'[Event "?"]\n\n{line} *\n\n' for line in lines)
    fens = output_of("/usr/games/pgn-extract", "-s", "-F", "-w2000", "--notags", given=pgn)
    return [" ".join(fen.split()[:3]) for fen in re.findall(r'\{ "?([^"{}]+?)"? \}', fens)]


def report_openings(file: Path) -> None:
    """A name agrees if each of its telling words is in lichess's name for the same position."""
    def words(name: str) -> set[str]:
        plain = re.sub(r"'s\b", "", name.lower().replace("centre", "center"))
        return set(re.findall(r"\w+", plain)) - {"defence", "defense", "opening", "game", "variation"}

    ours = re.findall(r'\{"(\w+)",\s*"([^"]+)",\s*\{"([^"]+)"', OPENING_TABLE.read_text())
    rows = list(csv.DictReader(file.open(), delimiter="\t"))
    theirs = dict(zip(final_boards([row["pgn"] for row in rows]), rows, strict=True))
    agreeing = 0
    for (eco, moves, name), board in zip(ours, final_boards([moves for _, moves, _ in ours]), strict=True):
        row = theirs.get(board)
        if row and row["eco"] == eco and words(name) <= words(row["name"]):
            agreeing += 1
        else:
            print(f"  {eco} {name} ({moves}): " + (f"{row['eco']} {row['name']}" if row else "no name there"))
    share("Openings with lichess's code and name", agreeing, len(ours))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("madang", help="the executable")
    parser.add_argument("what", choices=("review", "speed", "tactics", "openings"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--baseline", help="another executable, for speed")
    parser.add_argument("--fitted", action="store_true", help="use the half that is fitted to")
    arguments = parser.parse_args()
    half = 0 if arguments.fitted else 1
    if arguments.what == "review":
        games = games_in(arguments.file, half)
        report_review(games, review(arguments.madang, games))
    elif arguments.what == "speed":
        compare_speed([arguments.madang, arguments.baseline], games_in(arguments.file, half)[:TIMED_GAMES])
    elif arguments.what == "tactics":
        report_tactics(arguments.madang, arguments.file, half)
    else:
        report_openings(arguments.file)


if __name__ == "__main__":
    main()
