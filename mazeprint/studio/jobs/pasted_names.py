"""Reads pasted names as it would a class list's file."""

from pathlib import Path

from mazeprint.config.class_list import class_list_in
from mazeprint.config.labels import ENGLISH
from mazeprint.config.names import Name, names_in
from mazeprint.config.table import tables_in
from mazeprint.studio.jobs.table import Tell
from mazeprint.studio.problems import as_data

_SOURCE = Path("the pasted names")


def pasted_names(tell: Tell, text: str) -> None:
    is_one_line = "\n" not in text.strip()
    if is_one_line and (names := names_in(text.replace("\t", ";"))):
        text = "\n".join(names)
    found = class_list_in(tables_in(text, _SOURCE), Name.model_construct(), ENGLISH)
    tell(
        understood={
            "pupils": [{"name": entry.name, "level": entry.level} for entry in found.entries],
            "leftOut": [f"line {line}: {what}" for line, what in sorted(found.left_out.items())],
            "warnings": as_data(found.warnings),
        }
    )
