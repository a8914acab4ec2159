"""Reads an export, and writes one of 50,000 games made from its finished ones.

A game that belongs to a day is repeated on each of the last 2,000 days, as one unbroken streak.
"""

import datetime
import itertools
import json
import random
import sys

GAMES = 50_000
DAYS = 2_000
HOUR = 3_600_000


def main() -> None:
    export = json.load(sys.stdin)
    finished = [game for game in export["games"] if game["outcome"] != "unfinished"]
    games = []
    for game in finished:
        if game["mode"] == "daily":
            played = datetime.date.fromtimestamp(game["started"] / 1000)
            today = game["day"] + (datetime.date.today() - played).days
            games += [game | {"day": today - ago} for ago in range(DAYS)]
    undated = itertools.cycle(game for game in finished if "day" not in game)
    games += [dict(game) for game in itertools.islice(undated, GAMES - len(games))]

    random.seed(1)
    for age, game in enumerate(games):
        game["id"] = f"{random.getrandbits(62) + 1:016x}"
        game["started"] = game["updated"] = finished[0]["started"] - age * HOUR
    json.dump(export | {"games": games[::-1], "settings": {}}, sys.stdout)


if __name__ == "__main__":
    main()
