"""The user's data folder, and files that appear whole or not at all."""

import errno
import os
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def user_folder() -> Path:
    """Raises OSError if the user has none."""
    try:
        chosen = os.environ.get("CARDRULES_DATA")
        return Path(chosen).expanduser() if chosen else user_data_path("cardrules", appauthor=False)
    except RuntimeError:
        reason = "there is no home folder, and CARDRULES_DATA names no other"
        raise OSError(errno.ENOENT, reason, "your data folder") from None


def files_in(folder: str, ending: str) -> list[Path]:
    """The files in a folder of the user's data, oldest first."""
    try:
        paths = [path for path in (user_folder() / folder).glob(f"*{ending}") if path.is_file()]
        return sorted(paths, key=age)
    except OSError:
        return []


def age(path: Path) -> tuple[int, str]:
    return path.stat().st_mtime_ns, path.name


def is_in_user_folder(path: Path, folder: str) -> bool:
    try:
        return path.parent.samefile(user_folder() / folder)
    except OSError:
        return False


def private_folder(name: str) -> Path:
    """A folder in the user's data folder, made if need be."""
    user_folder().mkdir(0o700, parents=True, exist_ok=True)
    folder = user_folder() / name
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def write_private(path: Path, data: bytes, *, overwrite: bool = False) -> None:
    """Only its owner can read the file. Raises FileExistsError unless it is new or `overwrite` is true."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".cardrules-")
    try:
        with open(descriptor, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(descriptor)
        if not overwrite:
            try:
                os.link(draft, path)
                return
            except OSError:
                # Either the name is taken, or this file system has no links.
                path.touch(0o600, exist_ok=False)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def taken(files: dict[Path, str]) -> list[Path]:
    """Those of the files that exist already with some other text."""
    return [
        path
        for path, text in files.items()
        if os.path.lexists(path) and not (path.is_file() and path.read_bytes() == text.encode())
    ]


def write_all(files: dict[Path, str]) -> None:
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
