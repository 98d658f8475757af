"""Commands and paths as the user of this system would type them."""

import os
import re
import shlex
import sys


def command_line(*words: object) -> str:
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(map(_for_windows, map(str, words)))


def _for_windows(word: str) -> str:
    """Both cmd and PowerShell take double quotes. Inside them, PowerShell would run what follows a $."""
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    if re.search('[$`"“”„%]', word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'


def path_from(folder: str | os.PathLike[str], path: str) -> str:
    """With forward slashes. It is relative, unless the two are on different drives."""
    try:
        path = os.path.relpath(path, folder)
    except ValueError:
        path = os.path.abspath(path)
    return path.replace(os.sep, "/")
