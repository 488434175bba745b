"""Lessons with no config."""

import shlex

import pytest
from pypdf import PdfReader

from mazeprint.cli.parser import make_parser
from mazeprint.kinds.lessons.flags import lesson_settings


def settings(flags):
    options = make_parser("maze").parse_command(["maze", "-o", "x.pdf", *shlex.split(flags)])
    return lesson_settings({key: value for key, value in vars(options).items() if value})


@pytest.mark.parametrize(
    ("flags", "section"),
    [
        ("--times 2,5 --missing", {"forks": [{"times": "2,5", "missing": "true"}]}),
        ("--quiz --divided-by 7 --range 1-12", {"quiz": [{"divided_by": "7", "range": "1-12"}]}),
        ("--forks a.csv --plus 1", {"forks": [{"plus": "1"}, "a.csv"]}),
        ("--spelling a,b --quiz", {"quiz": [{"spelling": "a,b"}]}),
        (
            "--plus '2 digits' --carrying no --divided-by 'hard: 7' --remainders",
            {
                "forks": [{"plus": "2 digits", "carrying": "no"}],
                "groups": {"hard": {"forks": [{"divided_by": "7", "remainders": "true"}]}},
            },
        ),
        (
            "--forks a.xlsx --columns 'answer: B, wrong: [C, D], sheet: Owls'",
            {
                "forks": [
                    {
                        "file": "a.xlsx",
                        "columns": {"answer": "B", "wrong": ["C", "D"]},
                        "sheet": "Owls",
                    }
                ]
            },
        ),
        ("--follow even --range 1-9", {"follow": {"numbers": "even", "range": "1-9"}}),
        ("--right a --rule 'Easy: a'", {"follow": {"right": "a", "rule": "Easy: a"}}),
        (
            "--range 1-9 --follow 'easy: odd'",
            {"groups": {"easy": {"follow": {"numbers": "odd", "range": "1-9"}}}},
        ),
        ("--trail-to 3 --trail-step 1/2", {"trail": {"to": "3", "step": "1/2"}}),
        (
            "--trail-step 2 --trail-to 10 --trail-to 'hard: 20'",
            {
                "trail": {"to": "10", "step": "2"},
                "groups": {"hard": {"trail": {"to": "20", "step": "2"}}},
            },
        ),
        (
            "--trail CAT --trail-to 'hard: 20'",
            {"trail": {"text": "CAT"}, "groups": {"hard": {"trail": {"to": "20"}}}},
        ),
        (
            "--right b --wrong d --wrong 'hard: p'",
            {
                "follow": {"right": "b", "wrong": "d"},
                "groups": {"hard": {"follow": {"right": "b", "wrong": "p"}}},
            },
        ),
        (
            "--quiz --times 'Easy: 2' --times hard=7",
            {"groups": {"easy": {"quiz": [{"times": "2"}]}, "hard": {"quiz": [{"times": "7"}]}}},
        ),
        (
            "--times 7 --plus 'easy: within 10'",
            {"forks": [{"times": "7"}], "groups": {"easy": {"forks": [{"plus": "within 10"}]}}},
        ),
        (
            "--times 7 --follow 'easy: even'",
            {"forks": [{"times": "7"}], "groups": {"easy": {"follow": {"numbers": "even"}}}},
        ),
    ],
)
def test_flags_stand_for_these_settings(flags, section):
    assert settings(flags) == section


def test_a_lesson_is_a_worksheet_with_a_key_of_its_own(cli):
    flags = "--follow 'word {name}' --names Ava,Bo --key list --caption 'Hi {name}'"
    assert cli("maze", "-o", "x.pdf", *shlex.split(flags))[0] == 0
    assert "Name: Bo" in " ".join(PdfReader("x.pdf").pages[1].extract_text().split())
    assert "Hi Bo" in PdfReader("x.pdf").pages[1].extract_text()
    assert "Ava" in PdfReader("x-solutions.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("x.pdf --forks", "--forks needs questions"),
        ("x.pdf --range 1-12", "--range is for a table"),
        ("x.pdf --missing --trail easy:AB", "--missing is for sums"),
        ("x.pdf --times 2 --times 5", "--times is given twice"),
        ("x.pdf --times 2 --follow even", "do not work together"),
        ("x.txt --follow even", "cannot hold a lesson"),
    ],
)
def test_flags_that_make_no_lesson_are_refused(cli, flags, words):
    code, _, err = cli("maze", "-o", *flags.split())
    assert code == 2 and words in err
