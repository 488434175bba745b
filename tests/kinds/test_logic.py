"""Small mazes that a rule makes hard: jumps, no left turn and a sequence of signs."""

import copy
import json
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import yaml
from support import cell_positions, pixels_of
from support.logic import MOVES, RULES, assert_is_a_good_puzzle, neighbours, shortest_walks
from support.overprint import BLACK, WHITE, Overprint, findings

from mazeprint.config.difficulty import LEVELS
from mazeprint.support.files import bundled, bundled_names

AT_HARD = {"jumps": 18, "no-left-turn": 35, "sequence": 22}  # Moves, at the least.
ANOTHER_ANSWER = {"unsolvable", "second way", "wrong answer"}
ALL = {"logic": list(RULES), "difficulty": "beginner"}


def words_in(language):
    return yaml.safe_load(bundled("languages", f"{language}.yaml").read_text("utf-8"))


def one(build, rule, **settings):
    built = build({"logic": rule, "difficulty": "easy"}, front=[], seed="1", **settings)
    assert built.findings == []
    return built, built.mazes[0], [complex(*xy) for xy in built.mazes[0]["cells"]]


def answers_of(maze):
    return [[cell for cell, _ in walk] for walk in shortest_walks(maze)]


def assert_levels_are_earned(built):
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        moves, choices = assert_is_a_good_puzzle(maze)
        fewest, most = MOVES[puzzle["kind"]][LEVELS.index(puzzle["level"])]
        assert fewest <= moves == puzzle["logic"]["moves"] <= most
        if puzzle["level"] == "hard":
            assert moves >= AT_HARD[puzzle["kind"]] and choices >= 5


def test_a_list_takes_turns_however_it_is_spelt_and_is_stored_by_its_rules(build):
    built = build(ALL | {"logic": ["Jumps", "no left turn", "SEQUENCE", "no_left_turn"]}, front=[])
    assert [puzzle["kind"] for puzzle in built.puzzles] == [*RULES, "no-left-turn"]
    jumps, town, sequence, _ = built.mazes
    assert len(jumps["rules"]["jumps"]) == len(jumps["cells"])
    assert town["rules"] == {"no_left_turn": True}
    assert sorted(sequence["rules"]["sequence"]["order"]) == ["circle", "square", "triangle"]
    assert len(sequence["rules"]["sequence"]["signs"]) == len(sequence["passages"])
    points = [complex(*xy) for xy in town["cells"]]
    for cell, beside in neighbours(town).items():
        ways = [points[other] - points[cell] for other, _ in beside]
        assert (len(ways) == 1) == (cell in town["entrances"] + town["exits"])
        assert len(ways) != 2 or (ways[0] / ways[1]).real == 0, "it is no crossing or bend"
    assert_levels_are_earned(built)
    assert built.findings == []
    assert "This is the shortest way." in built.text(built.puzzles[0]["solution"]["page"])
    assert sum(p["rejected"].get("too few or too many moves", 0) for p in built.puzzles) > 0


@pytest.mark.long
@pytest.mark.parametrize("rule", RULES)
def test_a_ramp_rises_through_puzzles_that_have_one_answer_and_need_their_rule(build, rule):
    ramp = {"from": "beginner", "to": "expert"}
    built = build({"logic": rule, "count": 25, "difficulty": ramp}, front=[], seed="ramp")
    assert_levels_are_earned(built)
    moves = [puzzle["logic"]["moves"] for puzzle in built.puzzles]
    assert moves == sorted(moves) and moves[-1] >= 6 * moves[0]
    assert [p["level"] for p in built.puzzles] == [LEVELS[(n + 3) // 6] for n in range(25)]
    assert built.report["warnings"] == [] and built.findings == []


def test_at_hard_each_has_its_moves_and_choices(build):
    built = build(ALL | {"difficulty": "hard"}, front=[], seed="1", solutions="none")
    assert {puzzle["level"] for puzzle in built.puzzles} == {"hard"}
    assert_levels_are_earned(built)


def test_check_reads_the_numbers_that_are_printed(build, here):
    built, maze, points = one(build, "jumps")
    (puzzle,), numbers, start = built.puzzles, maze["rules"]["jumps"], maze["entrances"][0]
    other = next(n for n, number in enumerate(numbers) if number not in (0, numbers[start]))
    middles = cell_positions(puzzle, maze)
    with pypdfium2.PdfDocument(built.pdf) as pdf:
        page = pdf[0]
        texts = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
        at = [np.reshape(text.get_bounds(), (2, 2)).mean(axis=0) for text in texts]
        for own, there in (start, other), (other, start):  # The two change places.
            text = texts[np.linalg.norm(at - middles[own], axis=1).argmin()]
            text.transform(pypdfium2.PdfMatrix().translate(*(middles[there] - middles[own])))
        page.gen_content()
        pdf.save(here / "swapped.pdf")
    numbers[start], numbers[other] = numbers[other], numbers[start]
    assert answers_of(maze) != [maze["solution"]]
    assert findings(here / "swapped.pdf", puzzle) & ANOTHER_ANSWER

    for color, width in (WHITE, 0.5), (WHITE, 0.1), (BLACK, 0.05):
        covered = Overprint(built)
        covered.stroke(points[other] - 0.25, points[other] + 0.25, color, width)
        assert covered.findings(here) == {"wrong text"}
    key, landing = Overprint(built), points[maze["solution"][2]]
    key.stroke(landing - 0.25, landing + 0.25, BLACK, 0.4, on="solution")
    assert key.findings(here) == {"broken key"}


def test_check_reads_the_streets_that_are_printed(build, here):
    built, maze, points = one(build, "no-left-turn")
    first, second = (points[cell] for cell in maze["solution"][3:5])
    way = (second - first) / abs(second - first)
    barred, middle = Overprint(built), first + way / 2
    barred.stroke(middle - 0.25j * way, middle + 0.25j * way, BLACK, 0.03)
    assert barred.findings(here) & ANOTHER_ANSWER

    def with_street(pair):
        return maze | {"passages": [*maze["passages"], list(pair)]}

    pairs = [
        (a, b) for a in range(len(points)) for b in range(a) if abs(points[a] - points[b]) == 1
    ]
    missing = (pair for pair in pairs if sorted(pair) not in maze["passages"])
    a, b = next(pair for pair in missing if answers_of(with_street(pair)) != [maze["solution"]])
    opened = Overprint(built)
    opened.stroke(points[a], points[b], WHITE, 0.4)
    assert opened.findings(here) & ANOTHER_ANSWER

    key = Overprint(built)
    key.stroke(middle - 0.25j * way, middle + 0.25j * way, WHITE, 0.1, on="solution")
    assert key.findings(here) == {"broken key"}


def test_check_reads_the_signs_and_the_order_that_are_printed(build, here):
    built, maze, points = one(build, "sequence")
    order = maze["rules"]["sequence"]["order"]
    step = order.index("circle")
    pair, changed = maze["solution"][step : step + 2], copy.deepcopy(maze)
    changed["rules"]["sequence"]["signs"][maze["passages"].index(sorted(pair))] = "square"
    assert answers_of(changed) != [maze["solution"]]
    middle = (points[pair[0]] + points[pair[1]]) / 2
    squared, erased, reordered = Overprint(built), Overprint(built), Overprint(built)
    squared.stroke(middle - 0.16, middle + 0.16, BLACK, 0.32)
    assert squared.findings(here) & ANOTHER_ANSWER
    erased.stroke(middle - 0.18, middle + 0.18, WHITE, 0.36)
    assert erased.findings(here) == {"missing sign"}
    legend = reordered.puzzle["legend"]
    assert reordered.findings(here, legend=[*legend[-2::-1], legend[-1]]) & ANOTHER_ANSWER


def test_a_listed_key_gives_arrows_and_is_checked(build):
    built = build(ALL, front=[], solutions={"form": "list"})
    assert built.findings == []
    for puzzle in built.puzzles:
        answer = puzzle["listed"]["answer"]
        assert sum(map(answer.count, "↑→↓←")) == puzzle["logic"]["moves"]
    first, second, _ = built.puzzles
    first["listed"]["box"] = second["listed"]["box"]
    (built.folder / "report.json").write_text(json.dumps(built.report))
    assert [finding.name for finding in built.findings] == ["broken key"]


def test_a_worksheet_gives_each_maze_its_own_rule_in_pure_black(build):
    built = build(ALL | {"per_page": 4}, template="worksheet")
    words = words_in("en")
    assert all(built.text(1).count(words[rule.replace("-", "_")]) == 1 for rule in RULES)
    pixels = pixels_of(built.pdf, 1, 4)[..., 0]
    is_grey = (pixels > 20) & (pixels < 250)
    patches = is_grey[:-4, :-4] & is_grey[4:, 4:] & is_grey[2:-2, 2:-2] & is_grey[4:, :-4]
    assert patches.mean() < 0.002 and built.findings == []


def test_streets_keep_their_vehicle_in_a_theme_and_the_others_take_its_stories(build):
    built = build(ALL, theme="ocean", front=[], solutions="none")
    assert [bool(puzzle["caption"]) for puzzle in built.puzzles] == [True] * 3


def test_a_grid_too_small_for_its_level_prints_the_one_that_it_earns(build):
    built = build({"logic": "jumps", "size": "4x5", "difficulty": "expert"}, front=[])
    assert (built.puzzles[0]["level"], built.puzzles[0]["logic"]["size"]) == ("easy", [4, 5])
    assert 'it is "easy", not "expert", since 4x5' in built.report["warnings"][0]


@pytest.mark.long
@pytest.mark.parametrize("size", ["3x4", "4x3", "3x10", "10x3", "10x10"])
def test_the_limits_of_size_hold_a_puzzle_at_both_ends(build, size):
    sections = (ALL | {"size": size, "difficulty": level} for level in ("beginner", "expert"))
    built = build(*sections, front=[], seed="1")
    assert_levels_are_earned(built)
    assert built.findings == []


@pytest.mark.long
def test_a_small_slot_gets_a_smaller_grid_and_an_honest_level(build):
    built = build(ALL | {"per_page": 4, "difficulty": "expert"}, page="6x9in", front=[], seed="1")
    assert_levels_are_earned(built)
    assert "its page holds only" in str(built.report["warnings"]) and built.findings == []


@pytest.mark.long
def test_a_printed_book_with_a_cover_a_lock_and_a_second_volume(build, cli):
    section = {"logic": list(RULES), "count": 24, "difficulty": "easy"}
    config = {"title": "Logic", "printer": "kdp", "page": "6x9in", "cover": {}, "seed": "1"}
    config |= {"solutions": {"show": ["dead-ends", "splits"]}, "sections": [section]}
    first = build(yaml.safe_dump(config | {"output": {"formats": ["pdf", "json", "svg"]}}))
    assert first.report["cover"] and first.findings == []
    assert cli("lock", "book.yaml")[0] == 0
    Path("book.lock.json").rename("first.lock.json")
    second = build(section, seed="1", front=[], avoid=["first.lock.json"])
    known = [(maze["rules"], maze["passages"]) for maze in first.mazes]
    assert not any((maze["rules"], maze["passages"]) in known for maze in second.mazes)


@pytest.mark.parametrize("language", bundled_names("languages"))
def test_every_language_has_its_own_words(language):
    own, english = words_in(language), words_in("en")
    for label in "jumps", "no_left_turn", "sequence", "landings":
        assert (own[label] == english[label]) == (language == "en")


@pytest.mark.long
@pytest.mark.parametrize("language", bundled_names("languages"))
def test_every_language_prints_each_rule_in_large_type(build, language):
    built = build(ALL, language=language, template="large-print", front=["how-to"])
    for puzzle in built.puzzles:
        rule = words_in(language)[puzzle["kind"].replace("-", "_")]
        assert " ".join(rule.split()) in built.text(puzzle["puzzle"]["page"])
    assert built.findings == []


def test_the_flag_takes_a_list(cli):
    flags = "--logic", "jumps,sequence", "--difficulty", "beginner"
    assert cli("maze", *flags, "-o", "two.json")[0] == 0
    mazes = json.loads(Path("two.json").read_bytes())["mazes"]
    assert [list(maze["rules"]) for maze in mazes] == [["jumps"], ["sequence"]]


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"logic": "jump"}, 'Did you mean "jumps"?'),
        ({"logic": True}, "jumps, no-left-turn, sequence"),
        ({"shape": "cat", "loops": 0.2}, 'Remove "shape", "loops"'),
        ({"grid": "hex", "exits": 2}, 'Remove "grid", "exits"'),
        ({"difficulty": 20}, '"logic" takes a level'),
        ({"size": "30x5"}, 'Use "size: 10x5"'),
        ({"size": 3}, 'Use "size: 3x4"'),
        ({"road": True}, '"road" and "logic" do not work together'),
    ],
)
def test_what_a_logic_maze_cannot_have_is_refused_by_name(refusal, section, words):
    assert words in refusal({"logic": "jumps", **section})
