"""Reads a PDF's page as plain steps: text, paths and pictures, opaque and in flat colours.

Whatever else the page has is passed over. `proof.py` finds out whether that changes its look.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pypdf.generic import ContentStream

from mazeprint.user_pdfs.page import COLOR_OPERATORS, Edges, Measures
from mazeprint.user_pdfs.viewer import IDENTITY, Matrix, dictionary_at, entry, mapped_box, matmul

Paint = tuple[float, ...]  # One part for grey, three for RGB, four for CMYK.
MarkKind = Literal["text", "shape", "drawing", "picture", "clip"]

_MOST_BYTES = 1_500_000  # Of a page's operators. pypdf is slow to read them.
_MOST_SEGMENTS = 10  # Of a shape: enough for a box with round corners.
_SEGMENTS_OF_A_BOX = 6
_LEAST_LEGIBLE = 3  # Points.
_CMYK_PARTS = 4
_SEGMENTS = {"m": 2, "l": 2, "c": 6, "v": 4, "y": 4, "re": 4, "h": 0}  # With their operands.
_SETTINGS = {"J": 1, "j": 1, "M": 1, "Td": 2, "TD": 2, "T*": 0, "TL": 1, "Tc": 1, "Tw": 1, "Ts": 1}
_SETTINGS |= {"w": 1, "cm": 6, "BT": 0, "ET": 0, "Tm": 6, "Tz": 1}
_PEN_KEYS = {"/LW": "w", "/LC": "J", "/LJ": "j", "/ML": "M"}
_FILLS = {"f", "F", "f*", "B", "B*", "b", "b*"}
_STROKES = {"S", "s", "B", "B*", "b", "b*"}
_TEXT_MODES = {0: (True, False), 1: (False, True), 2: (True, True)}  # Filled, and stroked.


class Mark(NamedTuple):
    """One thing that is painted. A shape is as simple as a box or a line; a drawing is not."""

    kind: MarkKind
    code: str
    fill: Paint | None = None
    stroke: Paint | None = None
    box: Edges | None = None  # Of a drawing or a picture, in the page's own coordinates.


Step = Mark | str  # A string is an operator that paints nothing.


@dataclass
class PlainPage:
    steps: list[Step] = field(default_factory=list)
    fonts: dict[str, Any] = field(default_factory=dict)  # By their names in the steps.
    pictures: dict[str, Any] = field(default_factory=dict)
    picture_sides: dict[str, float] = field(default_factory=dict)  # The longer one, in points.
    measures: Measures = field(default_factory=Measures)
    has_unreadable_text: bool = False  # Some that is invisible, or too small to see.


def plain_page(page: Any) -> PlainPage:
    """Read a pypdf page as plain steps, with the fonts, pictures and extremes that they use."""
    reader = _Reader(page)
    if "/Contents" in page:
        reader.read(page["/Contents"], dictionary_at(page, "/Resources"))
    return reader.plain


def code_of(steps: Iterable[Step], ink: Callable[[Paint], Paint] = lambda paint: paint) -> bytes:
    """Write the steps as a page's operators, with each colour as `ink` gives it."""
    lines = []
    for step in steps:
        if isinstance(step, Mark):
            for paint, case in (step.fill, str.lower), (step.stroke, str.upper):
                if paint:
                    parts = ink(paint)
                    lines.append(_format_operation(parts, case(COLOR_OPERATORS[len(parts)])))
            if step.kind == "text":
                lines.append(f"{0 if not step.stroke else 2 if step.fill else 1} Tr")
        lines.append(step.code if isinstance(step, Mark) else step)
    return "\n".join(lines).encode()


@dataclass
class _State:
    """The part of the graphics state that the marks and the measures depend on."""

    matrix: Matrix = IDENTITY
    fill: Paint = (0,)
    stroke: Paint = (0,)
    weight: float = 1
    font: Any = None
    size: float = 0
    stretch: float = 1
    text_mode: int = 0


class _Reader:
    def __init__(self, page: Any) -> None:
        self.plain = PlainPage()
        self._page = page
        self._unit = float(page.user_unit)
        self._state = _State()
        self._saved: list[_State] = []
        self._text_matrix: Matrix = IDENTITY
        self._path: list[tuple[list[float], str]] = []
        self._clip = ""
        self._bytes_read = 0

    def read(self, stream: Any, resources: Any) -> None:
        content = ContentStream(stream, self._page.pdf, "bytes")
        self._bytes_read += len(content.get_data())
        if self._bytes_read > _MOST_BYTES:
            raise OverflowError("there are more operators than can be read in good time")
        depth = len(self._saved)
        for operands, operator in content.operations:
            if operator != b"Q" or len(self._saved) > depth:
                self._do(operator.decode("latin-1"), operands, resources)
        while len(self._saved) > depth:
            self._do("Q", [], resources)

    def _do(self, operator: str, operands: Any, resources: Any) -> None:
        """Follow one PDF operator: update the graphics state, and record any step that it makes."""

        def resource(kind: str) -> Any:
            return dictionary_at(dictionary_at(resources, kind), operands[0])

        if operator in _SEGMENTS:
            self._path.append((_operands_as_floats(operands, _SEGMENTS[operator]), operator))
        elif operator in _SETTINGS:
            self._set(operator, _operands_as_floats(operands, _SETTINGS[operator]))
        elif operator in ("Tj", "TJ", "'", '"'):
            self._show_text(operator, operands)
        elif operator in _FILLS or operator in _STROKES or operator == "n":
            self._end_path(operator)
        elif operator in ("W", "W*"):
            self._clip = operator
        elif operator.lower() in (*COLOR_OPERATORS.values(), "cs", "sc", "scn"):
            self._set_color(operator, operands)
        elif operator == "q":
            self._saved.append(replace(self._state))
            self.plain.steps.append("q")
        elif operator == "Q":
            self._state = self._saved.pop()
            self.plain.steps.append("Q")
        elif operator == "d":
            dashes = _format_operation(_operands_as_floats(operands[0], len(operands[0])), "]")
            self.plain.steps.append(f"[{dashes} {_format_operation([float(operands[1])], 'd')}")
        elif operator == "Tf":
            self._state.font, self._state.size = resource("/Font"), float(operands[1])
        elif operator == "Tr":
            self._state.text_mode = int(operands[0])
        elif operator == "gs":
            for key in sorted(_PEN_KEYS.keys() & (settings := resource("/ExtGState")).keys()):
                self._set(_PEN_KEYS[key], [float(settings[key])])
        elif operator == "Do" and entry(drawn := resource("/XObject"), "/Subtype") == "/Form":
            self._inline_form(drawn, resources)
        elif operator == "Do" and entry(drawn, "/Subtype") == "/Image":
            self._add_picture(drawn)

    def _set(self, operator: str, numbers: list[float]) -> None:
        """Record an operator that only changes a setting, and track those that sizes depend on."""
        state = self._state
        if operator == "cm":
            state.matrix = matmul(tuple(numbers), state.matrix)
        elif operator in ("BT", "Tm"):
            self._text_matrix = tuple(numbers) or IDENTITY
        elif operator == "w":
            state.weight = numbers[0]
        elif operator == "Tz":
            state.stretch = numbers[0] / 100
        self.plain.steps.append(_format_operation(numbers, operator))

    def _set_color(self, operator: str, operands: Any) -> None:
        """Set the fill or stroke: grey, RGB or CMYK by its parts, or black for a pattern."""
        paint: Paint = (0,)
        if len(operands) in COLOR_OPERATORS and not any(isinstance(o, str) for o in operands):
            paint = tuple(min(1.0, max(0.0, float(part))) for part in operands)
        setattr(self._state, "stroke" if operator.isupper() else "fill", paint)

    def _end_path(self, operator: str) -> None:
        """End the current path, and record it as a shape, a drawing or a clip."""
        path, self._path = self._path, []
        clip, self._clip = self._clip, ""
        if not path:
            return
        state, code = self._state, " ".join(_format_operation(*segment) for segment in path)
        pieces = sum(name in ("m", "re") for _, name in path)
        kind: MarkKind = "shape" if pieces == 1 and len(path) <= _MOST_SEGMENTS else "drawing"
        if operator != "n":
            fill = state.fill if operator in _FILLS else None
            stroke = state.stroke if operator in _STROKES else None
            box = mapped_box(_bounding_box(path), state.matrix)
            self._add_mark(Mark(kind, f"{code} {operator}", fill, stroke, box))
            if stroke:
                self._record_minimum(thinnest_line=state.weight * self._scale(state.matrix))
        # A clip of a few boxes is usual. A finer outline could itself be something to hide.
        if clip and len(path) <= max(_MOST_SEGMENTS, _SEGMENTS_OF_A_BOX * pieces):
            self.plain.steps.append(Mark("clip", f"{code} {clip} n"))

    def _show_text(self, operator: str, operands: Any) -> None:
        """Record a piece of text as a mark, and note its size and whether it can be read."""
        state = self._state
        if operator == '"':
            self._set("Tw", [float(operands[0])])
            self._set("Tc", [float(operands[1])])
        if operator in ("'", '"'):
            self._set("T*", [])
        pieces = operands[0] if operator == "TJ" else operands[-1:]
        shown = " ".join(
            f"<{piece.hex()}>" if isinstance(piece, bytes) else _format_number(float(piece))
            for piece in pieces
        )
        squeezed = matmul((state.stretch, 0, 0, 1, 0, 0), self._text_matrix)
        size = abs(state.size) * self._scale(matmul(squeezed, state.matrix))
        name = _name_in(self.plain.fonts, "F", state.font or {})
        is_seen = state.text_mode in _TEXT_MODES and size >= _LEAST_LEGIBLE
        self.plain.has_unreadable_text |= not (is_seen and state.font)
        is_filled, is_stroked = _TEXT_MODES.get(state.text_mode, (True, False))
        code = f"{name} {_format_number(state.size)} Tf [{shown}] TJ"
        fill, stroke = state.fill if is_filled else None, state.stroke if is_stroked else None
        self._add_mark(Mark("text", code, fill, stroke))
        if is_seen and entry(state.font or {}, "/Subtype") != "/Type3":  # Its glyphs have any size.
            self._record_minimum(smallest_type=size)

    def _inline_form(self, form: Any, resources: Any) -> None:
        left, bottom, right, top = _operands_as_floats(form["/BBox"], 4)
        self._do("q", [], resources)
        self._set("cm", _operands_as_floats(entry(form, "/Matrix", IDENTITY), 6))
        clip = _format_operation([left, bottom, right - left, top - bottom], "re W n")
        self.plain.steps.append(Mark("clip", clip))
        self.read(form, dictionary_at(form, "/Resources") or resources)
        self._do("Q", [], resources)

    def _add_picture(self, picture: Any) -> None:
        """Note a picture's resolution, and record it as a mark unless it may be transparent."""
        a, b, c, d, _, _ = matrix = self._state.matrix
        width, height = self._unit * math.hypot(a, b), self._unit * math.hypot(c, d)
        pixels = int(picture["/Width"]), int(picture["/Height"])
        dpi = 72 * min(pixels[0] / max(width, 0.01), pixels[1] / max(height, 0.01))
        self._record_minimum(lowest_dpi=dpi)
        is_stencil = entry(picture, "/ImageMask") == True  # noqa: E712 (pypdf's own class.)
        may_be_clear = is_stencil or "/JPXDecode" in str(entry(picture, "/Filter"))
        if not may_be_clear:
            name, sides = _name_in(self.plain.pictures, "P", picture), self.plain.picture_sides
            sides[name] = max(sides.get(name, 0), width, height)
            self._add_mark(Mark("picture", f"{name} Do", box=mapped_box((0, 0, 1, 1), matrix)))

    def _add_mark(self, mark: Mark) -> None:
        """Add a mark to the steps, and note its ink if that is the most so far."""
        self.plain.steps.append(mark)
        for paint in mark.fill, mark.stroke:
            if paint and len(paint) == _CMYK_PARTS and sum(paint) > self.plain.measures.most_ink:
                self.plain.measures = self.plain.measures._replace(most_ink=sum(paint))

    def _record_minimum(self, **found: float) -> None:
        known = self.plain.measures
        least = {name: min(value, getattr(known, name)) for name, value in found.items()}
        self.plain.measures = known._replace(**least)

    def _scale(self, matrix: Matrix) -> float:
        """Return how many points a unit of length becomes under this matrix, on average."""
        return self._unit * math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def _name_in(named: dict[str, Any], letter: str, resource: Any) -> str:
    """Return our name for a font or picture, adding it if new. The user's could be telling."""
    name = next((n for n, known in named.items() if known is resource), f"/{letter}{len(named)}")
    named[name] = resource
    return name


def _bounding_box(path: list[tuple[list[float], str]]) -> Edges:
    points: list[float] = []
    for numbers, operator in path:
        points += numbers
        if operator == "re":
            points[-2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
    xs, ys = points[::2] or [0], points[1::2] or [0]
    return min(xs), min(ys), max(xs), max(ys)


def _operands_as_floats(operands: Sequence[Any], count: int) -> list[float]:
    if len(operands) != count:
        raise ValueError("an operator has the wrong number of operands")
    return list(map(float, operands))


def _format_number(value: float) -> str:
    return f"{value:.9f}".rstrip("0").rstrip(".")


def _format_operation(numbers: Iterable[float], operator: str) -> str:
    return " ".join([*map(_format_number, numbers), operator])
