"""Measures the chess coach on lichess's data.

Whatever is fitted or tuned uses the first, third, fifth... record, the first 50 games, and of the
puzzles for reasons those whose id has an even CRC-32. The others are reported.
"""

import argparse
import csv
import itertools
import json
import math
import re
import resource
import statistics
import subprocess
import time
import zlib
from pathlib import Path
from typing import Any

THEMES = ("fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "hangingPiece",
          "trappedPiece", "backRankMate")
REASON_THEMES = ("fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "trappedPiece",
                 "capturingDefender", "deflection")
QUIET_REASONS = {"mateThreat", "passedPawn", "kingShelter", "kingAttack", "castling", "trade",
                 "pawnStructure", "invasion", "outpost", "tempo", "kingActivity", "openFile",
                 "development", "centre", "pawnBreak", "intermezzo", "defensiveMove", "pieceActivity"}
FAULTS = ("inaccuracy", "mistake", "blunder")
STUDIED_GAMES = 50
OPENING_TABLE = Path("games/chess/text/opening_table.cpp")


def output_of(*words: str, given: str) -> str:
    return subprocess.run(words, input=given, check=True, capture_output=True, text=True).stdout


def share(label: str, part: int, whole: int) -> None:
    print(f"{label}: {part} of {whole} ({100 * part / whole:.1f}%)")


def games_in(file: Path, half: int) -> list[str]:
    games = re.split(r"\n(?=\[Event )", file.read_text())
    return games[STUDIED_GAMES + 1::2] if half else games[:STUDIED_GAMES]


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
        ("Falls of 10 points or more", [drop for move, drop in flags if move["drop"] >= 10]),
        ("Falls of 15 points or more", [drop for move, drop in flags if move["drop"] >= 15]),
        ("Faults of 5 points or more", [drop for move, drop in flags if move["drop"] >= 5]),
        ("All faults, with lost mates and hung pieces", [drop for _, drop in flags]),
    ):
        share(f"{label} that lose under 5", sum(drop < 5 for drop in chosen), len(chosen))
    sound = [move for move, drop in moves if drop < 5]
    share("Moves that lose under 5, called a mistake or blunder",
          sum(move["label"] in FAULTS[1:] for move in sound), len(sound))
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


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare_reviews(programs: list[str], games: list[str]) -> None:
    """The programs take turns at each game, so that they share whatever load the machine has."""
    seconds = dict.fromkeys(programs, 0.0)
    reviews: dict[str, list[dict[str, Any]]] = {program: [] for program in programs}
    for game in games:
        for program in programs:
            start = cpu_seconds()
            reviews[program] += review(program, [game])
            seconds[program] += cpu_seconds() - start
    for program in programs:
        print(f"{program}: {len(games)} reviews in {seconds[program]:.1f} s of CPU")
        report_review(games, reviews[program])


def is_quiet(move: dict[str, Any]) -> bool:
    """A pin, or a threat of mate, is quiet unless something is won by it."""
    if not move["reasons"]:
        return True
    return move["reasons"][0] in QUIET_REASONS | {"pin"} and not re.search(r"\b(wins|goes on to win)\b", move["explanation"])


def report_reasons(madang: str, file: Path, half: int, each: int) -> None:
    """A puzzle's first move is a real blunder, and its theme says why."""
    chosen: dict[str, list[str]] = {theme: [] for theme in REASON_THEMES}
    for puzzle in csv.DictReader(file.open()):
        themes = set(puzzle["Themes"].split()) & {*REASON_THEMES, "mate"}
        if len(themes) == 1 and "mate" not in themes and zlib.crc32(puzzle["PuzzleId"].encode()) % 2 == half:
            chosen[themes.pop()].append(f'[Event "?"]\n[FEN "{puzzle["FEN"]}"]\n\n{puzzle["Moves"].split()[0]} *\n')
    found = [(theme, game["moves"][0]) for theme in REASON_THEMES for game in review(madang, chosen[theme][:each])]
    print(f"{madang}: the reasons for {len(found)} blunders")
    for name in REASON_THEMES:
        named = [name in move["reasons"] for theme, move in found if theme == name]
        share(f"  {name}", sum(named), len(named))
    share("Theme named", sum(theme in move["reasons"] for theme, move in found), len(found))
    share("  as the main reason", sum([name for name in move["reasons"] if name != "ignoredThreat"][:1] == [theme]
                                      for theme, move in found), len(found))
    print(f"  among {statistics.mean(len(move['reasons']) for _, move in found):.2f} reasons a move")
    share("A quiet reason or none", sum(is_quiet(move) for _, move in found), len(found))
    share("  of which not called a fault", sum(move["label"] not in FAULTS for _, move in found), len(found))


def stockfish_on(madang: str, engine: "subprocess.Popen[str]", moves: list[str]) -> tuple[str, str]:
    """The FEN after the moves, and Stockfish's evaluation for White with its line."""
    assert engine.stdin and engine.stdout
    print(f"position startpos moves {' '.join(moves)}\nd\ngo depth 14", file=engine.stdin, flush=True)
    said = "".join(itertools.takewhile(lambda line: not line.startswith("bestmove"), engine.stdout))
    fen = re.findall(r"Fen: (.+)", said)[0]
    unit, value, line = re.findall(r"score (cp|mate) (-?\d+)(?:.* pv (.+))?", said)[-1]
    score = int(value) * (-1 if len(moves) % 2 else 1)
    pgn = output_of(madang, "chess", "pgn", "-", given=f'[FEN "{fen}"]\n\n{" ".join(line.split()[:12])} *\n')
    text = " ".join(pgn.split("\n\n")[1].split()[:-1])
    return fen, (f"#{score}" if unit == "mate" else f"{score / 100:+.2f}") + f"  {text}"


def print_faults(madang: str, file: Path, first: int, wanted: int, labels: tuple[str, ...]) -> None:
    """Faults in a row from games between players under 1800, for someone else to label."""
    games = [words[3:] for words in map(str.split, file.read_text().splitlines()[first:])
             if max(int(words[0]), int(words[1])) < 1800]
    faults = ((moves, ply, move) for moves in games
              for ply, move in enumerate(review(madang, [" ".join(moves) + " *\n"])[0]["moves"])
              if move["label"] in labels)
    with subprocess.Popen("/usr/games/stockfish", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        for number, (moves, ply, move) in enumerate(itertools.islice(faults, wanted), 1):
            fen, before = stockfish_on(madang, engine, moves[:ply])
            print(f"{number}. {fen}\nMove: {move['san']} by {move['side']} ({move['label']})\n"
                  f"We say: {move['explanation']}\nStockfish before: {before}\n"
                  f"Stockfish after: {stockfish_on(madang, engine, moves[:ply + 1])[1]}\n")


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
    parser.add_argument("what", choices=("review", "reasons", "faults", "tactics", "openings"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--baseline", help="another executable, measured beside it")
    parser.add_argument("--count", type=int, default=80, help="games, puzzles of each theme, or faults")
    parser.add_argument("--first", type=int, default=0, help="for faults, the line to start from")
    parser.add_argument("--grave", action="store_true", help="for faults, leave out inaccuracies")
    parser.add_argument("--fitted", action="store_true", help="use the half that is fitted to")
    arguments = parser.parse_args()
    half = 0 if arguments.fitted else 1
    programs = [arguments.madang] + ([arguments.baseline] if arguments.baseline else [])
    if arguments.what == "review":
        compare_reviews(programs, games_in(arguments.file, half)[:arguments.count])
    elif arguments.what == "reasons":
        for program in programs:
            report_reasons(program, arguments.file, half, arguments.count)
    elif arguments.what == "faults":
        print_faults(arguments.madang, arguments.file, arguments.first, arguments.count,
                     FAULTS[1:] if arguments.grave else FAULTS)
    elif arguments.what == "tactics":
        report_tactics(arguments.madang, arguments.file, half)
    else:
        report_openings(arguments.file)


if __name__ == "__main__":
    main()
