"""Python values as the library takes them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Union

Path = Union[str, "os.PathLike[str]"]
OptionValue = Union[bool, int, float, str, Iterable[str], None]
Options = tuple[tuple[str, str], ...]


def existing(path: Path) -> bytes:
    """A path to read. Asking Python first gives its own FileNotFoundError."""
    os.stat(path)
    return os.fsencode(path)


def join(separator: str, items: str | Iterable[str]) -> str:
    return items if isinstance(items, str) else separator.join(items)


def spell(options: Mapping[str, OptionValue]) -> Options:
    """Options as names and values. One that is None keeps its default."""
    return tuple(
        (name, join(" ", value) if isinstance(value, Iterable) else str(value))
        for name, value in options.items()
        if value is not None
    )
