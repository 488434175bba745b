"""Copies the pictures that names.csv lists into pictures.json.

npm pack @iconify-json/fluent-emoji-flat@1.2.6
python templates/art/remake.py iconify-json-fluent-emoji-flat-1.2.6.tgz
"""

import csv
import json
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).parent

with tarfile.open(sys.argv[1]) as package:
    icons = json.load(package.extractfile("package/icons.json"))["icons"]
    characters = json.load(package.extractfile("package/chars.json"))
emoji = {
    source: "".join(chr(int(code, 16)) for code in codes.split("-"))
    for codes, source in characters.items()
}
with (HERE / "names.csv").open(encoding="utf-8", newline="") as names:
    sources = {row["name"]: row["source"] or row["name"] for row in csv.DictReader(names)}
lines = [
    f'"{name}": ' + json.dumps([emoji[source], icons[source]["body"]], ensure_ascii=False)
    for name, source in sources.items()
]
(HERE / "pictures.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
