"""What the tests share. Nothing here imports the code that it judges."""

from pathlib import Path

from support.ink import assert_page_is_true
from support.rules import assert_rules

CONFIGS = Path(__file__).parents[2] / "configs"
HEART = CONFIGS / "tiles/heart.txt"


def assert_sound(built, connect="one", loops=False):
    for puzzle, maze in zip(built.puzzles, built.mazes, strict=True):
        assert_rules(maze, connect, loops)
        assert_page_is_true(built.folder, puzzle, maze)
