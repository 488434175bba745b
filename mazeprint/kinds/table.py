"""The table of kinds. The rest of mazeprint finds a kind only here."""

from pkgutil import resolve_name
from typing import Any

from mazeprint.config.section import Section
from mazeprint.maze.finished import Extra
from mazeprint.puzzles.kind import Kind

# Each is a package in this folder and its class. A kind is laid over those above it.
_TABLE = (
    "plain:PlainKind",
    "file:FileKind",
    "trail:TrailKind",
    "quiz:QuizKind",
    "reveal:RevealKind",
    "photo:PhotoKind",
    "road:RoadKind",
    "weave:WeaveKind",
    "hazards:HazardsKind",
    "collect:CollectKind",
    "one_way:OneWayKind",
    "portals:PortalsKind",
    "padlocks:PadlocksKind",
    "forks:ForksKind",
    "follow:FollowKind",
    "logic:LogicKind",
    "terraces:TerracesKind",
)

KINDS: list[type[Kind[Any]]] = [resolve_name(f"{__package__}.{line}") for line in _TABLE]


def kinds_in(section: Section) -> list[type[Kind[Any]]]:
    """Return the kinds that a section asks for, with the plain one first."""
    return [kind for kind in KINDS if kind.is_in(section)]


def kind_with_looks(key: str) -> type[Kind[Any]] | None:
    """Return the kind that a theme's story may name by this key, if there is one."""
    return next((kind for kind in KINDS if kind.looks and kind.key == key), None)


def reported_kind(name: object) -> type[Kind[Any]]:
    """Return the kind that report.json calls by this name, or else the plain one."""
    return next((kind for kind in KINDS if name in (kind.key, *kind.reported_names)), KINDS[0])


def extra_classes() -> list[type[Extra]]:
    """Return each class of what kinds add to a maze, once. Kinds may share one."""
    return list(dict.fromkeys(k.maker.extra for k in KINDS if k.maker and k.maker.extra))


def can_mix(first: type[Kind[Any]], second: type[Kind[Any]]) -> bool:
    """Whether two kinds may share a section. The plain kind, which has no key, mixes with all."""
    if first is second or not (first.key and second.key):
        return True
    return first.key in second.mixes_with or second.key in first.mixes_with
