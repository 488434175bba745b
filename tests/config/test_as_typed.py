import pytest

import mazeprint

MM = 72 / 25.4


@pytest.fixture
def load(here):
    def run(text):
        (here / "a.yaml").write_bytes(text.encode())
        return mazeprint.load("a.yaml").config

    return run


@pytest.mark.parametrize("size", ["20x30", "20 x 30", "20X30", "20×30", "20 by 30"])
def test_sizes(load, size):
    assert load(f"sections:\n- size: {size}").sections[0].size == (20, 30)


@pytest.mark.parametrize("length", ["8.5mm", "8,5 mm", "0.85 CM", "8.5\xa0mm"])
def test_lengths(load, length):
    assert load(f"sections:\n- corridor: {length}").sections[0].corridor == pytest.approx(8.5 * MM)


@pytest.mark.parametrize("page", ["A4", "din a4", "210 x 297 mm", "21x29,7cm", "{Size: A4}"])
def test_pages(load, page):
    assert load(f"page: {page}\nsections: [{{}}]").page.sides == pytest.approx((210 * MM, 297 * MM))


@pytest.mark.parametrize("title", ["1984", "No", "010", "1.10", "2026-12-25", "True"])
def test_a_title_stays_as_typed(load, title):
    assert load(f"title: {title}\nsections: [{{}}]").title == title


def test_case_spacing_and_line_endings_do_not_matter(load):
    typed = "\ufeffSections:\r\n\xa0 - Difficulty:\xa0Hard.\r\n    per-page: 2\r\n    caption:\r\n"
    assert load(typed) == load("sections: [{difficulty: hard, per_page: 2}]")


def test_anchors_and_merge_keys_work(load):
    config = load("sections:\n- &base {count: 3, shape: heart}\n- {<<: *base, count: 4}\n- *base")
    assert [(s.count, s.shape[0].value) for s in config.sections] == [
        (3, "heart"),
        (4, "heart"),
        (3, "heart"),
    ]


def bomb(item):
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {item.format(', '.join([f'*a{n}'] * 9))}\n" for n in range(9)
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (bomb("[{}]"), "100,000 values"),
        (bomb("{{<<: [{}]}}"), "100,000 values"),
        ("sections: &loop [*loop]", "inside its own anchor"),
        ("sections: " + "[" * 5000, "nested more than 20"),
        ("#" * 1_000_001, "limit of 1 MB"),
        ("sections: [{size: 700}]", "400,000 cells"),
        ("sections: [{size: 400, shape: heart}]", "90,000 cells"),
        ("sections: [{size: 200, loops: 0.1}]", "20,000 cells"),
        ("sections: [{difficulty: 199}]", "199 is over the limit"),
        ("sections: [{count: 5000}, {}]", "limit of 5,000"),
        ("sections: [{count: 4000, size: 50}]\noutput: {formats: pdf}", "in one book"),
        ("sections: [{count: 500, size: 50}]", "stored as JSON"),
        (f"names: {list(range(1001))}\nsections: [{{}}]", "1,000 names"),
        ("page: a0\nsections: [{}]\noutput: {dpi: 600}", "megapixels"),
    ],
    ids=lambda value: value[:30],
)
def test_past_a_limit_the_build_is_refused(refusal, text, words):
    assert words in refusal(text)


def test_the_first_of_several_merged_anchors_wins_and_blank_items_are_skipped(load):
    text = "sections:\n- &a {count: 2}\n-\n- &b {count: 3, size: 9}\n- {<<: [*a, *b], title: ~}"
    last = load(text).sections[2]
    assert (last.count, last.size, last.title) == (2, (9, 9), "")


def test_a_real_comment_and_a_quoted_number_sign_are_fine(load):
    config = load('title: "Maze #1" # first\nauthor: Me # 2\nsections:\n- count: 2 #3')
    assert (config.title, config.author, config.sections[0].count) == ("Maze #1", "Me", 2)


@pytest.mark.parametrize(
    ("text", "start", "words"),
    [
        ('page: a4\ntitle: "Open\nsections: [{}]', "a.yaml:2:", "quotes or brackets"),
        ("page: a4\nsections: [{caption: Why? No}]", "a.yaml:2:", "Inside [ ] or { }"),
        ("page: a4\n\ntitle: a\x07", "a.yaml:3:", "control character"),
        ("sections:\n- {caption: a, b c d}", "a.yaml:2:", "holds a comma in quotes"),
        ("sections:\n- size: 9\n\n  difficulty:\n    to: hard", "a.yaml:4:", 'from" is missing'),
        ("sections: [{}]\npage:\n  size: a4\n  margin: 3", "a.yaml:4: page.margin:", "Give a unit"),
        ("sections: [{}]\npage: a9", "a.yaml:2: page: ", "no page size"),
    ],
)
def test_a_mistake_is_reported_at_its_own_line(load, text, start, words):
    with pytest.raises(mazeprint.MazeprintError) as caught:
        load(text)
    assert str(caught.value).startswith(start) and words in str(caught.value)
