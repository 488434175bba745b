"""Edits locked books at random, and holds each build against what the edits really were."""

import json
from bisect import bisect
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import permutations

import mazeprint
from mazeprint.lock.order_list import order_list_for
from mazeprint.pipeline.lock import write_lock
from mazeprint.puzzles.puzzle import puzzle_of
from mazeprint.support.workers import Workers
from support.locks import ids_offered

RAMP = {"from": "beginner", "to": "easy"}
# Many of the sections are alike, which is the hard case.
BOOKS = {
    "plain": (
        {"template": "kids"},
        [
            {"title": "A", "size": 5, "count": 2},
            {"title": "B", "size": 5, "count": 2},
            {"size": 5, "caption": "Go!"},
            {"size": 5, "count": 3},
            {"title": "C", "size": 7, "count": 3, "difficulty": RAMP},
        ],
    ),
    "themed": (
        {"template": "kids", "theme": "ocean"},
        [
            {"title": "Shore", "count": 2, "difficulty": RAMP},
            {"title": "Reef", "count": 1, "difficulty": RAMP},
            {"title": "Deep", "count": 2, "size": 6},
            {"count": 2, "size": 6, "theme": "farm"},
        ],
    ),
    "class set": (
        {"template": "worksheet", "names": ["Ava", {"name": "Bo", "level": "easy"}]},
        [
            {"title": "Monday", "size": 7, "quiz": {"times": "2-9"}, "count": 2},
            {"title": "Tuesday", "size": 7, "quiz": {"plus": "2-9"}, "count": 2},
            {"title": "For {name}", "size": 7, "trail": "{name}", "count": 1},
            {"size": 7, "trail": "CAT", "count": 1},
        ],
    ),
}
EDITS = "retitle the book", "retitle", "move", "insert", "delete", "copy", "count"
NEVER_ASK = "retitle the book", "retitle", "move"


@dataclass
class Section:
    settings: dict
    origin: int | None  # Its place in the lock.


@dataclass
class LockedBook:
    path: object
    top: dict
    sections: list
    puzzles: dict = field(init=False)  # By the section's place, the pupil and the place there.
    ids: list = field(init=False)

    def __post_init__(self):
        book = self.load("First", [Section(each, None) for each in self.sections])
        with Workers() as workers:
            lock = json.loads(write_lock(book, workers).path.read_bytes())
        self.ids = [section["id"] for section in lock["sections"]]
        self.puzzles = printed(order_list_for(book))

    def load(self, title, sections):
        config = self.top | {"title": title, "sections": [each.settings for each in sections]}
        self.path.write_text(json.dumps(config))
        return mazeprint.load(self.path)

    def try_edits(self, edits, rng):
        """Returns "exact" or "asked"; or why the file cannot show which section is which."""
        title = "First"
        sections = [Section(each, n) for n, each in enumerate(deepcopy(self.sections))]
        for number, edit in enumerate(edits):
            title = "Second" if edit == "retitle the book" else title
            _edit(sections, edit, f"New {number}", rng)
        story = edits, sections
        order_list, asked = self._answering(title, sections, story)
        assert not (asked and len(edits) <= 1 and set(edits) <= set(NEVER_ASK)), story
        puzzles = printed(order_list)
        origins = self._origins(puzzles, len(sections), story)
        for n, (section, origin) in enumerate(zip(sections, origins, strict=True)):
            assert n not in asked or origin == asked[n], story
            if origin is not None:
                own = {key[1:]: puzzle for key, puzzle in puzzles.items() if key[0] == n}
                count = section.settings.get("count", 1)
                wanted = {k[1:]: p for k, p in self.puzzles.items() if k[0] == origin}
                wanted = {key: puzzle for key, puzzle in wanted.items() if key[1] < count}
                if section.origin != origin:  # It has its own caption or questions.
                    own, wanted = ({k: p[0] for k, p in each.items()} for each in (own, wanted))
                assert own == wanted, story
        if _is_true(sections, origins):
            return "asked" if asked else "exact"
        # No program can know more than the file says. Either the file has identical sections, which
        # go in order; or as few edits of another sort would give the very same file.
        readings = list(_with_twins_swapped(sections, origins))
        if any(_is_true(sections, reading) for reading in readings):
            return "identical sections"
        assert min(self._edits_for(sections, each) for each in readings) <= len(edits), story
        return "two readings"

    def _answering(self, title, sections, story):
        """Answers each question truly. Also returns the origin that each answer gave."""
        asked = {}
        while True:
            try:
                return order_list_for(self.load(title, sections)), asked
            except mazeprint.MazeprintError as error:
                question = error.problems[0]
            offered, n = ids_offered(question), question.keys[1]
            assert offered and n not in asked, (story, question)
            own = None if sections[n].origin is None else self.ids[sections[n].origin]
            id_ = sections[n].settings["id"] = own if own in offered else offered[-1]
            asked[n] = self.ids.index(id_) if id_ in self.ids else None

    def _origins(self, puzzles, sections, story):
        """For each section, the locked one whose mazes it has."""
        places = {puzzle[0]: key[0] for key, puzzle in self.puzzles.items()}
        found = [{places[p[0]] for k, p in puzzles.items() if k[0] == n} for n in range(sections)]
        assert max(map(len, found)) <= 1, story
        origins = [min(own, default=None) for own in found]
        assert len(set(origins) - {None}) == len(origins) - origins.count(None), story
        return origins

    def _edits_for(self, sections, origins):
        """The number of edits that turn the lock's sections into these, if they come from there."""
        kept, in_order = [origin for origin in origins if origin is not None], []
        for origin in kept:  # Finds the length of the longest rising run.
            at = bisect(in_order, origin)
            in_order[at : at + 1] = [origin]
        changes = sum(
            section.settings.get(key, 1) != self.sections[origin].get(key, 1)
            for section, origin in zip(sections, origins, strict=True)
            if origin is not None
            for key in {*section.settings, *self.sections[origin]} - {"id"}
        )
        return changes + origins.count(None) + len(self.sections) - len(in_order)


def printed(order_list):
    """All that each locked puzzle prints, with its maze first."""
    places, puzzles = Counter(), {}
    for order in order_list.orders:
        whose = order.section, order.pupil and order.pupil.name
        if order.is_locked:
            puzzle = puzzle_of(order, order_list.kept[order.number], order_list.book.labels)
            looks = order.caption, order.pictures, order.ways, order.spec.shape
            maze = puzzle.scored.maze.fingerprint()
            puzzles[*whose, places[whose]] = maze, looks, puzzle.order.task, puzzle.marks
        places[whose] += 1
    return puzzles


def _is_true(sections, origins):
    return all(own.origin in (None, origin) for own, origin in zip(sections, origins, strict=True))


def _with_twins_swapped(sections, origins):
    for order in permutations(range(len(sections))):
        if all(
            sections[n].settings == own.settings for n, own in zip(order, sections, strict=True)
        ):
            yield [origins[n] for n in order]


def random_edits(rng):
    return rng.choices(EDITS, k=rng.choice([1, 1, 2, 3, 4]))


def _edit(sections, edit, title, rng):
    at, anywhere = rng.randrange(len(sections)), rng.randrange(len(sections) + 1)
    own = sections[at].settings
    if edit == "retitle":
        own["title"] = rng.choice(
            [title, title, "", rng.choice(sections).settings.get("title", "")]
        )
        if not own["title"]:
            del own["title"]
    elif edit == "move":
        sections.insert(anywhere, sections.pop(at))
    elif edit == "insert":
        sections.insert(anywhere, Section(own | {"title": title, "count": rng.randint(1, 3)}, None))
    elif edit == "copy":
        sections.insert(rng.choice([at + 1, anywhere]), Section(dict(own), None))
    elif edit == "delete" and len(sections) > 1:
        del sections[at]
    elif edit == "count":
        own["count"] = rng.choice([n for n in range(1, 5) if n != own.get("count", 1)])
