"""Reads pasted names as it would a class list's file."""

from pathlib import Path

from mazeprint.config.labels import ENGLISH
from mazeprint.config.pupil import Name
from mazeprint.studio.jobs.table import Tell
from mazeprint.studio.problems import as_data
from mazeprint.tables.class_list import class_list_in
from mazeprint.tables.files import table_in

_SOURCE = Path("the pasted names")


def pasted_names(tell: Tell, text: str) -> None:
    found = class_list_in([table_in(text, _SOURCE)], Name.model_construct(), ENGLISH)
    pupils = [
        {"name": entry.name, "level": entry.level, "firstName": entry.unusual_first_name}
        for entry in found.entries
    ]
    tell(
        understood={
            "pupils": pupils,
            "leftOut": [f"line {n}: {what}" for n, what in sorted(found.left_out.rows.items())],
            "warnings": as_data(found.warnings),
        }
    )
