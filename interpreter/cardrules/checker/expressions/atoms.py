"""The smallest expressions: constants, words, names, and the parts of a card, player or rule."""

import re
from dataclasses import replace
from itertools import product

from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.phrases import Phrase
from cardrules.checker.expressions.piles import all_piles, how_to_name, is_per_player
from cardrules.checker.fields import TRUTHS, part
from cardrules.checker.names import Entry, Names, Scope, Space
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import (
    Builtin,
    Call,
    Expression,
    Local,
    Printed,
    Read,
    Setting,
    ZoneOf,
    within,
)
from cardrules.model.functions import FUNCTIONS, STATE
from cardrules.model.ruleset import Declaration, Option, Value, Variable
from cardrules.model.types import CARD, NONE, NUMBER, PLAYER, RULE, TEXT, YES_NO, ZONE, Type, word
from cardrules.source.nodes import Scalar
from cardrules.source.text import fold, joined, quote, suggest
from cardrules.syntax import tree as s

RULE_PARTS = {
    "target": PLAYER,
    "proposer": PLAYER,
    "since": NUMBER,
    "until": word("lasting"),
    "label": TEXT,
    "amends": YES_NO,
}
# The parser drops a plus sign that stands before a number, and "+2" is not the word "2".
_ENDS_IN_A_SIGN = re.compile(r"(^|[-+=<>\[(,{]|\b(in|if|else|of|and|or|not|where))\s*\+\s*$")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,12}")
_LONGEST_TYPED_WORD = 10


def literal(phrase: Phrase, syntax: s.Number | s.Quoted, hint: Type | None) -> Expression:
    wanted = hint and (hint.item or hint)
    if isinstance(syntax, s.Number):
        if not wanted or wanted.kind != "word":
            return phrase.constant(NUMBER, syntax.value)
        assert isinstance(phrase.node, Scalar)
        signed = _ENDS_IN_A_SIGN.search(phrase.node.text[max(0, syntax.start - 40) : syntax.start])
        return as_word(phrase, wanted, "+" * bool(signed) + phrase.written)
    text = syntax.text
    if wanted and wanted.kind == "word":
        return as_word(phrase, wanted, text)
    if wanted == NUMBER and _WHOLE_NUMBER.fullmatch(text):
        return phrase.constant(NUMBER, int(text))
    if wanted == YES_NO and fold(text) in TRUTHS:
        return phrase.constant(YES_NO, TRUTHS[fold(text)])
    if wanted == PLAYER and fold(text) in phrase.scope.players:
        return phrase.constant(PLAYER, phrase.scope.players[fold(text)])
    return phrase.constant(TEXT, text)


def as_word(phrase: Phrase, kind: Type, spelling: str) -> Expression:
    vocabulary = phrase.scope.names.vocabulary
    if (found := vocabulary.find(kind.family, spelling)) is None:
        raise phrase.fail(vocabulary.lacks(kind.family, spelling), "unknown-word")
    return phrase.constant(kind, found)


def firmness(scope: Scope, name: str) -> int:
    if name in scope.locals:
        return 2
    if scope.find("term", name) or any(
        name in each for each in (STATE, scope.names.zones, scope.names.piles)
    ):
        return 1 if scope.names.vocabulary.knows(name) else 2
    return 2 if name in scope.also and not scope.names.vocabulary.knows(name) else 0


def named(phrase: Phrase, name: str, hint: Type | None) -> Expression:
    scope, vocabulary = phrase.scope, phrase.scope.names.vocabulary
    if local := scope.locals.get(name):
        local.used = True
        if local.type is None:
            raise Spoiled
        return Local(local.type, local.name, place=phrase.place, written=name)
    wanted = hint and (hint.item or hint)
    folded = fold(name)
    if wanted == PLAYER and folded in scope.players:
        return phrase.constant(PLAYER, scope.players[folded])
    entry = scope.find("term", name)
    found = vocabulary.find(wanted.family, name, nicknames=False) if wanted and wanted.family else None
    if wanted and found and _type_of(scope, entry, name) not in (wanted, hint):
        return phrase.constant(wanted, found)
    if folded in TRUTHS:
        return phrase.constant(YES_NO, TRUTHS[folded])
    if folded == "none":
        return phrase.constant(NONE, None)
    if entry and not (entry.section == "options" and name == "dealer"):
        return _declared(phrase, entry)
    if name in STATE and STATE[name].per == "table":
        return Read(STATE[name].type, STATE[name], place=phrase.place, written=name)
    if (zone := scope.names.zones.get(name)) and not zone.per_player:
        scope.names.used_zones.add(name)
        return ZoneOf(ZONE, zone, place=phrase.place, written=name)
    if family_of_piles := scope.names.piles.get(name):
        if name == family_of_piles.name or is_per_player(family_of_piles):
            raise phrase.fail(how_to_name(family_of_piles), "unknown-name")
        return all_piles(phrase, family_of_piles)
    if folded in scope.players:
        return phrase.constant(PLAYER, scope.players[folded])
    if not vocabulary.knows(name) and (further := scope.further(name)):
        return replace(further, place=phrase.place, written=name)
    if wanted and wanted.family and (vocabulary.find(wanted.family, name) or not suggest(name, scope.locals)):
        return as_word(phrase, wanted, name)
    if wanted != TEXT and not zone and (family := vocabulary.family_of([name])):
        return as_word(phrase, word(family), name)
    raise phrase.fail(_unknown(scope, name, wanted), "unknown-name")


def used(phrase: Phrase, entry: Entry) -> Declaration:
    """What a term stands for, unless it is a value that is being worked out already."""
    waiting = phrase.scope.waiting
    if waiting and entry in waiting.under_way:
        names = [each.name for each in waiting.under_way]
        between = names[[*waiting.under_way].index(entry) + 1 :]
        route = f" by way of {joined(between[:6], 'and')}" if between else ""
        advice = "" if between else ' To change an inherited value, write a rule with "adjust".'
        raise phrase.fail(f"The value {quote(entry.name)} leads back to itself{route}.{advice}", "loop")
    return phrase.scope.use(entry)


def usage(value: Value) -> str:
    return f"{value.name}({', '.join(parameter.name for parameter in value.parameters)})"


def _type_of(scope: Scope, entry: Entry | None, name: str) -> Type | None:
    """The type of a name that is also a word."""
    if entry is None:
        return STATE[name].type if name in STATE else None
    if part(entry.node, "takes") or (scope.waiting and entry in scope.waiting.under_way):
        return None
    if entry.pending:
        scope.use(entry)
    return entry.made.type if isinstance(entry.made, Option | Variable | Value) else None


def _declared(phrase: Phrase, entry: Entry) -> Expression:
    made = used(phrase, entry)
    if isinstance(made, Option):
        return Setting(made.type, made, place=phrase.place, written=made.name)
    if isinstance(made, Variable):
        return Read(made.type, made, place=phrase.place, written=made.name)
    assert isinstance(made, Value)
    if made.parameters:
        raise phrase.fail(f"Say what {quote(made.name)} is asked about, as in {usage(made)}.", "arguments")
    return Call(made.type, made, (), place=phrase.place, written=made.name)


def undeclared(scope: Scope, name: str) -> str:
    """What to say when a step changes a name that means nothing anywhere. Otherwise nothing."""
    taken = [*scope.ended, *scope.players, *_parts(scope, PLAYER), *_parts(scope, CARD)]
    if firmness(scope, name) or name in taken or scope.names.all_called("term", name):
        return ""
    variables = [each for each in scope.known("term") if _is_variable(scope.find("term", each))]
    return (
        f"There is nothing called {quote(name)} here.{suggest(name, [*scope.locals, *variables])}"
        f' To name something for these steps, write "let: {{{name}: ...}}".'
        ' To remember it for longer, declare it under "variables".'
    )


def _is_variable(entry: Entry | None) -> bool:
    return entry is not None and entry.section == "variables"


def _unknown(scope: Scope, name: str, wanted: Type | None) -> str:
    names = scope.names
    if name in _parts(scope, PLAYER):
        return f"Each player has their own {name}. Say whose, as in player.{name}."
    if name in _parts(scope, CARD):
        return f"Each card has its own {name}. Say which, as in card.{name}."
    if name in FUNCTIONS:
        return f"Say what {quote(name)} is asked about, as in {name}({', '.join(FUNCTIONS[name].takes)})."
    start = f"There is nothing called {quote(name)} here."
    if name in scope.ended:
        return f'{start} A name lasts only to the end of the "do", "then" or "if" that it was made in.'
    if advice := scope.instead_of(name):
        return start + advice
    if name == "card" and "cards" in scope.locals:
        return f'{start} There is "cards": write any card in cards where ..., or first(cards).'
    if name in ("player", "card", "cards", "value", "choice", "answer", "move"):
        seen = f"This sees {joined(scope.locals, 'and')}." if scope.locals else ""
        return f"{start} {seen}{' The player on turn is called turn.' if name == 'player' else ''}".rstrip()
    if scope.find("action", name):
        return f"{quote(name)} is an action. It can be a step, but not part of an expression."
    known = [
        *scope.locals,
        *scope.known("term"),
        *STATE,
        *(z.name for z in names.zones.values() if not z.family),
        *names.piles,
        *scope.also,
        *scope.players,
        *TRUTHS,
        "none",
    ]
    if names.all_called("term", name):
        return start + scope.out_of_sight("term", name)
    if wanted in (None, YES_NO):
        known += [each for family in names.attributes for each in names.vocabulary.names(family)]
    if wanted == CARD and (test := _by_its_parts(scope, name)):
        return f"{start} To pick out a card, test its parts, as in {test}."
    if advice := suggest(name, known):
        return start + advice
    if wanted == TEXT:
        return f"{start} Text needs quotes of its own, as in '\"{name}\"'."
    if wanted == CARD:
        return f"{start} To pick out a card, test its parts, as in card.rank == Q and card.suit == hearts."
    if wanted == PLAYER:
        return f"{start} To name a player, declare an option of the type player."
    return start + scope.out_of_sight("term", name)


def _by_its_parts(scope: Scope, typed: str) -> str:
    """The test for a card of two words that was written as a player types it, or nothing."""
    vocabulary = scope.names.vocabulary
    for cut in range(1, min(len(typed), _LONGEST_TYPED_WORD + 1)):
        heads, tails = (
            [(family, found) for family in vocabulary.attributes if (found := vocabulary.find(family, half))]
            for half in (typed[:cut], typed[cut:])
        )
        for head, tail in product(heads, tails):
            if head[0] != tail[0] and vocabulary.knows(head[1]) and vocabulary.knows(tail[1]):
                return " and ".join(f"card.{family} == {found}" for family, found in (head, tail))
    return ""


def dotted(phrase: Phrase, syntax: s.Dotted) -> Expression:
    scope, name, inner = phrase.scope, syntax.field.name, syntax.owner
    if isinstance(inner, s.Dotted) and inner.field.name == "printed":
        card = phrase.part(inner.owner).check(CARD)
        if name not in scope.names.attributes:
            advice = suggest(name, scope.names.attributes)
            raise phrase.part(syntax.field).fail(
                f"No {quote(name)} is printed on a card.{advice}", "unknown-name"
            )
        return replace(printed(scope.names, card, name), place=phrase.place, written=phrase.written)
    owner = phrase.part(inner).infer()
    if owner.type == RULE and name in RULE_PARTS:
        return phrase.builtin(RULE_PARTS[name], f"rule.{name}", owner)
    if owner.type in (CARD, PLAYER) and (entry := scope.find(_space(owner.type), name)):
        variable = scope.use(entry)
        assert isinstance(variable, Variable)
        return Read(variable.type, variable, owner, place=phrase.place, written=phrase.written)
    if owner.type == CARD and (attribute := scope.names.attributes.get(name)):
        return Call(attribute.type, attribute, (owner,), place=phrase.place, written=phrase.written)
    if owner.type == PLAYER and name == "score":
        return Read(NUMBER, STATE[name], owner, place=phrase.place, written=phrase.written)
    if owner.type == PLAYER and (zone := scope.names.zones.get(name)) and zone.per_player:
        scope.names.used_zones.add(name)
        return ZoneOf(ZONE, zone, owner, place=phrase.place, written=phrase.written)
    if owner.type == PLAYER and (piles := scope.names.piles.get(name)):
        if name == piles.name or not is_per_player(piles):
            raise phrase.part(syntax.field).fail(how_to_name(piles), "unknown-name")
        return all_piles(phrase, piles, owner)
    raise phrase.part(syntax.field).fail(_no_such_part(scope, owner, name), "unknown-name")


def printed(names: Names, card: Expression, attribute: str) -> Expression:
    """The attribute on whichever side of a card is showing."""
    kind, written = word(attribute), f"card.printed.{attribute}"
    front, back = (Printed(kind, card, attribute, side, written=written) for side in (False, True))
    if not names.flipped:
        return front
    names.copy(card.place, len([*within(card)]))
    return Builtin(kind, "if", (Read(YES_NO, names.flipped), back, front), written=written)


def _space(owner: Type) -> Space:
    return "card" if owner == CARD else "player"


def _parts(scope: Scope, owner: Type) -> list[str]:
    if owner == CARD:
        return [*scope.names.attributes, *scope.known("card")]
    if owner == PLAYER:
        zones = [zone.name for zone in scope.names.zones.values() if zone.per_player and not zone.family]
        zones += [
            name for name, each in scope.names.piles.items() if name != each.name and is_per_player(each)
        ]
        return [*zones, "score", *scope.known("player")]
    return [*RULE_PARTS] if owner == RULE else []


def _no_such_part(scope: Scope, owner: Expression, name: str) -> str:
    start = f"{quote(owner.written)} is {describe(owner.type)}, which has no {quote(name)}."
    entry = scope.find("term", name)
    parts = _parts(scope, owner.type)
    if advice := scope.instead_of(f"{owner.type}.{name}"):
        return start + advice
    if name in FUNCTIONS or (entry and part(entry.node, "takes")):
        return f"{start} Write {name}({owner.written})."
    if owner.type == ZONE or owner.type.item:
        if name in ("size", "length", "len"):
            return f"{start} Write count({owner.written})."
        if name in _parts(scope, owner.type.item or CARD):
            return f"{start} For one of them, write first({owner.written}).{name}."
        return f"{start} Its top card is first({owner.written})." if name == "top" else start
    if name == "printed" and owner.type == CARD:
        return f"Say what is printed, as in {owner.written}.printed.rank."
    if parts and scope.names.all_called(_space(owner.type), name):
        return start + scope.out_of_sight(_space(owner.type), name)
    if entry and entry.section == "variables" and parts:
        return f'{start} There is one for the whole table; for one each, declare it with "per".'
    listing = f" It has {joined(parts[:12], 'and')}." if parts else ""
    if owner.type == PLAYER:
        listing += ' To keep something new for each, declare it under "variables" with "per: player".'
    return start + (suggest(name, parts) or listing)
