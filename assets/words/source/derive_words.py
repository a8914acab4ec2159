#!/usr/bin/env python3
"""Derives words.txt and guesses.txt from Debian's `scowl` and the lists beside this script.

The answers and their order are frozen: a change would alter the daily word for everyone, and a
test pins them. Only the guesses may still grow.
"""

import hashlib
import re
import unicodedata
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
AMERICAN = ("english", "american")
ALL_SPELLINGS = AMERICAN + ("british", "british_z", "variant_1", "variant_2", "variant_3")
ANSWER_LEVEL = 40
STEM_LEVEL = 50
GUESS_LEVEL = 80


def scowl_words(spellings: tuple[str, ...], level: int) -> set[str]:
    words: set[str] = set()
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= level:
                words.update(path.read_text("utf-8").split())
    if not words:
        raise SystemExit(f"No word lists in {SCOWL}: install the package scowl")
    return words


def five_letters(words: set[str]) -> set[str]:
    return {word for word in words if re.fullmatch("[a-z]{5}", word)}


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def listed(name: str) -> set[str]:
    words = set(re.sub(r"#.*", "", (SOURCE / name).read_text("utf-8")).split())
    if misfits := words - five_letters(words):
        raise SystemExit(f"{name}: not five letters: {sorted(misfits)}")
    return words


def is_regular_form(word: str, stems: set[str]) -> bool:
    """Whether the word is another with -s, -es, -ies, -d, -ed or -ied added."""
    if word.endswith("ss") or not word.endswith(("s", "ed")):
        return False
    candidates = {word[:-1]}
    if word[-2] == "e":
        candidates.add(word[:-2])
    if word[-3:-1] == "ie":
        candidates.add(word[:-3] + "y")
    if word.endswith("ed") and word[1] == word[2]:
        candidates.add(word[:2])
    return not candidates.isdisjoint(stems)


def shuffle_key(word: str) -> bytes:
    """A hash gives the same order under every version of Python, which `random` does not."""
    return hashlib.sha256(f"madang:{word}".encode()).digest()


def write(name: str, words: list[str]) -> None:
    (SOURCE.parent / name).write_text("".join(f"{word}\n" for word in words), "utf-8")
    print(f"{name}: {len(words)} words")


def main() -> None:
    stems = scowl_words(AMERICAN, STEM_LEVEL)
    common = five_letters(scowl_words(AMERICAN, ANSWER_LEVEL))
    answers = {word for word in common if not is_regular_form(word, stems)}
    answers = (answers - listed("drop_answers.txt")) | listed("add_answers.txt")
    write("words.txt", sorted(answers, key=shuffle_key))

    known = {without_accents(word) for word in scowl_words(ALL_SPELLINGS, GUESS_LEVEL)}
    guesses = five_letters(known) | listed("add_guesses.txt")
    write("guesses.txt", sorted((guesses - listed("drop_guesses.txt")) | answers))


if __name__ == "__main__":
    main()
