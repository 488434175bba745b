"""A change of settings changes no more of the file than it must."""

from copy import deepcopy
from difflib import ndiff
from pathlib import Path
from random import Random

import pytest
from support import CONFIGS

from mazeprint.studio.splice import settings_in, with_settings
from mazeprint.support.errors import MazeprintError

FILE = Path("book.yaml")
BOOK = """\
# My book.
Title:   'Old'   # printed large
page: letter # or a4
style:
  # Thick, for small hands.
  wall: 3pt
  color: navy # as the cover

sections:
  # The easy ones.
  - title: One
    count: 2 # for now
    shape: [heart, "star"]

  # The hard ones.
  - count: 3
    difficulty: {from: easy, to: hard}
# The end.
"""


def edited(text, change):
    settings = settings_in(text, FILE)
    change(settings)
    result = with_settings(text, FILE, settings)
    assert settings_in(result, FILE) == settings
    return result


def lines_changed(text, change):
    lines = ndiff(text.split("\n"), edited(text, change).split("\n"))
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (
            lambda s: s.update(title="New, too"),
            ["- Title:   'Old'   # printed large", "+ Title: New, too   # printed large"],
        ),
        (
            lambda s: s.update(page={"size": "letter", "bleed": "true"}),
            ["- page: letter # or a4", "+ page: {size: letter, bleed: true} # or a4"],
        ),
        (lambda s: s["style"].pop("wall"), ["-   wall: 3pt"]),
        (
            lambda s: s["style"].pop("color"),
            ["-   color: navy # as the cover", "+   # as the cover"],
        ),
        (lambda s: s["style"].update(accent="#123"), ['+   accent: "#123"']),
        (lambda s: s["sections"][1].update(caption="Go"), ["+     caption: Go"]),
        (
            lambda s: s["sections"][0]["shape"].append({"art": "owl"}),
            ['-     shape: [heart, "star"]', '+     shape: [heart, "star", {art: owl}]'],
        ),
        (
            lambda s: s["sections"][1]["difficulty"].pop("to"),
            ["-     difficulty: {from: easy, to: hard}", "+     difficulty: {from: easy}"],
        ),
        (lambda s: s["sections"].append({"count": "4"}), ["+ ", "+   - count: 4"]),
        (lambda s: s.update(copyright="A\n\nB"), ["+ copyright: |-", "+   A", "+ ", "+   B"]),
    ],
)
def test_only_the_lines_of_the_setting_change(change, lines):
    assert sorted(lines_changed(BOOK, change)) == sorted(lines)


def test_a_section_moves_with_its_comments():
    head, rest = BOOK.split("sections:\n")
    easy, hard = rest.removesuffix("\n# The end.\n").split("\n\n")
    expected = f"{head}sections:\n{hard}\n\n{easy}\n# The end.\n"
    assert edited(BOOK, lambda s: s["sections"].reverse()) == expected
    assert edited(BOOK, lambda s: s["sections"].pop(0)) == f"{head}sections:\n{hard}\n# The end.\n"


@pytest.mark.parametrize("text", ["", "# Only a note", "---\n", "{}"])
def test_an_empty_file_gets_its_first_settings(text):
    assert text[:1] in edited(text, lambda s: s.update(title="A", sections=[{"count": "1"}]))


ANCHORED = "sections:\n  - &base {count: 2, size: 9}\n  - {<<: *base, title: B}\n  - *base\n"


def test_an_anchor_carries_no_change_to_another_section():
    assert "&base {count: 5" in edited(ANCHORED, lambda s: s["sections"][0].update(count="5"))
    assert "size: null" in edited(ANCHORED, lambda s: s["sections"][1].pop("size"))


def test_deleting_an_anchor_that_is_in_use_is_refused():
    with pytest.raises(MazeprintError, match="YAML tab"):
        edited(ANCHORED, lambda s: s["sections"].pop(0))


TEXTS = [
    *("plain", "", " padded ", "null", "~", "No", "a: b", "#1", "x #1", "- x", "!x", "*x", "&x y"),
    *("[a], {b}?", 'it\'s "so" \\', "two\nlines", "end\n", "- a\n- b # c", "\ttab", "é 🦉 שלום"),
    *("a\xa0b", "a\u2028b", "a\x85b", "---", "x" * 200, "a ?", "a, b"),
]
ODD = """\
---
title: >- # folded
  Long
  words
subtitle:
  on the next line
cover:
    blurb: |
        - one # no comment
    badges:   [ a ,   # first
        b ]
names:
- Ava
-
- {name: Ben}   # second
-   name: Cy
       # deep
    level: easy
author:
sections: {count: 2,}"""


def places(value):
    yield value
    for part in value.values() if isinstance(value, dict) else value:
        if not isinstance(part, str):
            yield from places(part)


def any_value(rng, depth=0):
    sort = rng.choice(["text", "text", "list", "group"] if depth < 2 else ["text"])
    if sort == "list":
        return [any_value(rng, 2) for _ in range(rng.randrange(4))]
    if sort == "group":
        return {key: any_value(rng, depth + 1) for key in rng.sample("abc", rng.randrange(4))}
    return rng.choice(TEXTS)


def change_at_random(settings, rng):
    """Returns whether an item of a list went, which takes its comments along."""
    place = rng.choice(list(places(settings)))
    if isinstance(place, dict):
        key = rng.choice([*place, "author", "new"])
        if rng.random() < 0.3:
            place.pop(key, None)
        else:
            place[key] = any_value(rng)
    elif place and rng.random() < 0.7:
        item = place[at := rng.randrange(len(place))]
        action = rng.choice(["copy", "move", "delete"])
        if action != "copy":
            del place[at]
        if action != "delete":
            place.insert(rng.randint(0, len(place)), deepcopy(item))
        return action == "delete"
    else:
        place.append(rng.choice([rng.choice(TEXTS), {"a": any_value(rng)}]))
    return False


@pytest.mark.parametrize("source", [BOOK, ODD, (CONFIGS / "ocean.yaml").read_text("utf-8")])
def test_any_change_is_made_and_keeps_the_comments(source):
    notes = ["# printed", "# Thick", "# for now", "# The hard", "# fold", "# first", "# deep"]
    for seed in range(15):
        rng, text, expected = Random(seed), source, [note for note in notes if note in source]
        for _ in range(4):
            settings = settings_in(text, FILE)
            has_deleted = change_at_random(settings, rng)
            text = with_settings(text, FILE, settings)
            assert settings_in(text, FILE) == settings
            kept = [note for note in expected if note in text]
            assert has_deleted or kept == expected
            expected = kept
