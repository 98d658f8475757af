"""Whether what a rule does depends on skill, and whether it makes the game more one of luck or of skill."""

from dataclasses import replace

from cardrules.model.ruleset import Ruleset
from cardrules.simulation.comparison import Change
from cardrules.simulation.report import Report, Skill
from cardrules.simulation.run import Effort, Interrupted, play_games


def with_skill(report: Report, ruleset: Ruleset, versus: Ruleset, effort: Effort) -> Report:
    """Adds to a comparison the same one among other bots, and that of one sensible bot among random ones."""
    assert report.versus
    players, seed = report.players, report.seed
    other = "sensible" if [bot.kind for bot in report.bots] == ["random"] else "random"
    try:
        others = play_games(ruleset, versus, players, other, seed, effort)
        mixed = play_games(ruleset, versus, players, ["sensible", *["random"] * (players - 1)], seed, effort)
    except Interrupted:
        raise Interrupted(replace(report, interrupted=True)) from None
    assert mixed.versus
    # Alone at a table, the one seat's wins are the sensible bot's. What a random one wins is its luck.
    edge = _wins_of_the_sensible(mixed) if players > 1 else _lead_of_the_sensible(report, others, mixed)
    if not edge.real:
        skill = Skill(others, mixed, edge, "neither")
    else:
        skill = Skill(others, mixed, edge, "skill" if edge.after > edge.before else "luck")
    return replace(report, versus=replace(report.versus, skill=skill))


def _wins_of_the_sensible(mixed: Report) -> Change:
    assert mixed.versus
    found = (each for each in mixed.versus.changes if (each.measure, each.of) == ("bot", "sensible"))
    return next(found, Change("bot", "sensible", 0, 0, 0, False, mixed.versus.precision))


def _lead_of_the_sensible(report: Report, others: Report, mixed: Report) -> Change:
    luck = others if others.bots[0].kind == "random" else report
    assert luck.versus and mixed.versus
    high, low = mixed.versus.changes[0], luck.versus.changes[0]
    before, after, noise = high.before - low.before, high.after - low.after, high.noise + low.noise
    real = abs(after - before) > noise
    return Change("bot", "sensible", before, after, noise, real, high.margin + low.margin)
