"""What is known of one page of a user's PDF. It imports no library, so any process may load it."""

import math
from typing import NamedTuple

Edges = tuple[float, float, float, float]  # Left, top, right and bottom, in points.
Weights = tuple[float, float, float]  # How much red, green and blue each add to a grey.

PICTURE_DPI = 600  # Of a page that cannot stay text and vectors.
COLOR_OPERATORS = {1: "g", 3: "rg", 4: "k"}  # In a PDF, by the number of a colour's parts.


class Measures(NamedTuple):
    """The extremes of a page that printers have rules for, at the page's own size."""

    thinnest_line: float = math.inf
    smallest_type: float = math.inf
    lowest_dpi: float = math.inf
    most_ink: float = 0


class SurveyedPage(NamedTuple):
    """A page as a viewer shows it: cropped and turned. Positions count from its top left corner."""

    size: tuple[float, float]
    trim: Edges
    all_ink: Edges | None  # Around all that is not white.
    ink: Edges | None  # The same, inside the trim.
    words: Edges | None  # Around the text that is inside the trim.
    measures: Measures
    obstacle: str  # Why it cannot stay text and vectors, to follow "it". Empty if it can.
    unseen: frozenset[int]  # The places, among its plain steps, of shapes that do not show.
    greys: Weights | None  # None if no weights keep its colours apart in grey.
    shows_a_path: bool  # Of a file on the user's computer, as the footer of a browser does.
    has_stencil_pattern: bool  # One that takes the colour of the shape that it fills.
