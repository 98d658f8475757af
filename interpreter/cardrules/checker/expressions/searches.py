"""The types of searches, such as `any card in pile where wild(card)`."""

from typing import cast, get_args

from cardrules.checker.expressions.operators import ranked
from cardrules.checker.expressions.phrases import Phrase
from cardrules.model.expressions import Expression, Local, Search, SearchKind, WrittenKind
from cardrules.model.types import CARD, CARDS, GROUPS, NUMBER, YES_NO, Type, list_of
from cardrules.source.text import joined, quote, suggest
from cardrules.syntax import tree as s

_KINDS = get_args(WrittenKind)
_TIES = ("each lowest", "each highest")
_BY_A_NUMBER = ("lowest", "highest", "sorted", "grouped", *_TIES)
_TESTS = {"any": YES_NO, "all": YES_NO, "count": NUMBER}
_OTHER_NAMES = {"every": "all", "some": "any", "min": "lowest", "max": "highest", "total": "sum"}


def search(phrase: Phrase, syntax: s.Searching, hint: Type | None) -> Expression:
    kind = _kind(phrase, syntax)
    source, item = phrase.part(syntax.source).items()
    name = syntax.variable.name
    inner = phrase.part(syntax, {name: item})
    where = inner.part(syntax.where).check(YES_NO) if syntax.where else None
    result = key = None
    # Without "of", each item stands for itself.
    subject = inner.part(syntax.result or syntax.variable)
    if kind == "sum":
        result = subject.check(NUMBER)
    elif syntax.result:
        result = subject.settled(hint and (hint.item or hint))
        if result.type.item and result.type != CARDS:
            raise subject.fail("This gives a list for each item, and a list cannot hold a list.")
    gives = result.type if result else item
    if kind == "grouped" and (item != CARD or result or not syntax.key):
        raise phrase.fail('Only cards are grouped, as in "grouped card in cards by card.rank".', "arguments")
    if syntax.key:
        key = ranked(inner.part(syntax.key), inner.part(syntax.key).infer())
    elif kind in _BY_A_NUMBER and gives.kind in ("number", "word"):
        key = ranked(subject, result or Local(item, name, written=name))
    elif kind in _BY_A_NUMBER:
        raise phrase.fail(f'Say what to go by, as in "{kind} p in players by p.score".', "arguments")
    gives = _TESTS.get(kind) or (list_of(gives) if kind in ("each", "sorted", *_TIES) else gives)
    gives = GROUPS if kind == "grouped" else gives
    return Search(gives, kind, name, source, where, result, key, place=phrase.place, written=phrase.written)


def _kind(phrase: Phrase, syntax: s.Searching) -> SearchKind:
    kind = " ".join(syntax.kind.name.split())
    if kind not in (*_KINDS, *_TIES):
        advice = (
            f" Did you mean {quote(_OTHER_NAMES[kind])}?" if kind in _OTHER_NAMES else suggest(kind, _KINDS)
        )
        message = f"A search cannot start with {quote(kind)}.{advice or f' Use {joined(_KINDS)}.'}"
        raise phrase.part(syntax.kind).fail(message, "unknown-name")
    if syntax.key and kind not in _BY_A_NUMBER:
        raise phrase.part(syntax.key).fail(f'"by" goes only with {joined(_BY_A_NUMBER[:4])}.', "arguments")
    if syntax.result and kind in _TESTS:
        message = f'{quote(kind)} has no "of". Write it as in "{kind} card in pile where ...".'
        raise phrase.part(syntax.result).fail(message, "arguments")
    if kind == "all" and not syntax.where:
        raise phrase.fail('Say what must hold for them all, after "where".', "arguments")
    return cast(SearchKind, kind)
