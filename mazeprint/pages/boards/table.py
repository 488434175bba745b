"""The table of boards, by the kind of puzzle."""

from mazeprint.pages.boards import follow, fork_key, fork_measures, forks
from mazeprint.pages.boards.board import Board

BOARDS = {
    "forks": Board(
        fork_measures.least_cell,
        forks.type_size,
        forks.draw,
        fork_key.draw_key,
        sized_by="questions and answers",
        best_cell=fork_measures.best_cell,
    ),
    "follow": Board(follow.least_cell, follow.type_size, follow.draw, follow.draw_key),
}
