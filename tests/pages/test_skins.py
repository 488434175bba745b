"""A skin draws a maze as a place, and never changes it."""

import json
from itertools import cycle, pairwise
from pathlib import Path

import pytest
from support.overprint import BLACK, WHITE, Overprint

import mazeprint
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.support.files import bundled, bundled_names

SETTINGS = {"front": [], "solutions": {"per_page": 1}}
GRIDS = "square", "hex", "triangle", "contour", "organic"
CASES = list(zip(bundled_names("skins"), cycle(GRIDS), cycle(["circle", "rectangle", "heart"])))
CHILDRENS = [name for name in bundled_names("themes") if name not in ("botanical", "art-deco")]


def orders(config):
    return prepare_orders(mazeprint.load(config)).order_list.orders


def skins(config):
    return [order.skin and order.skin.name for order in orders(config)]


@pytest.mark.parametrize(("skin", "grid", "shape"), CASES)
def test_a_skin_passes_the_check_with_the_passages_of_the_bare_maze(build, skin, grid, shape):
    section = {"grid": grid, "shape": shape, "size": 7}
    sections = section, section | {"style": {"ink": "black"}}
    bare, built = (build(*sections, style={"skin": s}, **SETTINGS) for s in ("none", skin))
    assert [puzzle["skin"] for puzzle in built.puzzles] == [skin, skin]
    for before, after in zip(bare.mazes, built.mazes, strict=True):
        assert (before["cells"], before["passages"]) == (after["cells"], after["passages"])
    assert not built.findings


@pytest.mark.long
@pytest.mark.parametrize("ink", ["color", "black"])
@pytest.mark.parametrize("skin", bundled_names("skins"))
def test_a_skin_works_with_gates_trails_rules_and_bridges(build, skin, ink):
    sections = [
        {"entrances": 3, "size": 8},
        {"trail": "MOLE", "size": 8},
        {"hazards": True, "collect": True, "size": 8},
        {"padlocks": 2, "portals": 1, "size": 9},
        {"one_way": True, "size": 8},
    ]
    if skin not in ("hedge", "stone", "ice"):
        sections.append({"weave": 0.8, "size": 8})
    built = build(*sections, style={"skin": skin, "ink": ink}, **SETTINGS)
    assert {puzzle["skin"] for puzzle in built.puzzles} == {skin}
    assert not built.findings


@pytest.mark.parametrize("skin", ["hedge", "burrow"])
def test_the_check_finds_a_way_that_is_shut_or_opened(build, here, skin):
    built = build({"size": 6, "style": {"skin": skin}}, **SETTINGS)
    maze = built.mazes[0]
    cells = [complex(*cell) for cell in maze["cells"]]
    joined = {frozenset(passage[:2]) for passage in maze["passages"]}

    def spoiled(a, b, color, width):
        page = Overprint(built)
        # The drawing's box reaches beyond the cells by as much on every side.
        corner = (page.columns - 6) / 2 * (1 + 1j)
        page.stroke(corner + a, corner + b, color, width)
        return page.findings(here)

    a, b = (cells[n] for n in list(pairwise(maze["solution"]))[3])
    middle, across = (a + b) / 2, (b - a) * 0.55j
    assert "unsolvable" in spoiled(middle - across, middle + across, BLACK, 0.1)
    a, b = next(
        (cells[m], cells[n])
        for m in maze["solution"]
        for n in maze["solution"]
        if abs(abs(cells[m] - cells[n]) - 1) < 0.01 and frozenset((m, n)) not in joined
    )
    assert spoiled(a, b, WHITE, 0.5) & {"second way", "missing wall"}


def test_a_skin_keeps_the_corridor_that_was_promised(build):
    built = build({"size": "fill"}, template="kids", style={"skin": "hedge"}, **SETTINGS)
    assert built.puzzles[0]["corridor_mm"] >= 12 * 1.5


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"shape": {"art": "owl"}}, 'would hide the picture of "art"'),
        ({"grid": "tiles"}, "needs walls"),
        ({"logic": "jumps"}, 'does not work with "logic"'),
        ({"terraces": "castle"}, 'does not work with "terraces"'),
        ({"style": {"skin": "hedge", "ways": "paths"}}, 'is drawn with walls. Remove "ways"'),
    ],
)
def test_what_a_skin_cannot_draw_is_refused_by_name(refusal, section, cause):
    assert f'skin: "hedge" {cause}' in refusal({"style": {"skin": "hedge"}} | section)


def test_the_books_skin_is_for_the_sections_that_can_take_it(refusal):
    sections = [{}, {"logic": "jumps"}, {"style": {"skin": "none"}}, {"style": {"skin": "burrow"}}]
    config = {"style": {"skin": "hedge"}, "sections": sections}
    assert skins(config) == ["hedge", None, None, "burrow"]
    assert "logic" in refusal({"logic": "jumps"}, style={"skin": "hedge"})


def test_a_skins_pictures_give_way_to_the_users_and_to_signs():
    sections = [{}, {"pictures": "none"}, {"pictures": {"start": "cat"}}, {"collect": "carrot"}]
    found = [order.pictures for order in orders({"style": {"skin": "hedge"}, "sections": sections})]
    assert found == [("rabbit", "carrot"), (None, None), ("cat", None), (None, None)]


def test_a_copy_of_a_skin_draws_the_same_page(build, here):
    (here / "mine.yaml").write_bytes(bundled("skins", "hedge.yaml").read_bytes())
    built, copied = (
        build({"size": 5}, style={"skin": skin}, **SETTINGS) for skin in ("hedge", "mine.yaml")
    )
    assert copied.puzzles[0]["skin"] == "mine.yaml"
    assert copied.pdf.read_bytes() == built.pdf.read_bytes()


@pytest.mark.parametrize(
    ("floor", "edge", "cause"),
    [("navy", "black", "too dark for a pencil"), ("white", "yellow", "too pale for an edge")],
)
def test_a_skin_whose_ways_would_not_show_is_refused(refusal, here, floor, edge, cause):
    colors = f"{{floor: {floor}, edge: {edge}, body: green, shade: green, details: red}}"
    (here / "mine.yaml").write_text(f"form: hedge\ncolors: {colors}\n")
    message = refusal({}, style={"skin": "mine.yaml"})
    assert "mine.yaml:2" in message and cause in message


def themed(theme, **section):
    ramp = {"count": 40, "difficulty": {"from": "beginner", "to": "expert"}}
    return {"template": "kids", "theme": theme, "sections": [ramp | section]}


@pytest.mark.long
@pytest.mark.parametrize("theme", CHILDRENS)
def test_a_third_of_a_childrens_book_is_places(theme):
    places = [order for order in orders(themed(theme)) if order.skin or order.kind == "terraces"]
    assert len(places) >= 14


def test_a_section_that_writes_no_terraces_keeps_its_skins(theme_file):
    own = orders({"theme": "mine.yaml", "sections": [{"count": 4, "terraces": False}]})
    assert {order.caption for order in own} == {"Plain", "Hedge"}


def test_a_story_cannot_have_terraces_in_a_word(refusal, here):
    (here / "mine.yaml").write_text("stories: [{shape: {text: HI}, terraces: castle}]")
    assert 'cannot fill "text"' in refusal({}, theme="mine.yaml")


def test_the_summary_says_that_a_skin_has_cost_a_level(cli, here):
    sections = [{"difficulty": "expert", "style": {"skin": skin}} for skin in ("hedge", "none")]
    config = {"template": "kids", "sections": sections, "output": {"formats": ["pdf"]}}
    (here / "book.yaml").write_text(json.dumps(config))
    assert 'not "expert": with "skin"' in "".join(cli("build", "book.yaml")[1:])


@pytest.mark.parametrize("section", [{"style": {"skin": "none"}}, {"shape": "heart"}])
def test_a_section_that_rules_places_out_gets_none_nor_their_captions(theme_file, section):
    own = orders(themed("mine.yaml", count=6, **section))
    assert {(order.caption, order.skin, order.kind) for order in own} == {("Plain", None, "maze")}


@pytest.fixture
def theme_file(here):
    stories = [
        {"shape": "rectangle", "caption": "Plain"},
        {"shape": "rectangle", "skin": "hedge", "caption": "Hedge"},
        {"shape": "rectangle", "terraces": "temple", "caption": "Stairs"},
    ]
    (here / "mine.yaml").write_text(json.dumps({"stories": stories}))


def write_book(**section):
    section = {"count": 3, "difficulty": "easy"} | section
    Path("book.yaml").write_text(json.dumps({"theme": "mine.yaml", "sections": [section]}))


def places():
    return [(o.caption, o.skin and o.skin.name, o.picks.kind) for o in orders("book.yaml")]


@pytest.fixture
def locked(theme_file, cli):
    write_book()
    before = places()
    assert cli("lock", "book.yaml")[0] == 0
    return before


def test_a_locked_maze_stays_the_place_that_it_was(locked, cli):
    stairs = "Stairs", None, ("terraces", "temple")
    assert set(locked) == {("Plain", None, None), ("Hedge", "hedge", None), stairs}
    assert places() == locked and all(order.is_locked for order in orders("book.yaml"))
    assert cli("build", "book.yaml")[0] == cli("check", "output/book")[0] == 0


def test_a_new_skin_takes_the_old_ones_caption_away_and_says_what_it_cannot_change(locked):
    write_book(style={"skin": "stone"})
    assert {place[:2] for place in places()} == {("Plain", "stone"), ("Stairs", None)}
    (warning,) = prepare_orders(mazeprint.load("book.yaml")).order_list.warnings
    number = [caption for caption, *_ in locked].index("Stairs") + 1
    assert f"reroll: [{number}]" in str(warning)
    write_book(style={"skin": "stone"}, reroll=[number])
    assert {skin for _, skin, _ in places()} == {"stone"}


def test_locked_terraces_follow_the_look_in_the_users_theme_and_refuse_a_trail(locked):
    Path("mine.yaml").write_text(Path("mine.yaml").read_text().replace("temple", "ice"))
    assert ("Stairs", None, ("terraces", "ice")) in places()
    write_book(trail="CAT")
    with pytest.raises(mazeprint.MazeprintError, match='"terraces", which cannot have this') as no:
        places()
    write_book(trail="CAT", reroll=int(str(no.value).split("reroll: ")[1][0]))
    assert not any(kind for *_, kind in places())
