"""The loop in which bots play, written out for one ruleset so that a plain turn costs no dispatch.

A random bot's choice among finished moves is made here, and a forced one. Everything else is handed to
`bots`, an Autoplay.
"""

from collections.abc import Sequence

from cardrules.compiler.hooks import Whenever
from cardrules.compiler.moves import MoveCode, MoveTerms
from cardrules.compiler.python.expressions import Expressions
from cardrules.compiler.python.source import Function
from cardrules.compiler.terms import Const, is_const, some, substitute
from cardrules.model.ruleset import Value
from cardrules.model.types import CARDS, PLAYER
from cardrules.source import limits

MILLISECONDS_A_MOVE = 1_000
_LAST_PLACE = -(10**18)


def write_turns(
    code: Expressions,
    moves: Sequence[tuple[MoveTerms, MoveCode]],
    whenever: Whenever,
    standing: Value,
) -> str:
    """The function returns at `limit` decisions, or with something left for the engine to settle.

    It gives True if `whenever` rules are then still to be tried. `widths` gets the number of choices at
    each decision, and `leaders` each new leader, who is looked for once a lap of the table.
    """
    layout, reachable = code.layout, code.lowering.reachable
    out = Function("turns", ("bots", "random", "careful", "limit", "widths", "leaders"), (None, None))
    out.globals.add("fuel")
    changes = "enact" in reachable or "repeal" in reachable
    leaving = changes or "leave" in reachable
    gone = f"(S[{layout.players}] is not everyone and S[{layout.turn}] not in S[{layout.players}])"
    unsettled = [f"S[{layout.changes}]"] * changes + [gone] * leaving
    # A reaction is a decision too, which the loop's own count would miss.
    unsettled += ["len(widths) >= limit"] * ("pause" in reachable)
    gate = some(terms.gate for terms, _ in moves if terms.move.who == "anyone")
    out.line(f"leader, earlier, everyone = leaders[-1], None, S[{layout.slots['seats']}]")
    with out.block("for decision in range(len(widths), limit)"):
        out.line(f"fuel = {limits.WORK_PER_MOVE}")
        if code.reads_clock or changes:
            out.line(f"S[{layout.now}] += {MILLISECONDS_A_MOVE}")
        # A player who is alone cannot lose the lead, and is looked at only so that rules on it are counted.
        with out.block(f"if not decision % {layout.seats}" if layout.seats > 1 else "if not decision"):
            _leader(code, standing, leaving, out)
        nobody_can = is_const(gate, False)
        with out.block("" if nobody_can else f"if not ({code.test(gate, out)} and bots.volunteer())"):
            _turn(code, [(n, *move) for n, move in enumerate(moves) if move[0].move.who == "on turn"], out)
        if unsettled:
            out.line(f"if {' or '.join(unsettled)}: return True")
        if whenever.name:
            with out.block(f"if {code.test(whenever.gate, out)}"):
                out.line(f"{whenever.name}()")
                if unsettled:
                    out.line(f"if {' or '.join(unsettled)}: break")
    out.line("return False")
    out.weight = 1
    code.source.finish(out)
    return out.name


def _leader(code: Expressions, standing: Value, leaving: bool, out: Function) -> None:
    layout = code.layout
    out.origin = standing, standing.place
    standings = (code.lowering.call(standing, [Const(PLAYER, seat)]) for seat in range(layout.seats))
    scores = [code.value(each, out) for each in standings]
    out.line(f"scores = [{', '.join(scores)}, {_LAST_PLACE}]")
    if leaving:
        with out.block(f"if S[{layout.in_match}] is not everyone"), out.block("for seat in everyone"):
            out.line(f"if seat not in S[{layout.in_match}]: scores[seat] = {_LAST_PLACE}")
    with out.block("if scores != earlier"):
        out.line("earlier, best = scores, max(scores)")
        with out.block("if scores[leader] != best and scores.count(best) == 1"):
            out.line("leader = scores.index(best)")
            out.line("leaders.append(leader)")


def _turn(code: Expressions, moves: Sequence[tuple[int, MoveTerms, MoveCode]], out: Function) -> None:
    player = code.lowering.fresh(PLAYER, sure=True)
    out.line(f"{player.name} = S[{code.layout.turn}]")
    # Running totals: a draw below `upto1` picks an offer of move 1 or an earlier one.
    total = ""
    kept = code.kept(tuple(substitute(terms.offers, {terms.player.name: player}) for _, terms, _ in moves))
    out.forget(kept.for_all)
    for (number, terms, _), offers in zip(moves, kept.parts, strict=True):
        out.origin = terms.move, terms.move.place
        if terms.move.arguments:
            out.line(f"offers{number} = {code.value(offers, out)}")
        else:
            out.line(f"offers{number} = 1 if {code.test(offers, out)} else 0")
        count = f"len(offers{number})" if terms.move.arguments else f"offers{number}"
        out.line(f"upto{number} = {f'{total} + ' if total else ''}{count}")
        total = f"upto{number}"
    offered = f"[{', '.join(f'offers{number}' for number, _, _ in moves)}]"
    with out.block(f"if not {total or 0}"):
        out.line(f"bots.take_turn({player.name}, {offered})")
    if not moves:
        return
    # Where all that is on offer is one finished move, there is nothing to be careful about.
    choice = " or ".join(
        [f"{total} > 1", *(f"offers{number}" for number, _, move in moves if not move.whole)]
    )
    with out.block(f"elif careful and careful[{player.name}] and ({choice})"):
        out.line(f"bots.consider({player.name}, {offered})")
    with out.block("else"):
        out.line(f"widths.append({total})")
        out.line(f"drawn = floor(random() * {total}) if {total} > 1 else 0")
        before = ""
        for number, terms, move in moves:
            item = f"offers{number}[drawn{f' - {before}' if before else ''}]"
            test = f"{'elif' if before else 'if'} drawn < upto{number}"
            with out.block("else" if before and f"upto{number}" == total else test):
                out.line(_making(code, number, move, player.name, item if terms.move.arguments else ""))
            before = f"upto{number}"


def _making(code: Expressions, number: int, move: MoveCode, player: str, item: str) -> str:
    arguments = move.move.arguments
    if code.mode.narrate or not move.whole or (arguments and not arguments[0].source):
        return f"bots.complete({number}, {player}, {item or None})"
    if arguments and arguments[0].type.item and not arguments[0].whole:
        singles = code.source.constant(code.layout.singles)
        item = f"{singles}[{item}]" if arguments[0].type == CARDS else f"({item},)"
    return f"{move.run}({', '.join(filter(None, (player, item)))})"
