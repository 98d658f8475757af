"""The loop in which bots play, written out for one ruleset so that a plain turn costs no dispatch.

A random bot's choice among finished moves is made here. Everything else is handed to `bots`, the
engine's Autoplay.
"""

from collections.abc import Sequence

from cardrules.compiler.hooks import Whenever
from cardrules.compiler.moves import MoveCode, MoveWriter
from cardrules.compiler.statements import Context
from cardrules.compiler.terms import const, some, substitute
from cardrules.compiler.writer import Function
from cardrules.model.ruleset import Value
from cardrules.model.types import CARDS
from cardrules.source import limits

MILLISECONDS_A_MOVE = 1_000
_LAST_PLACE = -(10**18)


def write_turns(
    context: Context, moves: Sequence[tuple[MoveWriter, MoveCode]], whenever: Whenever, standing: Value
) -> str:
    """The function returns at `limit` decisions, or with something left for the engine to settle.

    It gives True if `whenever` rules are then still to be tried. `widths` gets the number of choices at
    each decision, and `leaders` each new leader, who is looked for once a lap of the table.
    """
    layout, rendering = context.layout, context.rendering
    out = context.writer.function("turns", ("bots", "random", "careful", "limit", "widths", "leaders"), None)
    out.globals.add("fuel")
    changes = "enact" in context.reachable or "repeal" in context.reachable
    leaving = changes or "leave" in context.reachable
    gone = f"(S[{layout.players}] is not everyone and S[{layout.turn}] not in S[{layout.players}])"
    unsettled = [f"S[{layout.changes}]"] * changes + [gone] * leaving
    # A reaction is a decision too, which the loop's own count would miss.
    unsettled += ["len(widths) >= limit"] * ("pause" in context.reachable)
    gate = some(writer.gate for writer, _ in moves if writer.move.who == "anyone")
    out.line(f"leader, earlier, everyone = leaders[-1], None, S[{layout.slots['seats']}]")
    with out.block("for decision in range(len(widths), limit)"):
        out.line(f"fuel = {limits.WORK_PER_MOVE}")
        if rendering.reads_clock or changes:
            out.line(f"S[{layout.now}] += {MILLISECONDS_A_MOVE}")
        with out.block(f"if not decision % {layout.seats}"):
            _leader(context, standing, leaving, out)
        nobody_can = gate.op == "const" and not gate.data
        with out.block("" if nobody_can else f"if not ({rendering.test(gate, out)} and bots.volunteer())"):
            _turn(context, [(n, *move) for n, move in enumerate(moves) if move[0].move.who == "on turn"], out)
        if unsettled:
            out.line(f"if {' or '.join(unsettled)}: return True")
        if whenever.name:
            with out.block(f"if {rendering.test(whenever.gate, out)}"):
                out.line(f"{whenever.name}()")
                if unsettled:
                    out.line(f"if {' or '.join(unsettled)}: break")
    out.line("return False")
    out.weight = 1
    context.writer.finish(out)
    return out.name


def _leader(context: Context, standing: Value, leaving: bool, out: Function) -> None:
    layout = context.layout
    out.owner, out.place = standing, standing.place
    standings = (context.lowering.call(standing, [const(seat)]) for seat in range(layout.seats))
    scores = [context.rendering.value(each, out) for each in standings]
    out.line(f"scores = [{', '.join(scores)}, {_LAST_PLACE}]")
    if leaving:
        with out.block(f"if S[{layout.in_match}] is not everyone"), out.block("for seat in everyone"):
            out.line(f"if seat not in S[{layout.in_match}]: scores[seat] = {_LAST_PLACE}")
    with out.block("if scores != earlier"):
        out.line("earlier, best = scores, max(scores)")
        with out.block("if scores[leader] != best and scores.count(best) == 1"):
            out.line("leader = scores.index(best)")
            out.line("leaders.append(leader)")


def _turn(context: Context, moves: Sequence[tuple[int, MoveWriter, MoveCode]], out: Function) -> None:
    player = context.lowering.fresh(sure=True)
    out.line(f"{player.data} = S[{context.layout.turn}]")
    # Running totals: a draw below `upto1` picks an offer of move 1 or an earlier one.
    before = ""
    for number, writer, _ in moves:
        out.owner, out.place = writer.move, writer.move.place
        offers = substitute(writer.offers, {writer.player.data: player})
        if writer.move.arguments:
            out.line(f"offers{number} = {context.rendering.value(offers, out)}")
            count = f"len(offers{number})"
        else:
            count = f"(1 if {context.rendering.test(offers, out)} else 0)"
        out.line(f"upto{number} = {f'{before} + ' if before else ''}{count}")
        before = f"upto{number}"
    total = before or "0"
    with out.block(f"if not {total} or (careful and careful[{player.data}])"):
        out.line(f"bots.take_turn({player.data})")
    with out.block("else"):
        out.line(f"widths.append({total})")
        out.line(f"drawn = floor(random() * {total})")
        before = ""
        for number, writer, code in moves:
            item = f"offers{number}[drawn{f' - {before}' if before else ''}]"
            with out.block(f"{'elif' if before else 'if'} drawn < upto{number}"):
                out.line(_making(context, number, code, player.data, item if writer.move.arguments else ""))
            before = f"upto{number}"


def _making(context: Context, number: int, code: MoveCode, player: str, item: str) -> str:
    arguments = code.move.arguments
    if context.mode.narrate or not code.whole or (arguments and not arguments[0].source):
        return f"bots.complete({number}, {player}, {item or None})"
    if arguments and arguments[0].type.item:
        singles = context.writer.constant(context.layout.singles)
        item = f"{singles}[{item}]" if arguments[0].type == CARDS else f"({item},)"
    return f"{code.run}({', '.join(filter(None, (player, item)))})"
