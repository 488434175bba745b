"""The table of boards, by the kind of puzzle."""

from mazeprint.layout.boards import field, room_measures, rooms
from mazeprint.layout.boards.board import Board

BOARDS = {
    "forks": Board(room_measures.least_cell, rooms.type_size, rooms.draw, rooms.draw_key),
    "follow": Board(field.least_cell, field.type_size, field.draw, field.draw_key),
}
