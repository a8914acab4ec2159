#!/usr/bin/env python3
"""Derives easy/answers.txt and familiar.txt from Debian's `scowl` and the lists beside this script.

The easy answers and their order are frozen: a change would alter the daily word for everyone.
The familiar words may still be improved.
"""

import hashlib

from derive_words import AMERICAN, SOURCE, listed, scowl_words, write

EASY_LEVEL = 20
FAMILIAR_LEVEL = 40


def bundled(name: str) -> set[str]:
    return set((SOURCE.parent / name).read_text("utf-8").split())


def adjusted(allowed: set[str], level: int, name: str) -> set[str]:
    """The allowed words up to a SCOWL level, after the drop list and the add list of that name."""
    common = allowed & scowl_words(AMERICAN, level)
    drops, additions = listed(f"drop_{name}.txt"), listed(f"add_{name}.txt")
    if strays := (drops - common) | (additions - (allowed - common)):
        raise SystemExit(f"Cannot be dropped from or added to {name}: {' '.join(sorted(strays))}")
    return (common - drops) | additions


def shuffle_key(word: str) -> bytes:
    """Seeded apart from words.txt, so that one book's order tells nothing of the other's."""
    return hashlib.sha256(f"madang:easy:{word}".encode()).digest()


def main() -> None:
    answers = bundled("words.txt")
    write("easy/answers.txt", sorted(adjusted(answers, EASY_LEVEL, "easy"), key=shuffle_key))

    others = bundled("guesses.txt") - answers - listed("drop_answers.txt")
    write("familiar.txt", sorted(adjusted(others, FAMILIAR_LEVEL, "familiar")))


if __name__ == "__main__":
    main()
