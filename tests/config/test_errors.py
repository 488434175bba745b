import json

import pytest

import mazeprint


def test_every_mistake_is_reported_at_once_with_its_line(refusal):
    lines = refusal(
        "titel: Mazes\n"
        "page: leter\n"
        "sections:\n"
        "  - count: many\n"
        "    shape: [star, hart]\n"
        "    dificulty: easy\n"
        "    require: {decision: 3}\n"
    ).split("\n")
    expected = [
        (1, 'Did you mean "title"?'),
        (2, 'Did you mean "letter"?'),
        (4, '"many" is no number'),
        (5, 'Did you mean "heart"?'),
        (6, 'Did you mean "difficulty"?'),
        (7, 'Did you mean "decisions"?'),
    ]
    for line, (number, words) in zip(lines, expected, strict=True):
        assert f"book.yaml:{number}: " in line
        assert words in line


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", '"sections" is missing'),
        ("sections: []", "the list is empty"),
        ("count: 5\nsections: [{}]", 'belongs under "sections"'),
        ("sections: [{count:5}]", "space after the colon"),
        ("title: Maze #1\nsections: [{}]", ':1: title: a "#" starts a comment'),
        ("style:\n  color: #ff0000\nsections: [{}]", ':2: color: a "#"'),
        ("title: Mazes: Vol 1\nsections: [{}]", "holds a colon in quotes"),
        ("sections:\n\t- count: 1", "spaces in place of tabs"),
        ("title: A\nTitle: B\nsections: [{}]", ':2: "title" is already set on line 1'),
        ("style: {color: ivory}\nsections: [{}]", "too pale"),
        ("sections: [{size: 1x1}]", "too small"),
        ("sections: [{count: 0}]", "out of range"),
        ("sections: [{count: 1.000}]", "two ways"),
        ("sections: [{per_page: 3}]", "1, 2, 4, 6"),
        ("sections: [{size: 3x3, entrances: 20}]", "entrances: the outline has room for"),
        ("sections: [{size: 3, shape: star}]", "too thin for a corridor. Use"),
        ("sections: [{size: 8, require: {decisions: 500}}]", "cannot reach 500"),
        ("sections: [{size: 6, require: {decisions: 20}}]", "decisions 20 was not reached"),
        ("sections: [{size: 2, count: 9}]", "repeat themselves"),
        ("sections: [{file: nowhere.txt}]", 'no file "nowhere.txt"'),
        ("sections: [{}]\noutput: {formats: [txt]}", "only tile mazes"),
        ("page: {size: a5, margin: 200mm}\nsections: [{}]", ":1: margins of 200mm leave no room"),
        ("sections: [{count: [1, 2]}]", "count: this takes one value, and not a list"),
        ("sections: [{difficulty: [easy, hard]}]", "one value, and not a list"),
        ("paper: A4\nsections: [{}]", 'Did you mean "page"?'),
        ("printer: {paper: A4}\nsections: [{}]", 'write "page: a4"'),
        ("sections: [{shape: A}]", "write {text: A}"),
        ("sections: [{shape: Zoltan}]", '"Zoltan" is no built-in shape. For its letters'),
        ("title: *Wow* mazes\nsections: [{}]", "starts with ! * & % @ or ` in quotes"),
        ("isbn: 979-0-2600-0043-8\nsections: [{}]", "for sheet music"),
        ("title: 迷路\nsections: [{}]", ":1: no font has the character U+8FF7"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_nothing(refusal, here, text, words):
    message = refusal(text)
    assert words in message
    assert "book.yaml:" in message
    assert "\n" not in message
    assert [path.name for path in here.iterdir()] == ["book.yaml"]


@pytest.mark.parametrize(
    ("config", "keys"),
    [
        ({"sections": [{}, {"count": "many"}]}, ("sections", 1, "count")),
        ({"sections": [{}, {"size": 3, "shape": "star"}]}, ("sections", 1, "size")),
        ({"sections": [{"size": 2, "trail": "AAAA"}]}, ("sections", 0, "trail")),
        ({"sections": [{"shape": "bad.txt"}]}, ("sections", 0, "shape")),
        ({"sections": [{"shape": "bad.png"}]}, ("sections", 0, "shape")),
        ({"sections": [{"file": "bad.txt"}]}, ("sections", 0, "file")),
        ({"sections": [{"pictures": {"start": "bad.png"}}]}, ("sections", 0, "pictures")),
        ({"sections": [{}], "names": ["Ava", "bad.txt"]}, ("names", 1)),
        ({"sections": [{}], "style": {"fonts": "bad.png"}}, ("style", "fonts")),
        ({"sections": [{}], "printer": "kdp"}, ("printer",)),
    ],
)
def test_a_problem_carries_the_path_of_its_key(here, config, keys):
    for name in "bad.txt", "bad.png":
        (here / name).write_text("")
    (here / "a.yaml").write_text(json.dumps(config))
    for source in config, "a.yaml":
        with pytest.raises(mazeprint.MazeprintError) as caught:
            mazeprint.build(source)
        assert [problem.keys for problem in caught.value.problems] == [keys]


def test_a_missing_file_suggests_a_near_one(refusal, here):
    (here / "heart.txt").write_text("")
    assert 'Did you mean "heart.txt"?' in refusal({"file": "hart.txt"})
    assert "Paths start from" in refusal({"file": "other.png"})


@pytest.mark.parametrize("title", ["!Wow mazes", "!Wow", "! Look out", "!!Wow mazes"])
def test_text_that_starts_like_a_yaml_tag_is_kept_as_typed(here, title):
    (here / "a.yaml").write_text(f"title: {title}\nauthor: !!str 7\nsections: [{{}}]")
    config = mazeprint.load("a.yaml").config
    assert (config.title, config.author) == (title, "7")


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("title: &more fun", ['"&more"']),
        ("title: &a Fun\nsubtitle: *a", []),
        ("names:\n  - Ava #2\n  - Jo # new this year", ['"#2"']),
    ],
)
def test_text_that_yaml_drops_is_warned_of(here, text, lost):
    (here / "a.yaml").write_text(f"{text}\nsections: [{{}}]")
    assert [w.message.split()[2].rstrip(".") for w in mazeprint.load("a.yaml").warnings] == lost


def test_an_isbn_may_have_any_hyphen():
    isbn = "978\u20110\u2011306\u201140615\u20117"
    assert mazeprint.load({"isbn": isbn, "sections": [{}]}).config.isbn == "978-0-306-40615-7"


def test_a_small_card_with_pictures_builds(build):
    section = {"size": 4, "pictures": {"start": "mouse", "finish": "cheese"}}
    assert build(section, template="card", page="3x3in").findings == []
