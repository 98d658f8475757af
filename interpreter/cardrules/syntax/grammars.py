"""Lark parsers for the files in grammar/."""

from contextlib import suppress
from typing import Any

from lark import Lark
from platformdirs import user_cache_path

from cardrules.source.shelf import data_folder


def lalr_parser(name: str, **options: Any) -> Lark:
    """Working out a grammar's tables takes longer than a whole check, so Lark keeps them.

    It keeps them as a pickle, which runs as code when read: so in the user's own folder, or nowhere.
    """
    cache: str | bool = False
    with suppress(OSError, RuntimeError):
        folder = user_cache_path("cardrules", appauthor=False, ensure_exists=True)
        cache = folder.is_absolute() and str(folder / f"{name}.lark.pickle")
    grammar = (data_folder("grammar") / f"{name}.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", cache=cache, **options)
