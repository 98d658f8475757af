"""What a seat sees, as lines. All of it comes from that seat's View."""

from collections.abc import Iterable, Iterator, Sequence

from cardrules.engine.records import CLOCKWISE, LASTING, Enacted, Event, ZoneView
from cardrules.engine.view import View
from cardrules.model.ruleset import Ruleset
from cardrules.source.text import columns, counted, joined
from cardrules.table.notes import Note
from cardrules.table.typed_lines import on_enter
from cardrules.terminal.lines import Line, Look, Part, Span, line, paragraphs, spaced

_NEAR_THE_TOP = 4
_NOTE_STYLES = {"notice": "yellow", "refusal": "red", "warning": "bold red", "trace": "dim"}
_EVENT_STYLES = {"question": "cyan", "notice": "yellow", "round": "bold", "end": "bold"}


def event_lines(events: Iterable[Event]) -> Iterator[Line]:
    for event in events:
        style = _EVENT_STYLES.get(event.kind, "")
        if "\n" in event.text:
            yield from paragraphs(event.text, style)
        elif event.player and isinstance(start := event.parts[0], str) and start.startswith(event.player):
            yield line(Span(event.player, "bold"), start.removeprefix(event.player), *event.parts[1:])
        else:
            yield line(*event.parts, style=style)


def note_lines(notes: Iterable[Note]) -> Iterator[Line]:
    for note in notes:
        if note.speaker:
            yield line(Span(f"<{note.speaker}> ", "bold"), note.text)
        else:
            yield from paragraphs(note.text, _NOTE_STYLES.get(note.kind, ""))


def how_to_play(ruleset: Ruleset) -> list[Line]:
    return [*paragraphs((ruleset.how_to_play or ruleset.text).strip()), line()]


def table_lines(view: View, look: Look) -> list[Line]:
    """The table at a glance."""
    zones = view.zones
    lines = [
        _heading(view, look),
        *_flowed([_player(view, name, zones, look) for name in view.players], look),
    ]
    for zone in zones:
        if zone.owner and zone.cards and (zone.name, zone.owner) != ("hand", view.player):
            lines.append(line(f"{zone.owner}'s {_label(zone)}: ", *_all_cards(zone)))
    shared = [_top_cards(zone, look) for zone in zones if not zone.owner and zone.size]
    shared += [[f"{each.label}: ", Span(each.text, "bold")] for each in view.shown if not each.owner]
    lines += _flowed(shared, look)
    if view.enacted:
        lines.append(line("Voted in: ", ", ".join(map(_rule_name, view.enacted)), style="yellow"))
    return lines + [
        _hand(view, zone, look) for zone in zones if (zone.name, zone.owner) == ("hand", view.player)
    ]


def task_lines(view: View) -> list[Line]:
    """What this seat may do now, or whom it waits for."""
    if view.over:
        return []
    if question := view.question:
        how_many = f"{question.count} of " if question.count > 1 else ""
        default = f" (Enter: {usual})" if (usual := on_enter(view)) else ""
        return [
            line(question.text, style="bold cyan"),
            line(f"Answer: {how_many}{options(question.options)}{default}"),
        ]
    if view.asking:
        return [line(f"Waiting for {joined(view.waiting_for, 'and') or 'an answer'}.", style="dim")]
    offered = [move for move in view.moves() if move.offered and not move.conduct]
    on_turn = [move.usage for move in offered if move.on_turn]
    others = [move.usage for move in offered if not move.on_turn]
    if view.pause:
        lines = [line(view.pause.text, style="cyan")]
    elif on_turn:
        lines = [line(Span("Your turn: ", "bold green"), ", ".join(on_turn))]
    elif view.turn and view.turn != view.player:
        lines = [line(f"{view.turn}'s turn.", style="dim")]
    else:
        lines = [] if others else [line("Waiting.", style="dim")]
    return [*lines, line(Span("You may: ", "bold magenta"), ", ".join(others))] if others else lines


def pile_lines(view: View) -> list[Line]:
    seen = [zone for zone in view.zones if not zone.owner and zone.cards]
    lines = [line(f"{_label(zone).capitalize()}, top first: ", *_all_cards(zone)) for zone in seen]
    return lines or [line("No cards lie face up on the table.")]


def score_lines(view: View) -> list[Line]:
    width = max(map(columns, view.players))
    lines = [line("Final scores" if view.over else f"Scores in round {view.round}", style="bold")]
    for name in view.players:
        remark = "  winner" if name in view.winners else ""
        lines.append(line(f"  {name}{' ' * (width - columns(name))} {view.scores[name]:>5}{remark}"))
    return lines


def enacted_lines(rules: Sequence[Enacted]) -> Iterator[Line]:
    if rules:
        yield line("Voted in at this table", style="bold")
    for rule in rules:
        label = f" ({rule.label})" if rule.label else ""
        brought = f"brought by {rule.proposer}" if rule.proposer else "brought in"
        yield line(
            f"  {_rule_name(rule)}{label}: {brought} in round {rule.since}, {LASTING[rule.until]}.", hang=4
        )
        yield line("    ", rule.text, hang=4)


def options(words: Sequence[str]) -> str:
    first = int(words[0]) if len(words) > 3 and words[0].isdecimal() else None
    if first is not None and all(each == str(number) for number, each in enumerate(words, first)):
        return f"{first} to {words[-1]}"
    return joined(words) or "type your answer"


def _rule_name(rule: Enacted) -> str:
    return f"{rule.name} for {rule.target}" if rule.target else rule.name


def _label(zone: ZoneView) -> str:
    return zone.name.replace("_", " ")


def _heading(view: View, look: Look) -> Line:
    arrow = look.sign("↻" if view.direction == CLOCKWISE else "↺")
    title = f" {view.title}, round {view.round}, {view.direction} {arrow}".rstrip() + " "
    rule = look.sign("─")
    rest = min(look.width, 79) - columns(title) - 2
    return line(Span(rule * 2, "dim"), Span(title, "bold"), Span(rule * rest, "dim"))


def _player(view: View, name: str, zones: Sequence[ZoneView], look: Look) -> list[Part]:
    own = [zone for zone in zones if zone.owner == name]
    facts = [counted(zone.size, "card") for zone in own if zone.name == "hand" and name in view.in_play]
    facts += [f"{_label(zone)} {zone.size}" for zone in own if zone.name != "hand" and zone.size]
    facts += [f"{each.label} {each.text}" for each in view.shown if each.owner == name]
    if name not in view.in_play:
        facts.insert(0, "out")
    if any(view.scores.values()):
        facts.append(f"score {view.scores[name]}")
    if name == view.dealer:
        facts.append("dealer")
    on_turn = name == view.turn and not view.over
    title = Span(f"{look.sign('▶')} {name}", "bold green") if on_turn else Span(name, "bold")
    return [title, f": {', '.join(facts)}"]


def _top_cards(zone: ZoneView, look: Look) -> list[Part]:
    label = f"{_label(zone).capitalize()}: "
    if not zone.cards:
        return [label, counted(zone.size, "card")]
    top, *under = zone.cards[:_NEAR_THE_TOP]
    parts: list[Part] = [label, top]
    if under:
        parts += [" on ", *spaced(Span(look.card(card), "dim") for card in under)]
    if zone.size > len(under) + 1:
        parts.append(Span(f" {look.sign('…')} ({zone.size} cards)", "dim"))
    return parts


def _all_cards(zone: ZoneView) -> list[Part]:
    return [*spaced(zone.cards), *_unseen(zone)]


def _unseen(zone: ZoneView) -> list[Part]:
    count = zone.size - len(zone.cards)
    return [f"{' and ' if zone.cards else ''}{count} face down"] if count else []


def _hand(view: View, zone: ZoneView, look: Look) -> Line:
    playable = view.playable
    parts: list[Part] = []
    order = {word.name: place for place, word in enumerate(view.ruleset.words.get(look.sort_by, ()))}
    for card in sorted(
        view.hand, key=lambda card: order.get(dict(card.attributes).get(look.sort_by, ""), len(order))
    ):
        parts += [" ", Span("["), card, Span("]")] if card in playable else [" ", card]
    return line("Your hand: ", *parts[1:], *(_unseen(zone) if zone.size else ["empty"]))


def _flowed(entries: Sequence[Sequence[Part]], look: Look) -> Iterator[Line]:
    """Short entries side by side, never split between rows."""
    row: list[Part] = []
    for entry in entries:
        if row and len(look.rows([line(*row, "   ", *entry)])) > 1:
            yield line(*row)
            row = []
        row += ["   ", *entry] if row else entry
    if row:
        yield line(*row)
