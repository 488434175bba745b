"""How far a guesser gets on `forks` sheets: python tests/bench/cheats.py [rules | LEVEL...]

With "rules", it only lists the rules that it tries. Each is tried both ways round, and the models
learn from all of their scores. Every figure is a percentage on sheets that no model has seen.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

import mazeprint
from mazeprint.config.labels import ENGLISH
from mazeprint.pipeline.cache import find_maze
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.puzzles.puzzle import puzzle_of

sys.path.insert(0, str(Path(__file__).parents[1]))
from support import cheats, guessers
from support.lessons import is_right, proved_way

LEVELS = "beginner", "easy", "medium", "hard", "expert"
TRAINING_SHEETS = 300  # At each level.
FRESH_SHEETS = 200  # At each level.
WORDS = {
    "Hund": "dog",
    "Katze": "cat",
    "Maus": "mouse",
    "Pferd": "horse",
    "Kuh": "cow",
    "Vogel": "bird",
    "Fisch": "fish",
    "Ente": "duck",
    "Ziege": "goat",
    "Schaf": "sheep",
    "Hase": "hare",
    "Fuchs": "fox",
    "Wolf": "wolf",
}
LESSONS = {
    "times 7": {"times": 7},
    "times 2, 5, 10": {"times": [2, 5, 10]},
    "plus, minus": {"plus": "within 20", "minus": "within 20"},
    "remainders": {"divided_by": "2-9", "remainders": True},
    "13 words": [{"question": word, "answer": meaning} for word, meaning in WORDS.items()],
}
MODELS = {"logistic": guessers.logistic_regression, "network": guessers.neural_network}
SORTS = {"arrows": cheats.arrow_scores, "answers": cheats.answer_scores}


def judge(question, answer):
    return WORDS[question] == answer if question in WORDS else is_right(question, answer)


def sheets(level, count, seed):
    """Return report entries, with as many of each lesson, and draw no page."""
    found = []
    for name, lesson in LESSONS.items():
        section = {"forks": lesson, "difficulty": level, "count": count // len(LESSONS)}
        config = {"template": "worksheet", "page": "a4", "seed": f"{seed} {name} {level}"}
        book = mazeprint.load(config | {"sections": [section]})
        for order in prepare_orders(book).order_list.orders:
            puzzle = puzzle_of(order, find_maze(order.spec), book.labels)
            facts = puzzle.order.kinds[-1].facts(
                {}, puzzle, lambda at: [100 * at.real, -100 * at.imag], ENGLISH
            )
            found.append(facts | {"lesson": name})
    return found


def scored(puzzles):
    """Return the rooms as scored by each sort of rule, and by both."""
    rooms = {sort: cheats.scored_rooms(puzzles, score, judge) for sort, score in SORTS.items()}
    both = rooms["arrows"].scores | rooms["answers"].scores
    return rooms | {"both": rooms["arrows"]._replace(scores=both)}


def show_guessers(sort, training, fresh):
    """Print the best rule and each model: in each scope, and at finding the whole key."""
    rules, learned = cheats.hand_rules(fresh), {}
    seen, unseen = guessers.features(training.scores), guessers.features(fresh.scores)
    for scope in "all rooms", "way":
        known = seen[:, training.scopes[scope]]
        learned[scope] = {name: cheats.wins(fit(known)(unseen)) for name, fit in MODELS.items()}
    measures = {s: lambda won, mask=mask: won[mask].mean() for s, mask in fresh.scopes.items()}
    for scope, measure in (measures | {"whole key": fresh.keys_found}).items():
        best = max(rules, key=lambda rule: measure(rules[rule]))
        guesses = learned.get(scope, learned["way"]) | {"rule": rules[best]}
        figures = "  ".join(f"{name} {100 * measure(won):4.1f}" for name, won in guesses.items())
        print(f"  {sort:8}{scope:22}{figures} ({best})")


def show_plain_rules(rooms):
    """Print the rules that a child might think of, each whichever way round does better."""
    rules = cheats.hand_rules(rooms)
    for rule in cheats.PLAIN_RULES:
        both_ways = rules[f"highest: {rule}"], rules[f"lowest: {rule}"]
        shares = [max(won[mask].mean() for won in both_ways) for mask in rooms.scopes.values()]
        shares.append(max(map(rooms.keys_found, both_ways)))
        print(f"  {rule:36}" + "".join(f"{100 * share:6.1f}" for share in shares))


def show_exhaustive_search(puzzles):
    """Print what a guesser wins who lists every way that the arrows allow."""
    won, keys, by_lot, by_coin, patterns = [], [], [], [], set()
    for puzzle in puzzles:
        arrows, way = cheats.Arrows(puzzle), proved_way(puzzle["rooms"], judge)
        ways = list(cheats.possible_ways(arrows, len(way)))
        (key,) = (each for each in ways if [room for room, _ in each] == way)
        votes = Counter(step for each in ways for step in each)
        won += [(votes[room, door], votes[room, 1 - door]) for room, door in key[:-1]]
        keys.append(1 / len(ways))
        by_lot.append(1 / cheats.paths_to_finish(arrows))
        by_coin.append(0.5 ** (len(way) - 1))
        patterns.add(tuple(arrows.place[way]))
    print(
        f"  listing every way wins {100 * cheats.wins(np.array(won)).mean():.1f} of the way but "
        f"its last room, and {100 * np.mean(keys):.1f} of keys\n"
        f"  chance finds {100 * np.mean(by_lot):.1f} of keys by any path to the finish, and "
        f"{100 * np.mean(by_coin):.2g} by a coin; {len(patterns)} different ways"
    )


def main(levels):
    training, fresh = [], []
    for level in levels:
        start = time.process_time()
        old, new = sheets(level, TRAINING_SHEETS, "training"), sheets(level, FRESH_SHEETS, "fresh")
        seconds = (time.process_time() - start) / len(old + new)
        sizes = Counter((len(p["rooms"]) + 1, len(proved_way(p["rooms"], judge))) for p in new)
        print(f"{level}: {seconds:.2f} s a sheet; by rooms and questions, {dict(sizes)}")
        seen, unseen = scored(old), scored(new)
        for sort in seen:
            show_guessers(sort, seen[sort], unseen[sort])
        show_exhaustive_search(new)
        print("  plain rules: all rooms, way, way but its last room, whole key")
        show_plain_rules(unseen["arrows"])
        training += old
        fresh += new
    for name in LESSONS:
        print(f"{name}, at all levels:")
        own = ([p for p in puzzles if p["lesson"] == name] for puzzles in (training, fresh))
        show_guessers("answers", *(cheats.scored_rooms(p, SORTS["answers"], judge) for p in own))


if __name__ == "__main__":
    if sys.argv[1:] == ["rules"]:
        rules = scored(sheets("beginner", len(LESSONS), "rules"))["both"].scores
        print(*rules, "every order of up, right, down and left", sep="\n")
    else:
        main(sys.argv[1:] or LEVELS)
