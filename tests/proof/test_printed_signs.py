"""`check` solves a maze with rules from its page. Each test spoils the print alone."""

from dataclasses import replace
from itertools import pairwise

import pytest
from support.overprint import BLACK, WHITE, Overprint
from support.rules import graph

from mazeprint.drawing.items import TextLine
from mazeprint.kinds.hazards import HazardsKind
from mazeprint.kinds.one_way import Arrow, OneWayKind
from mazeprint.kinds.padlocks import PadlocksKind
from mazeprint.kinds.portals import PortalsKind
from mazeprint.kinds.rules.draw import PictureSign
from mazeprint.output import formats

SETTINGS = {"front": [], "solutions": {"per_page": 1}}


@pytest.fixture
def one(build):
    return lambda **section: build({"size": 8} | section, **SETTINGS)


def names(built):
    return {finding.name for finding in built.findings}


def covered(built, cells, here, on="puzzle"):
    """What is found once these cells are painted white."""
    page = Overprint(built)
    for cell in cells:
        middle = complex(*built.mazes[0]["cells"][cell])
        page.stroke(middle - 0.42, middle + 0.42, WHITE, 0.84, on)
    return page.findings(here)


def with_signs_changed(monkeypatch, kind, change):
    monkeypatch.setattr(
        kind, "signs", lambda self, maze, signs=kind.signs: change(signs(self, maze))
    )


def test_a_covered_hazard_opens_a_second_way(one, here):
    built = one(hazards="shark")
    assert covered(built, [], here) == set()
    assert covered(built, built.mazes[0]["rules"]["hazards"][:1], here) == {"second way"}


def test_covered_things_leave_more_than_one_answer(one, here):
    built = one(collect="star")
    each = [covered(built, [cell], here) for cell in built.mazes[0]["rules"]["collect"]]
    assert {"second way"} in each and all(each)


def test_a_hazard_that_is_printed_as_a_thing_to_collect_is_found(one, monkeypatch):
    def first_as_a_shell(signs):
        return [(PictureSign("collect", "shell"), signs[0][1]), *signs[1:]]

    assert names(one(hazards="shark", collect="shell")) == set()
    with_signs_changed(monkeypatch, HazardsKind, first_as_a_shell)
    assert names(one(hazards="shark", collect="shell")) & {"unsolvable", "wrong answer"}


def test_a_covered_padlock_gives_another_answer_and_a_covered_key_none(one, here):
    built = one(padlocks=1)
    (pair,) = built.mazes[0]["rules"]["padlocks"]
    assert covered(built, [pair["padlock"]], here) == {"wrong answer"}
    assert covered(built, [pair["key"]], here) == {"unsolvable"}


def test_keys_that_have_changed_places_are_found(one, monkeypatch):
    def swapped(signs):
        (first, here), lock, (second, there), *rest = signs
        return [(first, there), lock, (second, here), *rest]

    with_signs_changed(monkeypatch, PadlocksKind, swapped)
    assert names(one(padlocks=2)) & {"unsolvable", "wrong answer"}


def test_any_one_arrow_that_is_turned_round_is_found(one, monkeypatch):
    found = []
    for place in range(4):

        def turned(signs, place=place):
            (arrow, at) = signs[place]
            return [*signs[:place], (Arrow(-arrow.heading), at), *signs[place + 1 :]]

        with monkeypatch.context() as patch:
            with_signs_changed(patch, OneWayKind, turned)
            found.append(names(one(one_way=True, size=7)))
    assert all(found) and {"unsolvable"} in found and {"wrong answer"} in found


def test_a_portal_with_another_letter_leads_nowhere(one, monkeypatch):
    def misprinted(signs):
        return [(replace(signs[0][0], letter="B"), signs[0][1]), *signs[1:]]

    with_signs_changed(monkeypatch, PortalsKind, misprinted)
    assert names(one(portals=1)) & {"unsolvable"}


def test_a_letter_that_is_in_the_file_but_covered_is_not_read(one, here):
    built = one(portals=1)
    page, middle = (
        Overprint(built),
        complex(*built.mazes[0]["cells"][built.mazes[0]["rules"]["portals"][0][0]]),
    )
    page.stroke(middle - 0.16, middle + 0.16, WHITE, 0.32)
    assert "unsolvable" in page.findings(here)


@pytest.mark.parametrize("section", [{"hazards": True}, {"portals": 1}], ids=["loops", "pieces"])
def test_any_gap_in_a_wall_and_any_blocked_passage_is_found(one, here, section):
    built = one(**section)
    maze = built.mazes[0]
    cells, links = [complex(*xy) for xy in maze["cells"]], graph(maze)
    walls = [
        (a, b)
        for n, a in enumerate(cells)
        for m, b in enumerate(cells)
        if b - a == 1 and m not in links[n]
    ]
    for first, second in walls[:: len(walls) // 3]:
        page = Overprint(built)
        page.stroke(first + 0.42, second - 0.42, WHITE, 0.5)
        assert page.findings(here) & {"second way", "missing wall"}
    first, second = (cells[cell] for cell in maze["solution"][1:3])
    page, across = Overprint(built), 0.5j * (second - first)
    page.stroke((first + second) / 2 - across, (first + second) / 2 + across, BLACK, 0.1)
    assert "unsolvable" in page.findings(here)


def test_a_key_that_does_not_fetch_its_key_is_broken(one, here):
    built = one(padlocks=1)
    maze, page = built.mazes[0], Overprint(built)
    (key,) = (pair["key"] for pair in maze["rules"]["padlocks"])
    ends = next(pair for pair in pairwise(maze["solution"]) if pair[1] == key)
    page.stroke(*(complex(*maze["cells"][cell]) for cell in ends), WHITE, 0.84, "solution")
    assert page.findings(here) == {"broken key"}


def test_a_rule_that_is_not_printed_or_a_wrong_arrow_in_the_list_is_found(build, monkeypatch):
    def with_text(change, write=formats.write_pdf):
        def spoilt(whole, *others):
            for page in whole.pages:
                page.items[:] = [
                    replace(item, text=change(item.text)) if isinstance(item, TextLine) else item
                    for item in page.items
                ]
            write(whole, *others)

        monkeypatch.setattr(formats, "write_pdf", spoilt)
        section = {"padlocks": 1, "size": 7, "grid": "hex"}
        return names(build(section, template="worksheet", solutions={"form": "list"}))

    assert with_text(str) == set()
    assert with_text(lambda text: text.replace("before", "after")) == {"wrong text"}
    assert with_text(lambda text: text.translate(str.maketrans("→↘↙←", "↘↙←↖"))) == {"broken key"}
