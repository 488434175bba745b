"""Picks the pictures that a kind prints in its maze, where the config leaves that to the theme."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from mazeprint.book.stories import caption_of
from mazeprint.config.book import Book
from mazeprint.config.fields import Model
from mazeprint.config.theme import SignPicture
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import PickedSign


def pictures_in_mazes(book: Book, index: int) -> set[str | Path]:
    """Return every picture that may stand inside one of a section's mazes."""
    section, found = book.config.sections[index], set[str | Path]()
    for kind in kinds_in(section):
        for picture in kind.pictures(section):
            found |= (
                {picture}
                if picture
                else {own.picture for own in pictures_offered(book, index, kind)}
            )
    return found


def pick_signs(
    book: Book, index: int, kinds: Sequence[Kind[Any]], turn: int, kept: Sequence[PickedSign]
) -> tuple[PickedSign, ...]:
    """Return a picture, with any captions, for each kind that takes one. A locked one is kept."""
    if not (kinds := [kind for kind in kinds if kind.usual_pictures]):
        return ()
    taken = book.written.sections[index].gate_pictures | {k.picture for k in kinds if k.picture}
    picked = list[PickedSign]()
    for kind in kinds:
        offered = [_picked(kind.key, own) for own in pictures_offered(book, index, type(kind))]
        if kind.picture:
            captions = next((own.captions for own in offered if own.picture == kind.picture), ())
            picked.append(PickedSign(kind.key, kind.picture, captions, is_the_users=True))
            continue
        locked = [own for own in kept if own.key == kind.key]
        usual = [PickedSign(kind.key, picture, ()) for picture in kind.usual_pictures]
        free = ([o for o in each if o.picture not in taken] for each in (locked, offered, usual))
        choices = next(filter(None, free), usual)
        # A second kind slips by one in each round, so that the pairs change.
        picked.append(choices[(turn + len(picked) * (turn // len(choices))) % len(choices)])
        taken.add(picked[-1].picture)
    return tuple(picked)


def with_signs(
    kinds: Sequence[Kind[Any]], picked: Sequence[PickedSign], book: Book
) -> list[Kind[Any]]:
    """Return the kinds with their pictures and captions. A label of the user's beats a caption."""
    by_key = {own.key: own for own in picked}
    own_labels = cast(Model, book.config.labels).model_fields_set

    def with_sign(kind: Kind[Any]) -> Kind[Any]:
        _, picture, captions, _ = by_key[kind.key]
        caption = "" if kind.key in own_labels else caption_of(captions, book.config.language)
        return kind.with_picture(picture, caption or "")

    return [with_sign(kind) if kind.key in by_key else kind for kind in kinds]


def pictures_offered(book: Book, index: int, kind: type[Kind[Any]]) -> Sequence[SignPicture]:
    """Return the theme's pictures for a kind, or if it has none, the kind's usual ones."""
    own: Sequence[SignPicture] = getattr(book.in_section(index).theme, kind.key, ())
    return own or [SignPicture.model_construct(picture=name) for name in kind.usual_pictures]


def _picked(key: str, sign: SignPicture) -> PickedSign:
    return PickedSign(key, sign.picture, tuple(sorted(sign.caption.items())))
