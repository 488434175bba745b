"""Values to bytes and back, with every type and every bit as it was.

The form is a line of JSON, then the bytes of the arrays and geometries. In the JSON, any value that
it has no exact form for is a list: a tag, then its parts. Unlike a pickle, it can run no code: it
makes only plain data and the classes that its reader names.
"""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from io import BytesIO
from itertools import chain
from typing import Any

import numpy as np
import shapely

_AS_IN_JSON = {type(None), bool, int, float, str}
_COLLECTIONS = {kind.__name__: kind for kind in (list, tuple, frozenset)}
_NUMERIC = "biufc"  # Kinds of dtype.


class Unpackable(TypeError):
    """A value that would not come back just as it is."""


def pack(value: object, classes: Iterable[type] = ()) -> bytes:
    """Turn a value into bytes. It may hold the dataclasses and named tuples in `classes`."""
    packer = _Packer(classes)
    tree = json.dumps(packer.packed(value), separators=(",", ":"), check_circular=False)
    return b"".join([tree.encode(), b"\n", *packer.blobs])


def unpack(content: bytes, classes: Iterable[type] = ()) -> Any:
    stream = BytesIO(content)
    return _Unpacker(classes, stream).unpacked(json.loads(stream.readline()))


class _Packer:
    def __init__(self, classes: Iterable[type]) -> None:
        self._classes = set(classes)
        self.blobs: list[bytes] = []

    def packed(self, value: Any) -> Any:
        """Return a value in JSON's types, and set its arrays' and geometries' bytes aside."""
        kind = type(value)  # Not isinstance: numpy's float is a float, but it rounds otherwise.
        if kind in _AS_IN_JSON:
            return value
        if kind is complex:
            return ["complex", value.real, value.imag]
        if kind in (list, tuple, frozenset):
            return [kind.__name__, *self._members(value)]
        if kind is dict:
            return ["dict", self.packed(list(value)), self.packed(list(value.values()))]
        if kind in self._classes:
            names = [f.name for f in fields(value)] if is_dataclass(value) else value._fields
            return ["record", kind.__name__, {n: self.packed(getattr(value, n)) for n in names}]
        if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in _NUMERIC:
            tag = "array" if kind is np.ndarray else "scalar"
            return [tag, value.dtype.str, value.shape, self._blob(value.tobytes())]
        if isinstance(value, shapely.Geometry) and _fits_wkb(value):
            return ["geometry", self._blob(shapely.to_wkb(value))]
        raise Unpackable(kind)

    def _members(self, members: Any) -> tuple[str, Any]:
        """Pack a collection's members, all at once if they have one type, which is quicker."""
        kinds = set(map(type, members))
        if kinds <= _AS_IN_JSON:
            return "plain", list(members)
        if kinds == {complex}:
            return "points", self.packed(np.array(list(members)))
        if kinds == {tuple} and set(map(type, chain.from_iterable(members))) <= _AS_IN_JSON:
            return "rows", list(members)
        return "mixed", list(map(self.packed, members))

    def _blob(self, content: bytes) -> int:
        """Set bytes aside to follow the JSON, and return their length."""
        self.blobs.append(content)
        return len(content)


def _fits_wkb(geometry: shapely.Geometry) -> bool:
    return not isinstance(geometry, shapely.LinearRing) and not shapely.get_precision(geometry)


class _Unpacker:
    """Turns packed JSON into values, reading the bytes in the order that they were set aside."""

    def __init__(self, classes: Iterable[type], blobs: BytesIO) -> None:
        self._classes = {kind.__name__: kind for kind in classes}
        self._blobs = blobs

    def unpacked(self, tree: Any) -> Any:
        """Return the value for a part of the packed JSON."""
        if type(tree) is not list:
            return tree
        tag, *parts = tree
        if tag == "complex":
            return complex(*parts)
        if tag in _COLLECTIONS:
            return _COLLECTIONS[tag](self._members(*parts))
        if tag == "dict":
            return dict(zip(*map(self.unpacked, parts), strict=True))
        if tag == "record":
            name, values = parts
            return self._classes[name](**{n: self.unpacked(v) for n, v in values.items()})
        if tag == "geometry":
            return shapely.from_wkb(self._blobs.read(*parts))
        dtype, shape, size = parts
        array = np.frombuffer(self._blobs.read(size), dtype).reshape(shape).copy()
        return array if tag == "array" else array[()]

    def _members(self, form: str, members: Any) -> Any:
        """Return a collection's members, from the form in which they were packed."""
        if form == "plain":
            return members
        if form == "points":
            return self.unpacked(members).tolist()
        return map(tuple if form == "rows" else self.unpacked, members)
