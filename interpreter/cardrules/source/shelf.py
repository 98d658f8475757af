"""Finds the file that a name or a path stands for.

A shipped file's key is its shipped name. Any other key is the path as it was first reached, worked out
from the names alone, so that the same names find the same texts in a saved game.
"""

import json
import os
import posixpath
import re
import stat
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import MappingProxyType

from charset_normalizer import from_bytes

from cardrules.source import limits
from cardrules.source.diagnostics import Place, RulesetError, SourceFile, refusal
from cardrules.source.nodes import Entries
from cardrules.source.reader import is_examples_file, read_leniently, too_large
from cardrules.source.text import closest, did_you_mean, fold, quote, suggest, tidy

ENDINGS = (".yaml", ".yml", ".json")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Keys that any YAML file might have.
_LABELS = {"$schema", "format", "name", "text"}


@cache
def data_folder(name: str) -> Path:
    """A folder such as `rulesets` or `schema`: inside the package when installed, else in the checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent.parent / name


def shipped_names() -> list[str]:
    return [*_shipped_paths()]


@cache
def _shipped_paths() -> dict[str, str]:
    folder = data_folder("rulesets")
    paths = [path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml")]
    return dict(sorted((_as_name(path), path) for path in paths))


@cache
def _reserved_names() -> frozenset[str]:
    text = (data_folder("rulesets") / "reserved-names.txt").read_text(encoding="utf-8")
    return frozenset(re.sub("#.*", "", text).split())


def is_reserved(name: str) -> bool:
    return bool(_reserved_names() & {fold(name), f"house/{fold(name)}"})


def own_file(name: str) -> str | None:
    """The path of the user's file, if it comes before a shipped one of this name."""
    paths = _paths(name, None) if _is_name(name) and not is_reserved(name) else ()
    return next(filter(os.path.isfile, paths), None)


@cache
def _shipped_file(name: str) -> SourceFile:
    path = _shipped_paths()[name]
    return SourceFile(name, f"rulesets/{path}", _read_text(str(data_folder("rulesets") / path), None))


def _has_ending(path: str) -> bool:
    return path.lower().endswith(ENDINGS)


def _is_name(key: str) -> bool:
    return not (_has_ending(key) or key.startswith((".", "/", "~")) or os.path.isabs(key))


def _as_name(path: str) -> str:
    return (posixpath.splitext(path)[0] if _has_ending(path) else path).removesuffix("/game")


def short_name(name: str) -> str:
    """What players call a file: `mercy` for `house/mercy` and for `rules/mercy.yaml`."""
    return name.removeprefix("house/") if _is_name(name) else posixpath.basename(_as_name(name))


class Shelf:
    """Where files come from: `files` (key to text) first, then those shipped, then the disk.

    With `offered`, no other file can be asked for directly, though the offered ones may name others.
    """

    def __init__(
        self,
        files: Mapping[str, str] = MappingProxyType({}),
        *,
        shipped: bool = True,
        disk: bool = True,
        offered: Collection[str] | None = None,
    ) -> None:
        self.files = dict(files)
        self.shipped = shipped
        self.disk = disk
        self.offered = offered
        self._keys_by_real_path: dict[str, str] = {}

    def keeping(self, files: Mapping[str, str]) -> "Shelf":
        """A shelf on which these texts come first, and which is not held to what was offered."""
        return Shelf({**self.files, **files}, shipped=self.shipped, disk=self.disk)

    def house_rules(self) -> list[str]:
        if self.offered is not None:
            return [short_name(name) for name in self.offered]
        return [short_name(name) for name in self._names() if name.startswith("house/")]

    def read(self, name: str, beside: SourceFile | None = None, place: Place | None = None) -> SourceFile:
        """`beside` is the file that names this one, at `place`. Raises RulesetError."""
        if beside is None and self.offered is not None:
            name = self._on_offer(name, self.offered, place)
        name = name.replace("\\", "/")
        found = None
        if name and "\0" not in name:
            found = self._by_name(name, beside)
            if found and not is_reserved(found.key):
                found = self._users_own(name, beside, place, kept=found.key in self.files) or found
            found = found or self._by_path(name, beside, place, self.disk) or self._kept(name)
        if found is None:
            raise self._missing(name, beside, place)
        return found

    def _names(self) -> list[str]:
        kept = [key for key in self.files if _is_name(key)]
        return sorted({*kept, *(shipped_names() if self.shipped else ())})

    def _on_offer(self, name: str, offered: Collection[str], place: Place | None) -> str:
        if name in offered:
            return name
        for each in sorted(offered, key=_is_name):
            if fold(name).removeprefix("house/") == fold(short_name(each)):
                return each
        hint = suggest(name, self.house_rules())
        raise refusal(place, f"{quote(name)} is not on offer at this table.{hint}", "unknown-file")

    def _by_name(self, name: str, beside: SourceFile | None) -> SourceFile | None:
        keys = [name, f"house/{name}", fold(name), f"house/{fold(name)}"] if _is_name(name) else []
        if beside and _is_name(beside.key):
            # The key alone does not say whether it stands for a folder's game.yaml.
            folders = (beside.key, posixpath.dirname(beside.key))
            keys += [_as_name(posixpath.normpath(posixpath.join(each, name))) for each in folders]
        for key in keys:
            if key in self.files:
                return self._from_files(key)
            if self.shipped and key in _shipped_paths():
                return _shipped_file(key)
        return None

    def _users_own(
        self, name: str, beside: SourceFile | None, place: Place | None, kept: bool
    ) -> SourceFile | None:
        """A name that was shipped later gives way to the user's ruleset, but not in mid-game."""
        if beside and _is_name(beside.key):
            return None
        own = self._by_path(name, beside, place, self.disk and not kept)
        with suppress(RulesetError):
            if own and (is_examples_file(read_leniently(own).root) or (beside and own.key == beside.key)):
                return None
        return own

    def _from_files(self, key: str) -> SourceFile:
        path = f"rulesets/{_shipped_paths()[key]}" if key in _shipped_paths() else key
        return SourceFile(key, path, self.files[key])

    def _by_path(
        self, name: str, beside: SourceFile | None, place: Place | None, disk: bool
    ) -> SourceFile | None:
        paths = [*_paths(name, beside)]
        for path in paths:
            if _key(path) in self.files:
                return self._from_files(_key(path))
        # Merely looking for a file on another computer would hand it the user's credentials.
        if not disk or (beside and name.startswith("//")):
            return None
        for path in paths:
            # Some systems store an accent in a file's name apart from its letter.
            for spelling in (path, unicodedata.normalize("NFD", path)):
                actual = os.path.expanduser(spelling)
                if os.path.exists(actual) and not os.path.isdir(actual):
                    # A kept file may be from a save, which can give it any folder that it likes.
                    if beside and not _may_name(beside, actual, on_disk=beside.key not in self.files):
                        raise _not_a_ruleset(name, path, place)
                    return self._from_disk(path, actual, place)
        return None

    def _from_disk(self, path: str, actual: str, place: Place | None) -> SourceFile:
        real = Path(os.path.realpath(actual))
        folder = data_folder("rulesets")
        key = _key(path)
        if real.is_relative_to(folder):
            name = _as_name(real.relative_to(folder).as_posix())
            key = name if name in _shipped_paths() and real.suffix == ".yaml" else key
        kept = (each for each in self.files if not _is_name(each) and os.path.realpath(each) == str(real))
        key = self._keys_by_real_path.setdefault(str(real), next(kept, key))
        return SourceFile(key, path, self.files[key] if key in self.files else _read_text(actual, place))

    def _kept(self, name: str) -> SourceFile | None:
        """A kept file that was known by two paths, or by the short name that it was offered under."""
        if _is_name(name):
            keys = [key for key in self.files if not _is_name(key) and fold(short_name(key)) == fold(name)]
        else:
            keys = [key for key in self.files if not self.disk and _same_tail(key, name)]
        return self._from_files(max(keys, key=len)) if keys else None

    def _missing(self, name: str, beside: SourceFile | None, place: Place | None) -> RulesetError:
        path = next(_paths(name, beside))
        may_look = self.disk and not (beside and name.startswith("//"))
        if may_look and name and os.path.isdir(path):
            message = f"{quote(path)} is a folder with no game.yaml in it. Name one of its files."
            return refusal(place, message, "unknown-file")
        if may_look and os.path.isfile(f"{path}.txt"):
            message = f"There is no file {quote(path)}, but there is {quote(f'{path}.txt')}."
            return refusal(place, f'{message} Rename it without the ".txt".', "unknown-file")
        known = [each.removeprefix("house/") for each in self._names()]
        if may_look:
            folder = posixpath.dirname(name)
            known += [posixpath.join(folder, each) for each in _files_in(posixpath.dirname(path))]
        by_stem = {_as_name(each): each for each in known}
        by_stem = {posixpath.basename(each): each for each in known if _is_name(each)} | by_stem
        stem = _as_name(name).removeprefix("house/")
        hint = did_you_mean(
            by_stem.get(closest(stem, by_stem) or "") if stem not in by_stem else by_stem[stem]
        )
        if _is_name(name):
            hint = hint or ' "cardrules list" shows those that are shipped.'
            return refusal(
                place, f"There is no game, house rule or file {quote(name)}.{hint}", "unknown-file"
            )
        if not self.disk:
            return refusal(place, f"The file {quote(name)} cannot be used here.{hint}", "unknown-file")
        return refusal(place, f'There is no file "{path[:300]}".{hint}', "unknown-file")


def _paths(name: str, beside: SourceFile | None) -> Iterator[str]:
    """The paths that a name may stand for, best first."""
    near = beside and not _is_name(beside.key) and not (name.startswith("~/") or os.path.isabs(name))
    path = posixpath.normpath(posixpath.join(posixpath.dirname(beside.key) if beside and near else "", name))
    yield path
    if not _has_ending(path):
        for stem in (path, posixpath.normpath(f"{path}/game")):
            yield from (stem + ending for ending in ENDINGS)


def _may_name(file: SourceFile, path: str, *, on_disk: bool) -> bool:
    """A stranger's file may name any path. What lies there must not get into a message or a save."""
    folder = os.path.realpath(os.path.expanduser(os.path.dirname(file.key)))
    real = Path(os.path.realpath(path))
    near = on_disk and real.is_relative_to(folder)
    if near and not any(part.startswith(".") for part in real.relative_to(folder).parts):
        return real.suffix.lower() in (".yaml", ".yml") or _is_ruleset(path)
    return _has_ending(real.name) and _is_ruleset(path)


def _is_ruleset(path: str) -> bool:
    with suppress(RulesetError):
        top = read_leniently(SourceFile(path, path, _read_text(path, None))).root
        return isinstance(top, Entries) and top.keys.keys() <= _ruleset_keys() and bool({*top.keys} - _LABELS)
    return False


@cache
def _ruleset_keys() -> frozenset[str]:
    return frozenset(json.loads((data_folder("schema") / "ruleset.schema.json").read_bytes())["properties"])


def _not_a_ruleset(name: str, path: str, place: Place | None) -> RulesetError:
    message = f"{quote(name)} is not a ruleset, and one file may name only another ruleset."
    advice = f" If it is meant to be one, check {quote(path)} by itself." if _has_ending(path) else ""
    return refusal(place, message + advice, "unknown-file")


def _key(path: str) -> str:
    return f"./{path}" if _is_name(path) else path


def _same_tail(key: str, path: str) -> bool:
    ours, theirs = (
        [part for part in _as_name(each).split("/") if part.strip(".")][::-1] for each in (key, path)
    )
    return bool(ours and theirs) and all(one == other for one, other in zip(ours, theirs, strict=False))


def _files_in(folder: str) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder or ".") if _has_ending(name))
    except (OSError, ValueError):
        return []


def _read_text(path: str, place: Place | None) -> str:
    start = Place(SourceFile(path, path, ""))
    try:
        # Opening a pipe or a device could wait, or read, for ever.
        if not stat.S_ISREG(os.stat(path).st_mode):
            message = f'"{path}" is a device or a pipe. Rules must be in an ordinary file.'
            raise refusal(place, message, "unreadable-file")
        with open(path, "rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal(place, f'"{path}" cannot be read: {error.strerror}.', "unreadable-file") from None
    if len(data) > limits.FILE_BYTES:
        raise too_large(start)
    if data.startswith((b"PK\3\4", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise refusal(start, "This is a word processor's file. Save it as plain text.", "encoding")
    text = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None:
        message = "The letters of this file are in an encoding that cannot be told. Save it as UTF-8."
        raise refusal(start, message, "encoding")
    return tidy(str(text))
