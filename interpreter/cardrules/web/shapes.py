"""What a page may send. Nothing else gets past the server's edge."""

import json
from typing import Any

from jsonschema import Draft202012Validator

from cardrules.bots.kinds import LEVELS
from cardrules.engine.records import Unreadable
from cardrules.source.limits import LINE_LENGTH
from cardrules.web import limits

Data = dict[str, Any]


def _record(optional: Data | None = None, **required: Data) -> Data:
    properties = required | (optional or {})
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


def _number(least: int, most: int) -> Data:
    return {"type": "integer", "minimum": least, "maximum": most}


_TEXT = {"type": "string", "maxLength": LINE_LENGTH}
_TEXTS = {"type": "array", "items": _TEXT, "maxItems": 60}
_BOTS = _number(0, 19)
_OWN = _record(kind={"enum": ["sentence", "yaml"]}, text={"type": "string", "maxLength": limits.YAML_LENGTH})
_RULES = {
    "own": _OWN | {"type": ["object", "null"]},
    "with": _TEXTS,
    "set": {"type": "object", "additionalProperties": _TEXT, "propertyNames": _TEXT, "maxProperties": 100},
}
_COMPANY = {
    "bots": _BOTS,
    "level": {"enum": [*LEVELS]},
    "pace": _number(200, 10_000),
    "seconds": _number(0, 3_600),
    "player": _TEXT,
}

RULES = Draft202012Validator(_record(_RULES, game=_TEXT))
ORDER = Draft202012Validator(_record(_RULES | _COMPANY, game=_TEXT))
DRAFT = Draft202012Validator(_record(game=_TEXT, own=_OWN))

_AT_A_TABLE: dict[str, Data] = {
    **{name: {} for name in ("pulse", "leave", "start", "rematch", "hint", "rulebook")},
    **{name: {"text": _TEXT} for name in ("talk", "complete", "sentence")},
    **{name: {"line": _TEXT} for name in ("play", "why")},
    **{name: {"name": _TEXT} for name in ("join", "remove")},
    "enter": {"code": _TEXT, "token": _TEXT},
    "sit": {"seat": _TEXT},
    "bots": {"bots": _BOTS},
    "list": {"shown": {"type": "boolean"}},
    "lock": {"locked": {"type": "boolean"}},
    "pick": {"chosen": _TEXTS, "make": {"enum": ["not yet", "if only", "if whole"]}},
}
_MESSAGES = {name: Draft202012Validator(_record(do=_TEXT, **keys)) for name, keys in _AT_A_TABLE.items()}


def read(sent: str | bytes, shape: Draft202012Validator | None = None) -> Data:
    """With no `shape`, it is a message to a table. Raises Refused."""
    try:
        data: Data = json.loads(sent, parse_float=str)
        # Half of a pair of surrogates can be written in JSON, but not in a save.
        json.dumps(data, ensure_ascii=False).encode()
        error = next((shape or _MESSAGES[data["do"]]).iter_errors(data), None)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Unreadable("The server cannot read that request.") from None
    if error and error.validator == "maxLength":
        raise Unreadable(f"That is too long. The limit is {error.validator_value:,} characters.")
    if error:
        raise Unreadable(f"The server cannot read that request, at {error.json_path}.")
    return data
