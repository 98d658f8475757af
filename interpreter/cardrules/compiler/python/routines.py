"""Routines as Python functions."""

from cardrules.compiler import statements as s
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.python.searches import Searches
from cardrules.compiler.python.source import Function
from cardrules.compiler.terms import is_const

# The least work charged for one round of each loop, and for moving cards.
_FOR, _WHILE, _PUT = 5, 200, 30


class Routines(Searches):
    def __init__(self, lowering: Lowering) -> None:
        super().__init__(lowering)
        self._functions: dict[s.Routine, Function] = {}
        # Those being written, and whether each has been called from inside itself.
        self._open: dict[s.Routine, bool] = {}

    def write_wanted(self) -> None:
        while self.lowering.wanted:
            self._write(self.lowering.wanted.pop(0))

    def _write(self, routine: s.Routine) -> Function:
        if routine in self._open:
            self._open[routine] = True
        elif routine not in self._functions:
            origin = (routine.owner, routine.owner.place if routine.owner else None)
            out = Function(routine.name, (each.name for each in routine.parameters), origin)
            self._functions[routine], self._open[routine] = out, False
            with out.block("try" if routine.stoppable else ""):
                self._block(routine.body, out)
            if routine.stoppable:
                out.line("except MoveStopped: pass")
            recursive = self._open.pop(routine)
            out.flat &= not recursive
            self.source.finish(out, always_charge=recursive)
        return self._functions[routine]

    def _block(self, block: s.Block, out: Function) -> None:
        for statement in block:
            out.origin = statement.origin
            out.weight += 1
            out.flat &= not isinstance(statement, s.For | s.While | s.Return | s.Busy)
            self._statement(statement, out)

    def _branch(self, block: s.Block, out: Function) -> None:
        with out.paying_if_heavy():
            self._block(block, out)

    def _statement(self, it: s.Statement, out: Function) -> None:
        value, test = self.value, self.test
        match it:
            case s.Let():
                names = ", ".join(each.name for each in it.names)
                out.line(f"{names and f'{names} = '}{value(it.value, out)}")
            case s.Store():
                out.line(f"S[{value(it.slot, out)}] = {value(it.value, out)}")
            case s.Put():
                self._put(it, out)
            case s.If():
                with out.block(f"if {test(it.test, out)}"):
                    self._branch(it.then, out)
                with out.block("else" if it.otherwise else ""):
                    self._branch(it.otherwise, out)
            case s.For():
                items, outside = value(it.items, out), out.weight
                header = f"for {', '.join(each.name for each in it.names)} in {items}"
                with out.block(header) if it.most else out.loop(header, f"len({items})", _FOR):
                    self._block(it.body, out)
                out.weight += (out.weight - outside) * max(it.most - 1, 0)
            case s.While():
                with out.loop("while True", "", _WHILE):
                    out.line(f"if not {test(it.test, out)}: break")
                    self._block(it.body, out)
            case s.Return():
                out.line(f"return {value(it.value, out)}" if it.value else "return")
            case s.Run():
                callee, args = self._write(it.routine), [value(arg, out) for arg in it.args]
                unfinished = it.routine in self._open
                out.weight += 1 if unfinished else callee.weight
                if it.near and not unfinished and callee.is_short:
                    out.write_out(callee, args)
                else:
                    out.line(f"{callee.name}({', '.join(args)})")
            case s.Busy():
                rule = self.source.constant(it.rule)
                out.line(f"busy.add({rule})")
                with out.block("try"):
                    self._block(it.body, out)
                out.line(f"finally: busy.discard({rule})")

    def _put(self, put: s.Put, out: Function) -> None:
        out.weight += _PUT
        source = self.value(put.source, out) if put.source else "None"
        what, zone = self.value(put.what, out), self.value(put.destination, out)
        one = is_const(put.what, 1) or put.what.op == "one"
        lay = (
            f"S[{zone}] += cards" if put.under else f"S[{zone}] = cards{'' if one else '[::-1]'} + S[{zone}]"
        )
        by_machine = f"put(cards, {source}, {zone}, {put.under})"
        out.line(f"cards = S[{source}][:{what}]" if put.counted else f"cards = {what}")
        if put.quick and put.counted:
            out.line(f"S[{source}] = S[{source}][{what}:]")
            out.line(lay)
        elif put.quick and self.layout.narrow:
            empty = self.source.constant(b"")
            out.line(f"rest = S[{source}].{f'replace(cards, {empty})' if one else 'translate(None, cards)'}")
            all_there = f"rest != S[{source}]" if one else f"len(rest) + len(cards) == len(S[{source}])"
            with out.block(f"if {all_there}"):
                out.line(f"S[{source}] = rest")
                out.line(lay)
            out.line(f"else: {by_machine}")
        else:
            out.line(by_machine)
