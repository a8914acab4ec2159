#!/usr/bin/env python3
"""Derives meanings.txt, a line for each answer, from Debian's `wordnet-base`.

A word gets the sense that WordNet saw most often, leaving out names and offensive senses.
own_meanings.txt overrides that wherever WordNet lacks the word or its first sense is not the
everyday one. Both files hold `word part-of-speech meaning`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
WORDNET = Path("/usr/share/wordnet")
# The digits are those of a sense key; 5 is an adjective that is a satellite of another.
PARTS_OF_SPEECH = {"noun": "1", "adj": "35", "verb": "2", "adv": "4"}
OFFENSIVE = re.compile(r"offensive|obscene|vulgar|slur|derogatory|disparag|sexual|slang")
MAX_LENGTH = 100


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    gloss: str
    uses: int


def lines_of(name: str) -> Iterator[str]:
    """WordNet's files open with a licence whose lines are indented."""
    return (line for line in (WORDNET / name).read_text("utf-8").splitlines() if line[0] != " ")


def read_uses() -> dict[tuple[str, str, int], int]:
    """How often each (word, part of speech, sense number) occurs in WordNet's tagged texts."""
    uses: dict[tuple[str, str, int], int] = {}
    for line in lines_of("cntlist.rev"):
        key, number, count = line.split()
        word, place = key.split("%")
        part = next(name for name, digits in PARTS_OF_SPEECH.items() if place[0] in digits)
        uses[word, part, int(number)] = int(count)
    return uses


def first_clause(gloss: str) -> str:
    """The definition without its examples, its leading subject label or a long aside."""
    clause = re.sub(r"^\([^)]*\) ", "", re.split(r';|:? "', gloss)[0].strip())
    if len(clause) > MAX_LENGTH:
        clause = re.sub(r" \([^)]*\)", "", clause)
    return clause.replace("`", "'")


def read_senses(words: set[str]) -> dict[str, list[Sense]]:
    uses = read_uses()
    senses: dict[str, list[Sense]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        synsets = {line[:8]: line for line in lines_of(f"data.{part}")}
        for word, _, count, *rest in map(str.split, lines_of(f"index.{part}")):
            if word not in words:
                continue
            for number, offset in enumerate(rest[-int(count) :], start=1):
                members, gloss = synsets[offset].split(" | ", 1)
                # A name is spelt with a capital among the members.
                if re.search(rf" {word}[ (]", members) and not OFFENSIVE.search(gloss):
                    seen = uses.get((word, part, number), 0)
                    senses[word].append(Sense(part, first_clause(gloss), seen))
    return senses


def main() -> None:
    answers = set((SOURCE.parent / "words.txt").read_text("utf-8").split())
    meanings: dict[str, str] = {}
    for word, senses in read_senses(answers).items():
        commonest = max(senses, key=lambda sense: sense.uses)
        meanings[word] = f"{commonest.part_of_speech} {commonest.gloss}"
    for line in (SOURCE / "own_meanings.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, meaning = line.split(" ", 1)
            meanings[word] = meaning

    text = "".join(f"{word} {meanings[word]}\n" for word in sorted(answers & meanings.keys()))
    (SOURCE.parent / "meanings.txt").write_text(text, "utf-8")
    if strays := answers ^ meanings.keys():
        raise SystemExit(f"Without a meaning, or not an answer: {' '.join(sorted(strays))}")


if __name__ == "__main__":
    main()
