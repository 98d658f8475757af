"""What the workshop and the rule builder ask for. All of it runs in a worker."""

import time
from collections.abc import Sequence

from cardrules.authoring.trial import try_rule, wording
from cardrules.checker.loader import with_addition
from cardrules.engine.records import Illegal
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.sentences import Unclear, next_phrases, phrasebook, read_sentence
from cardrules.simulation import findings
from cardrules.simulation.run import Effort, Interrupted, play_games
from cardrules.simulation.skill import with_skill
from cardrules.source.diagnostics import Diagnostic, RulesetError
from cardrules.source.shelf import Shelf
from cardrules.table.saves import Record, rules_from
from cardrules.web.orders import OWN_FILE, has_yaml, house_rules, is_whole_game, own_rule, ruleset_of
from cardrules.web.pictures import chapters
from cardrules.web.shapes import Data

# Seconds for the first comparison, and for that and the two that tell luck from skill.
_COMPARING, _IN_ALL = 8, 25
_GAMES = 2_000
_LONGEST_NAME = 60
_EXAMPLES = 5


def sentence(draft: Data) -> Data:
    return _reading(ruleset_of({"game": draft["game"]}), None, draft["own"]["text"])


def at_table(rules: Record, players: Sequence[str], text: str) -> Data:
    """There, the name of a shipped house rule will do as well."""
    ruleset = rules_from(rules)
    for rule in house_rules(ruleset):
        if text.split()[:1] == [rule["name"]] and all(
            each in players or "=" in each for each in text.split()[1:]
        ):
            reading = f"{rule['title']}. {rule['text']}"
            aimed = [
                {"group": "Aimed at", "label": name, "text": f"{rule['name']} {name}"} for name in players
            ]
            is_aimed = (
                with_addition(ruleset, Addition(rule["name"]), Shelf(disk=False)).layers[-1].player_option
            )
            return {
                "text": text,
                "reading": reading,
                "problem": None,
                "spoken": "",
                "next": aimed if is_aimed else [],
            }
    return _reading(ruleset, players, text)


def problems(draft: Data) -> list[Data]:
    try:
        found = [each for each in ruleset_of(draft).warnings if _is_own(each)]
    except RulesetError as error:
        found = [each for each in error.diagnostics if each.severity == "error" or _is_own(each)]
    return [_problem(each) for each in found]


def file(draft: Data) -> Data:
    if has_yaml(draft):
        return {"name": OWN_FILE, "text": draft["own"]["text"]}
    said = read_sentence(phrasebook(ruleset_of({"game": draft["game"]})), own_rule(draft)[0], None)
    return {"name": f"{said.name[:_LONGEST_NAME]}.yaml", "text": said.yaml}


def trial(draft: Data) -> list[Data]:
    name, shelf = own_rule(draft)
    report = try_rule(name, None if is_whole_game(draft) else draft["game"], shelf=shelf)
    warnings = [each["message"] for each in report["warnings"]]
    loud = [{"heading": "Look at this first", "lines": warnings, "loud": True}] if warnings else []
    return [*loud, *chapters(wording.sections(report))]


def fairness(draft: Data) -> list[Data]:
    """A whole game has nothing to be compared with, so its seats are compared with one another."""
    changed, began = ruleset_of(draft), time.monotonic()
    plain, versus = (
        (changed, None) if is_whole_game(draft) else (ruleset_of({"game": draft["game"]}), changed)
    )

    def effort(games: int, seconds: int) -> Effort:
        def progress(_done: int, _planned: int) -> None:
            if time.monotonic() - began > seconds:
                raise KeyboardInterrupt

        return Effort(games, progress=progress)

    try:
        report = play_games(plain, versus, None, "sensible", 1, effort(_GAMES, _COMPARING))
    except Interrupted as interruption:
        report = interruption.report
    if not report.games:
        raise Illegal(
            "These games are too long to be judged here. Download the file, and use `cardrules simulate`."
        )
    if versus:
        try:
            report = with_skill(report, plain, versus, effort(max(report.games // 2, 1), _IN_ALL))
        except Interrupted as interruption:
            report = interruption.report
    return [_chapter(each) for each in findings.findings(report, "your rule")]


def _reading(ruleset: Ruleset, players: Sequence[str] | None, text: str) -> Data:
    book, kept = phrasebook(ruleset), text.rstrip()
    following = [
        {"group": kind, "label": _added(kept, whole), "text": f"{whole} "}
        for whole, kind in next_phrases(book, text, players).items()
    ]
    if not kept:
        examples = book.examples[:: len(book.examples) // _EXAMPLES or 1][:_EXAMPLES]
        following += (
            {"group": "Or start from one of these", "label": each, "text": each} for each in examples
        )
    answer: Data = {"text": text, "reading": "", "problem": None, "spoken": "", "next": following}
    try:
        return answer | {"reading": read_sentence(book, text, players).text} if kept else answer
    except Unclear as unclear:
        nearest = unclear.readings or unclear.nearest
        problem = {"message": unclear.reason, "start": unclear.start, "end": unclear.end, "nearest": nearest}
        # The start of a sentence, with ways to go on, is no mistake.
        if following and unclear.has_no_shape:
            return answer
        return answer | {"problem": problem | {"typed": unclear.typed}, "spoken": unclear.spoken}


def _added(text: str, whole: str) -> str:
    """The phrase that carries `text` on, with any half-typed word that it finishes."""
    return whole[len(text) + 1 if whole.startswith(f"{text} ") else text.rfind(" ") + 1 :]


def _is_own(problem: Diagnostic) -> bool:
    return problem.place is not None and problem.place.file.key == OWN_FILE


def _problem(problem: Diagnostic) -> Data:
    place = problem.place if _is_own(problem) else None
    line, column, length = (place.line, place.column, place.length) if place else (0, 0, 0)
    return {
        "line": line,
        "column": column,
        "length": length,
        "message": problem.message,
        "severity": problem.severity,
    }


def _chapter(section: findings.Section) -> Data:
    bars = [*section.bars, *section.sketch]
    longest = max((bar.size for bar in bars), default=0) or 1
    return {
        "heading": section.heading,
        "lines": [each for each in section.lines if isinstance(each, str)],
        "entries": [(name, ", ".join(figures)) for name, *figures in section.table],
        "bars": [{"label": bar.label, "size": bar.size / longest, "figures": bar.figures} for bar in bars],
    }
