"""The items that can be drawn on a page. Positions are in points from the top left corner."""

from dataclasses import dataclass, field
from pathlib import Path

from mazeprint.config.values import Color
from mazeprint.support.files import Snapshot
from mazeprint.support.geometry import Box, Lines
from mazeprint.support.typeface import Typeface

WHITE = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class TextLine:
    at: complex  # The left end of the baseline.
    text: str
    face: Typeface
    size: float
    color: Color
    turned: bool = False  # Reads downward, as on a spine.


@dataclass(frozen=True)
class Frame:
    """Where a maze's cell positions fall on the page."""

    origin: complex = 0j
    scale: float = 1.0

    def point(self, point: complex) -> complex:
        """Return where a point in the drawing's own units falls on the page."""
        return self.origin + self.scale * point

    def box(self, box: Box) -> Box:
        return Box.around(self.point(box.centre), box.width * self.scale, box.height * self.scale)


@dataclass(frozen=True)
class Drawing:
    """Lines that are stroked, or rings that are filled, or both."""

    lines: Lines
    frame: Frame = Frame()
    stroke: Color | None = None
    weight: float = 0.0  # In points.
    fill: Color | None = None
    rounding: float = 0.0  # How far before a corner its curve begins, in the lines' own unit.
    sharp: bool = False  # Whether corners and ends are square.


@dataclass(frozen=True)
class Disc:
    centre: complex
    radius: float
    fill: Color | None = None
    stroke: Color | None = None
    weight: float = 0.0


@dataclass(frozen=True)
class Picture:
    """An image file, as large as fits in the box."""

    box: Box
    path: Path
    paper: Color = WHITE  # What shows through where it is transparent.
    fills: bool = False  # Cut to fill the whole box.


@dataclass(frozen=True)
class Miniature:
    """A page as a picture, since its lines and type would be too fine for a printer's rules."""

    box: Box
    page: "DrawnPage"
    size: tuple[float, float]
    tilt: float = 0  # Degrees, clockwise.
    corner: complex = 0j  # Where the part that is shown starts. `size` is that part's.


@dataclass(frozen=True)
class PdfPage:
    """A page of the user's own PDF."""

    file: Snapshot
    index: int
    frame: Frame  # Of its own top left corner, and its points.
    clip: Box
    as_picture: str = ""  # Why it cannot stay text and vectors, to follow "it".


@dataclass(frozen=True)
class Link:
    box: Box
    page: int


Item = TextLine | Drawing | Disc | Picture | Miniature | PdfPage | Link


@dataclass(frozen=True)
class Placement:
    """Where one maze was drawn."""

    number: int
    is_key: bool
    frame: Frame
    legend: tuple[Box, ...] = ()  # The signs in its legend.


@dataclass(frozen=True)
class Source:
    """The user's file that a page is made from."""

    path: Path
    page: int | None = None  # Of a PDF, from 1.


@dataclass
class DrawnPage:
    items: list[Item] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    listed: dict[int, Box] = field(default_factory=dict)  # Each maze's row in a list of answers.
    bookmarks: list[tuple[int, str]] = field(default_factory=list)  # Each with its depth.
    # A theme's, painted before the items. Only the background may run off the page.
    background: list[Item] = field(default_factory=list)
    scenery: list[Item] = field(default_factory=list)
    in_color: bool = True
    trim: Box | None = None  # On a sheet that has a bleed. Positions count from its corner.
    source: Source | None = None

    @property
    def corner(self) -> complex:
        """Return where the position 0 falls on the sheet, which is larger if it has a bleed."""
        return complex(self.trim.left, self.trim.top) if self.trim else 0j


@dataclass(frozen=True)
class PrintFile:
    """The drawn pages of one PDF."""

    name: str  # main, solutions, cover, chart, or a preview's.
    width: float
    height: float
    pages: list[DrawnPage]

    @property
    def is_cover(self) -> bool:
        return self.name == "cover"
