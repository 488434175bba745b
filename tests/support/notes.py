"""A printer's notes come with every build for it, and say nothing of the book."""

from mazeprint.config.document import read_document
from mazeprint.support.files import bundled


def without_notes(warnings):
    files = bundled("printers").glob("*.yaml")
    notes = {note for file in files for note in read_document(file).data.get("notes", [])}
    return [warning for warning in warnings if str(warning) not in notes]
