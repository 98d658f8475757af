"""What a seat sees, as lines. All of it comes from that seat's View."""

from collections.abc import Iterable, Iterator, Sequence

from cardrules.authoring.rulebook import Section, opening, written
from cardrules.engine.records import CLOCKWISE, LASTING, Enacted, Event, MoveHelp, Question, Shown
from cardrules.engine.view import View
from cardrules.model.ruleset import Card, Ruleset
from cardrules.source.text import columns, counted, joined
from cardrules.table.notes import Note
from cardrules.table.typed_lines import on_enter
from cardrules.terminal.lines import Line, Look, Part, Span, joined_by, line, paragraphs, side_by_side
from cardrules.terminal.zones import Zones, label, whose

_SHORT_LIST = 3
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


def how_to_play(ruleset: Ruleset, look: Look) -> list[Line]:
    return [line(), *pages([opening(ruleset)._replace(heading="How to play")], look), line()]


def pages(sections: Iterable[Section], look: Look) -> list[Line]:
    return paragraphs("\n".join(written(sections, min(look.width, 100))))


def table_lines(view: View, look: Look) -> list[Line]:
    """The table at a glance."""
    zones = Zones(view, look)
    players = [[parts] for name in view.players if (parts := _player(view, name, zones, look))]
    lines = [_heading(view, look), *side_by_side(players, look)]
    if view.sides:
        lines.append(line("Sides: ", "; ".join(joined(side, "and") for side in view.sides), style="dim"))
    held = [each for each in view.shown if each.owner and _has_cards(each)]
    lines += [*zones.of_players(), *(_held(view, each) for each in held if each.owner != view.player)]
    lines += zones.shared([[_shown(each, ": ")] for each in view.shown if not each.owner])
    if view.enacted:
        lines.append(line("Voted in: ", ", ".join(map(_rule_name, view.enacted)), style="yellow"))
    return [*lines, *zones.hand(), *(_held(view, each) for each in held if each.owner == view.player)]


def task_lines(view: View) -> list[Line]:
    """What this seat may do now, or whom it waits for."""
    if view.over:
        return []
    if question := view.question:
        default = f" (Enter: {usual})" if (usual := on_enter(view)) else ""
        return [
            line(question.text, style="bold cyan"),
            line(f"Answer: {_answers(question, view)}{default}"),
        ]
    if view.asking:
        return [line(f"Waiting for {joined(view.waiting_for, 'and') or 'an answer'}.", style="dim")]
    offered = [move for move in view.moves() if move.offered and not move.conduct]
    on_turn = ", ".join(_usage(view, move) for move in offered if move.on_turn)
    others = ", ".join(_usage(view, move) for move in offered if not move.on_turn)
    if view.pause:
        lines = [line(view.pause.text, style="cyan")]
    elif on_turn:
        lines = [line(Span("Your turn: ", "bold green"), on_turn, Span(_also_legal(view, offered), "dim"))]
    elif view.turn and view.turn != view.player:
        lines = [line(f"{view.turn}'s turn.", style="dim")]
    else:
        lines = [] if others else [line("Waiting.", style="dim")]
    if others:
        lines.append(line(Span("You may: ", "bold magenta"), others))
    return [*lines, line(Span("Enter: ", "bold"), usual)] if (usual := on_enter(view)) else lines


def pile_lines(view: View, look: Look) -> list[Line]:
    return [*Zones(view, look).in_full()] or [line("No cards lie face up on the table.")]


def score_lines(view: View) -> list[Line]:
    if "score" in view.ruleset.without:
        return []
    width = max(map(columns, view.players))
    when = "" if "rounds" in view.ruleset.without else f" in round {view.round}"
    lines = [line("Final scores" if view.over else f"Scores{when}", style="bold")]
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


def _answers(question: Question, view: View) -> str:
    if len(view.hand) > _SHORT_LIST and sorted(question.options) == sorted(map(str, view.hand)):
        return f"{counted(question.count, 'card')} from your hand"
    return (f"{question.count} of " if question.count > 1 else "") + options(question.options)


def _also_legal(view: View, offered: Sequence[MoveHelp]) -> str:
    """Moves that the bots pass over, such as a draw with a card to play, are still a person's to make."""
    legal = {item.text for item in view.next().items} - {move.name for move in offered}
    names = [move.name for move in view.moves() if move.name in legal and move.on_turn and not move.conduct]
    return f" (also: {', '.join(dict.fromkeys(names))})" if names else ""


def _rule_name(rule: Enacted) -> str:
    return f"{rule.name} for {rule.target}" if rule.target else rule.name


def _usage(view: View, move: MoveHelp) -> str:
    numbers = view.next([move.name]).numbers if " " in move.usage else None
    return f"{move.usage} ({numbers[0]} to {numbers[1]})" if numbers else move.usage


def _heading(view: View, look: Look) -> Line:
    arrow = look.sign(" ↻" if view.direction == CLOCKWISE else " ↺").rstrip()
    facts = {"": view.title, "rounds": f"round {view.round}", "direction": f"{view.direction}{arrow}"}
    title = f" {', '.join(fact for name, fact in facts.items() if name not in view.ruleset.without)} "
    rule = look.sign("─")
    rest = min(look.width, 79) - columns(title) - 2
    return line(Span(rule * 2, "dim"), Span(title, "bold"), Span(rule * rest, "dim"))


def _player(view: View, name: str, zones: Zones, look: Look) -> list[Part]:
    """Nothing, for someone who plays alone and of whom there is nothing to say."""
    without = view.ruleset.without
    facts: list[list[Part]] = [] if name in view.in_play else [["out"]]
    for zone in (zone for zone in view.zones if zone.owner == name):
        if zone.name == "hand" and name in view.in_play and zones.hands_count:
            facts.append([counted(zone.size, "card")])
        elif zone.name != "hand" and zone.size and not zones.is_drawn(zone):
            facts.append([f"{label(zone).lower()} {zone.size}"])
    facts += (_shown(each, " ") for each in view.shown if each.owner == name and not _has_cards(each))
    if any(view.scores.values()) and "score" not in without:
        facts.append([f"score {view.scores[name]}"])
    if name == view.dealer and "dealer" not in without:
        facts.append(["dealer"])
    alone = len(view.players) == 1
    awaited = name in (view.waiting_for or [view.turn]) and not view.over and not alone
    title = Span(f"{look.sign('▶')} {name}", "bold green") if awaited else Span(name, "bold")
    return [title, ": ", *joined_by(", ", facts)] if facts else [] if alone else [title]


def _has_cards(shown: Shown) -> bool:
    return any(isinstance(part, Card) for part in shown.parts)


def _shown(shown: Shown, gap: str) -> list[Part]:
    """A label alone says yes."""
    return [shown.label, gap, *shown.parts] if shown.parts else [shown.label]


def _held(view: View, shown: Shown) -> Line:
    return line(f"{whose(shown.owner or '', view)} {shown.label.lower()}: ", *shown.parts)
