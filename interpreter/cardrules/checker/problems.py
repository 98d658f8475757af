"""Gathers the problems of one check, so that all are told at once and none is told twice."""

from collections.abc import Iterable

from cardrules.model.ruleset import Ruleset
from cardrules.source.diagnostics import Diagnostic, Place, RulesetError

_MOST = 100
ALWAYS_FAILS = "always-fails"


class Spoiled(Exception):
    """This part cannot be checked, for a reason that has been reported already."""


class Unsound(RulesetError):
    """Every problem, and as much of the ruleset as could be read. That is to look at, and never to play."""

    def __init__(self, diagnostics: Iterable[Diagnostic], ruleset: Ruleset | None = None) -> None:
        super().__init__(diagnostics)
        self.ruleset = ruleset


class Problems:
    def __init__(self, found: Iterable[Diagnostic] = ()) -> None:
        self._found = dict.fromkeys(found)
        self._errors = sum(each.severity == "error" for each in self._found)

    @property
    def has_errors(self) -> bool:
        return self._errors > 0

    @property
    def has_room(self) -> bool:
        """Whether another warning would be kept."""
        return len(self._found) < _MOST

    def error(self, place: Place | None, message: str, code: str) -> Spoiled:
        """Gives an exception for the caller to raise, if it cannot go on."""
        return self.add([Diagnostic(place, message, code)])

    def warn(self, place: Place | None, message: str, code: str) -> None:
        if self.has_room:
            self.add([Diagnostic(place, message, code, "warning")])

    def doom(self, place: Place | None, message: str) -> None:
        """What fails whenever it is reached. `check` calls it an error, but an old save must still open."""
        self.add([Diagnostic(place, message, ALWAYS_FAILS, "warning")])

    def add(self, diagnostics: Iterable[Diagnostic]) -> Spoiled:
        for each in diagnostics:
            if each.severity == "error" and each not in self._found:
                if self._errors == _MOST:
                    message = f"There are more than {_MOST} errors. Mend these, then check again."
                    raise RulesetError([*self.in_order(), Diagnostic(None, message, "limit")])
                self._errors += 1
            self._found[each] = None
        return Spoiled()

    def in_order(self) -> tuple[Diagnostic, ...]:
        def position(each: Diagnostic) -> tuple[str, int, int]:
            return (each.place.file.path, each.place.line, each.place.column) if each.place else ("", 0, 0)

        return tuple(sorted(self._found, key=position))
