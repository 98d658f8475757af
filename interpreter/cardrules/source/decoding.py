"""Bytes to clean text, whichever editor saved them."""

import codecs
import re
import unicodedata

# UTF-32 comes first, since its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_ESCAPED_PAIR = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"')


def decode(data: bytes) -> str:
    """Raises UnicodeDecodeError where any reading would be a guess."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Windows-1252 would garble the part of a mixed file that is sound UTF-8.
        if not data.decode("utf-8", "ignore").isascii():
            raise
        return data.decode("cp1252")


def tidy(text: str) -> str:
    """Evens out the differences that cannot be seen on a screen. Every line keeps its number."""
    text = _LINE_END.sub("\n", evened(text).removesuffix("\x1a"))
    if _JSON.match(text):
        # JSON allows both of these, and YAML neither.
        text = _ESCAPED_PAIR.sub(_join_pair, text.replace("\t", " "))
    return "\n".join([line.rstrip(" \t") for line in text.split("\n")])


def evened(text: str) -> str:
    """With plain spaces, composed accents and no invisible marks."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))


def _join_pair(match: re.Match[str]) -> str:
    return bytes.fromhex(match[1] + match[2]).decode("utf-16-be") if match[1] else match[0]
