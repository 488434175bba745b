"""Traces every library picture and icon into traces.zip, which takes a few minutes.

    python templates/art/remake.py

Given the names of pictures, it traces only those, and any that the archive lacks:

    python templates/art/remake.py stegosaurus

A picture of our own is a file in drawn/. After a change to the emoji that names.csv lists, give it
their package. It then first copies them into pictures.json:

    npm pack @iconify-json/fluent-emoji-flat@1.2.6
    python templates/art/remake.py iconify-json-fluent-emoji-flat-1.2.6.tgz
"""

import csv
import json
import sys
import tarfile
from contextlib import suppress
from pathlib import Path

from mazeprint.shapes.art.library import all_pictures
from mazeprint.shapes.art.traces import (
    ARCHIVE,
    PictureTrace,
    icon_trace,
    picture_trace,
    write_traces,
)
from mazeprint.shapes.bundled_tracing import trace_icon, trace_picture
from mazeprint.shapes.outline import icon_entries

HERE = Path(__file__).parent
DRAWN = HERE / "drawn"


def copy_pictures(package_file: str) -> None:
    with tarfile.open(package_file) as package:
        icons = json.load(package.extractfile("package/icons.json"))["icons"]
        characters = json.load(package.extractfile("package/chars.json"))
    emoji = {
        source: "".join(chr(int(code, 16)) for code in codes.split("-"))
        for codes, source in characters.items()
    }
    with (HERE / "names.csv").open(encoding="utf-8", newline="") as names:
        sources = {row["name"]: row["source"] or row["name"] for row in csv.DictReader(names)}
    sources = {name: own for name, own in sources.items() if not (DRAWN / f"{name}.svg").exists()}
    lines = [
        f'"{name}": ' + json.dumps([emoji[source], icons[source]["body"]], ensure_ascii=False)
        for name, source in sources.items()
    ]
    (HERE / "pictures.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def kept_or_traced(name: str, anew: list[str]) -> PictureTrace:
    with suppress(KeyError):
        return trace_picture(name) if name in anew else picture_trace(name)
    return trace_picture(name)


if __name__ == "__main__":
    if names := [word for word in sys.argv[1:] if not word.endswith(".tgz")]:
        pictures = {name: kept_or_traced(name, names) for name in all_pictures()}
        icons = {name: icon_trace(name) for name in icon_entries()}
    else:
        if len(sys.argv) > 1:
            copy_pictures(sys.argv[1])
        pictures = {name: trace_picture(name) for name in all_pictures()}
        icons = {name: trace_icon(name) for name in icon_entries()}
    write_traces(HERE / ARCHIVE, pictures, icons)
