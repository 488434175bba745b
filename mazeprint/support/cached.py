"""Keeps the results of slow functions on disk, while a cache is in use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from mazeprint.support.cache_folder import CacheFolder
from mazeprint.support.cache_keys import key_of
from mazeprint.support.packing import Unpackable, pack, unpack

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# One for each open `using_cache`, the latest last. Threads need not close them in that order.
_in_use: dict[object, CacheFolder | None] = {}
_forms: dict[object, "Form"] = {}  # By cached function.


class Form(NamedTuple):
    """How the results of a cached function are turned into bytes, and back."""

    write: Callable[[Any], bytes]
    read: Callable[[bytes], Any]


class NotCached(LookupError):
    """None cannot say so, since it is a result like any other."""


@contextmanager
def using_cache(folder: CacheFolder | None) -> Iterator[None]:
    """For the whole process. None turns the cache off."""
    _in_use[token := object()] = folder
    try:
        yield
    finally:
        del _in_use[token]


def cache_in_use() -> CacheFolder | None:
    return [None, *_in_use.values()][-1]


def cached(
    *classes: type, form: Form | None = None
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Decorate a function whose arguments alone decide its result, so that it is kept on disk.

    The result is stored in this `form`, or else packed, and may then hold these `classes`. An
    error is never stored, since its message may quote a name.
    """
    own = form or Form(partial(pack, classes=classes), partial(unpack, classes=classes))

    def decorate(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(work)
        def through_cache(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            folder = cache_in_use()
            if folder is None:
                return work(*arguments, **named)
            key = _key(work, *arguments, *named.items())
            with suppress(NotCached):
                stored: Result = _read(folder, key, own)
                return stored
            result = work(*arguments, **named)
            with suppress(Unpackable):
                folder.write(key, own.write(result))
            return result

        _forms[through_cache] = own
        return through_cache

    return decorate


def look_up(work: Callable[..., Result], *arguments: object) -> Result:
    """What a `cached` function gave for these arguments. It is never run. Raises NotCached."""
    folder = cache_in_use()
    if folder is None:
        raise NotCached
    stored: Result = _read(folder, _key(work, *arguments), _forms[work])
    return stored


def _key(work: Callable[..., object], *arguments: object) -> str:
    return key_of(work.__module__, work.__qualname__, *arguments)


def _read(folder: CacheFolder, key: str, form: Form) -> Any:
    if (content := folder.read(key)) is None:
        raise NotCached
    try:
        return form.read(content)
    except Exception:  # Its checksum is right, yet we did not write it. It could hold anything.
        raise NotCached from None
