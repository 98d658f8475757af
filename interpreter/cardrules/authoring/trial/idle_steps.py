"""Steps that play often came to, and whose `if` was never true."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from cardrules.authoring.trial.evidence import could_stay_the_same, warning_at
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject
from cardrules.checker.lints.flow import Part, conjuncts
from cardrules.source.diagnostics import Diagnostic
from cardrules.source.text import counted, quote

_FEWEST_TRIES = 20


class IdleSteps:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._never_true = {
            key
            for key, (part, test) in subject.branches.items()
            if not any(could_stay_the_same(each, part) for each in conjuncts(test))
        }
        self._tries = Counter[str]()

    def add(self, stretch: Stretch) -> None:
        tries = [each for each in stretch.after.played if each.rule.key in self._never_true]
        self._tries.update({each.rule.key for each in tries})
        self._never_true -= {each.rule.key for each in tries if each.fired}

    def add_matches(self, fired: Counter[str]) -> None:
        self._never_true -= {*+fired}

    def unseen(self) -> list[Part]:
        return [part for key, (part, _) in self._subject.branches.items() if self._is_idle(key)]

    def _is_idle(self, key: str) -> bool:
        return key in self._never_true and self._tries[key] > 0

    @cached_property
    def _in_examples(self) -> set[str]:
        return self._subject.branches_in_examples()

    def warnings(self) -> Iterator[Diagnostic]:
        for key, (part, test) in self._subject.branches.items():
            if self._is_idle(key) and self._tries[key] >= _FEWEST_TRIES and key not in self._in_examples:
                told = (
                    f"A step of {quote(part.name)} never ran: `{' '.join(test.written.split())}` was false "
                    f"in all {counted(self._tries[key], 'move')} that came to it. If it is only rare, write "
                    "an example in which it is true."
                )
                yield warning_at(test.place, told, "never-true")
