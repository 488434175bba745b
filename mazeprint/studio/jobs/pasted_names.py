"""Reads pasted names as it would a class list's file."""

from pathlib import Path

from mazeprint.config.class_columns import name_columns
from mazeprint.config.class_list import class_list_in
from mazeprint.config.class_words import LevelWords
from mazeprint.config.labels import ENGLISH
from mazeprint.config.names import Name, names_in
from mazeprint.config.table import Table, tables_in
from mazeprint.studio.jobs.table import Tell
from mazeprint.studio.problems import as_data
from mazeprint.support.errors import MazeprintError, Problem

_SOURCE = Path("the pasted names")


def pasted_names(tell: Tell, text: str) -> None:
    is_one_line = "\n" not in text.strip()
    if is_one_line and (names := names_in(text.replace("\t", ";"))):
        text = "\n".join(names)
    found = class_list_in(_tables(text), Name.model_construct(), ENGLISH)
    tell(
        understood={
            "pupils": [{"name": entry.name, "level": entry.level} for entry in found.entries],
            "leftOut": [f"line {line}: {what}" for line, what in sorted(found.left_out.items())],
            "warnings": as_data(found.warnings),
        }
    )


def _tables(text: str) -> list[Table]:
    """A file's columns can be named in the config. For pasted ones, that is no advice."""
    tables = tables_in(text, _SOURCE)
    try:
        name_columns(tables, (), LevelWords(ENGLISH))
    except MazeprintError:
        if "\t" in text:
            message = 'it is unclear which column has the names. Paste it alone, or head it "Name".'
            raise MazeprintError(Problem(message)) from None
        return [table for table in tables if table.separator == "\t"]  # Smith, Ava
    return tables
