"""Reads YAML into plain data in which every scalar is text, and notes the line of every value."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mazeprint.config.pupil import BLANK_FOR_A_NAME
from mazeprint.config.values import key_name
from mazeprint.support.errors import KeyPath, MazeprintError, Problem, quoted
from mazeprint.support.files import read_text, refuse_unless_text

_MAX_DEPTH = 20
_MAX_VALUES = 100_000
BLANKS = "", "~", "null"  # With no quotes, these are no value.
_PROSE_KEYS = {"title", "subtitle", "author", "caption", "blurb", "label"}
_PAGE_LISTS = {"front", "back", "insert"}


@dataclass(frozen=True)
class Document:
    """Settings, with where they came from. Flags and Python mappings have no file."""

    data: Any
    path: Path | None = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    errors: tuple[Problem, ...] = ()  # Found while reading; reported with the other errors.
    warnings: tuple[Problem, ...] = ()

    @property
    def folder(self) -> Path:
        """The folder from which the document's relative paths start."""
        return self.path.parent if self.path else Path()

    def problem(self, keys: KeyPath, message: str) -> Problem:
        """Return a problem at the line of this value, or of the nearest one around it."""
        if self.path is None:
            return Problem(message, keys=keys)
        written = keys
        while written and written not in self.lines:
            written = written[:-1]
        return Problem(message, str(self.path), self.lines.get(written, 1), keys)


def read_document(path: Path, prose_keys: Iterable[str] = ()) -> Document:
    """Read a YAML file. `prose_keys` are more keys of free text, where "#1" is no comment."""
    refuse_unless_text(path, "Settings go in a YAML file, such as `mazeprint new` writes.")
    return document_of(read_text(path), path, prose_keys)


def document_of(text: str, path: Path, prose_keys: Iterable[str] = ()) -> Document:
    """Read YAML text as if the file at `path` held it."""
    text = with_plain_spaces(text)
    reader = _Reader(path, text, _PROSE_KEYS.union(prose_keys))
    try:
        root = yaml.compose(text, _Loader)
    except yaml.YAMLError as error:
        raise MazeprintError(_syntax_problem(error, path, text)) from None
    data = None if root is None else reader.to_data(root, ())
    return Document(data, path, reader.lines, tuple(reader.errors), tuple(reader.warnings))


def with_plain_spaces(text: str) -> str:
    return text.replace("\xa0", " ")


class _Loader(yaml.BaseLoader):
    """A YAML loader that keeps `No` and `010` as typed, and limits the depth of nesting."""

    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Compose a node as YAML does, but stop before deep nesting exhausts the stack."""
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            problem = f"nested more than {_MAX_DEPTH} deep"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class _Reader:
    """Turns YAML's nodes into plain data, and gathers their lines, errors and warnings."""

    def __init__(self, path: Path, text: str, prose_keys: set[str]) -> None:
        self.file, self.text, self.prose_keys = str(path), text, prose_keys
        self.lines: dict[KeyPath, int] = {}
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.values = 0

    def to_data(self, node: yaml.Node, keys: KeyPath, depth: int = 0) -> Any:
        """Convert a node to dicts, lists and text, and note the line of each value."""
        self._count_against_limits(node, depth)
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if blank := self._unquoted_name_blank(node, keys):
            return blank
        if isinstance(node, yaml.MappingNode):
            mapping = {}
            for name, (key, value) in self._entries(node, keys, depth).items():
                self.lines[(*keys, name)] = key.start_mark.line + 1
                self._check_hash((*keys, name), value)
                mapping[name] = self.to_data(value, (*keys, name), depth + 1)
            return mapping
        if isinstance(node, yaml.SequenceNode):
            items = [item for item in node.value if not _is_blank(item)]
            return [self.to_data(item, (*keys, n), depth + 1) for n, item in enumerate(items)]
        return None if _is_blank(node) else self._scalar_text(node, keys)

    def _unquoted_name_blank(self, node: yaml.Node, keys: KeyPath) -> str | None:
        """Return the text "{name}" if YAML took it for a mapping, as it does with no quotes."""
        if not isinstance(node, yaml.MappingNode) or keys[:1] in ((), ("printer",), ("names",)):
            return None
        found = BLANK_FOR_A_NAME.fullmatch(self.text, node.start_mark.index, node.end_mark.index)
        return found[0] if found else None

    def _scalar_text(self, node: yaml.Node, keys: KeyPath) -> str:
        """Return a scalar's text as it was typed, and warn of any part that YAML drops."""
        # YAML takes a first word that starts with ! or & for a tag or an anchor.
        typed = self.text[node.start_mark.index : node.end_mark.index]
        if _is_tagged_text(typed):
            return " ".join(typed.split())
        lost = re.match(r"&(\S+) ", typed)
        if lost and f"*{lost[1]}" in self.text:
            lost = None
        is_listed_text = len(keys) > 1 and keys[-2] in {*self.prose_keys, "names", "wrong"}
        if is_listed_text and isinstance(keys[-1], int) and not getattr(node, "style", None):
            lost = lost or re.match(r" +#\d+", self._text_after(node))
        if lost:
            message = f"YAML drops {quoted(lost[0].strip())}. To keep it, put the text in quotes."
            self.warnings.append(Problem(message, self.file, node.start_mark.line + 1, keys))
        return str(node.value)

    def _text_after(self, node: yaml.Node) -> str:
        return self.text[node.end_mark.index : node.end_mark.index + 40]

    def _entries(
        self, node: yaml.Node, keys: KeyPath, depth: int
    ) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """Return a mapping's key and value nodes by name, with those that "<<" merges in."""
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        for key, value in node.value:
            self._count_against_limits(key, depth)
            if not isinstance(key, yaml.ScalarNode):
                message = "a key must be a single word. Put text with { or [ in quotes."
                self._add_error(key, keys, message)
            elif key.value == "<<":
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    self._count_against_limits(source, depth)
                    if isinstance(source, yaml.MappingNode):
                        merged = self._entries(source, keys, depth + 1) | merged
                    else:
                        message = '"<<" takes an alias of settings, such as "<<: *base".'
                        self._add_error(key, keys, message)
            elif (name := key_name(key.value)) in own:
                first = own[name][0].start_mark.line + 1
                message = f"{quoted(name)} is already set on line {first}. Keep one."
                self._add_error(key, (*keys, name), message)
            else:
                own[name] = key, value
        return merged | own

    def _check_hash(self, keys: KeyPath, node: yaml.Node) -> None:
        """Report a value that "#" cuts short: YAML reads `Maze #1` as `Maze`."""
        if not isinstance(node, yaml.ScalarNode) or node.style:
            return
        name, after = keys[-1], self._text_after(node)
        is_prose = name in self.prose_keys or (name == "text" and _PAGE_LISTS.intersection(keys))
        is_a_number = is_prose and re.match(r" +#\d", after)
        is_a_color = not node.value and re.match(r" +#([0-9a-fA-F]{3}){1,2}\b", after)
        if is_a_number or is_a_color:
            message = f'{name}: a "#" starts a comment. Put the whole value in quotes.'
            self._add_error(node, keys, message)

    def _count_against_limits(self, node: yaml.Node, depth: int) -> None:
        self.values += 1
        if self.values > _MAX_VALUES or depth > _MAX_DEPTH:
            message = (
                f"with its aliases written out, this holds over {_MAX_VALUES:,} values or nests "
                f"over {_MAX_DEPTH} deep. Use fewer, and no alias inside its own anchor."
            )
            raise MazeprintError(Problem(message, self.file, node.start_mark.line + 1))

    def _add_error(self, node: yaml.Node, keys: KeyPath, message: str) -> None:
        self.errors.append(Problem(message, self.file, node.start_mark.line + 1, keys))


def _is_blank(node: yaml.Node) -> bool:
    """Whether a node is no value at all: empty, ~ or null, with no quotes."""
    is_plain = isinstance(node, yaml.ScalarNode) and not node.style
    return is_plain and node.value in BLANKS and not node.tag.startswith("!")


def _is_tagged_text(typed: str) -> bool:
    """Whether text such as `!Wow mazes` starts with a "!" that is none of YAML's own tags."""
    return bool(re.match(r"!(?!!(str|int|float|bool|null)\b)", typed))


def _syntax_problem(error: yaml.YAMLError, path: Path, text: str) -> Problem:
    """Return YAML's syntax error as a problem at its line, with the likeliest fix."""
    if isinstance(error, yaml.reader.ReaderError):
        message = "holds a control character. Delete it, and save the file as plain UTF-8 text."
        return Problem(message, str(path), text.count("\n", 0, error.position) + 1)
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
    rows = text.split("\n")
    index = min(error.problem_mark.line, len(rows) - 1)
    if error.context_mark and BLANK_FOR_A_NAME.search(rows[min(error.context_mark.line, index)]):
        is_open_quote = "quoted scalar" in str(error.context)  # As after {name} in {name}'s.
        index = error.context_mark.line if is_open_quote else index
    if "\t" in rows[index]:
        fix = "Use spaces in place of tabs."
    elif re.match(r"""[\s-]*\w+: +[^"'{\[].*:( |$)""", rows[index]):
        fix = 'Put text that holds a colon in quotes: title: "Mazes: Volume 1".'
    elif BLANK_FOR_A_NAME.search(rows[index]):
        fix = 'Put text that holds {name} in quotes: title: "{name}\'s maze".'
    elif rows[index].startswith("```"):
        fix = "Delete the lines of ``` around it."
    elif re.match(r"[\s-]*(\w+: +)?[!*&%@`]", rows[index]):
        fix = "Put text that starts with ! * & % @ or ` in quotes."
    elif "expected ','" in str(error.problem) and re.search(r"[\]}]", rows[index]):
        fix = "Inside [ ] or { }, put text that holds ? or : or { in quotes."
    else:
        if error.context_mark and error.context and "block" not in error.context:
            index = min(error.context_mark.line, index)  # Where the quote or bracket opened.
        fix = "Check the indentation, the space after each colon, and any quotes or brackets."
    return Problem(f"this is not valid YAML ({error.problem}). {fix}", str(path), index + 1)
