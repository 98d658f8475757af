"""Any ruleset as an environment for learning agents."""

import os
from typing import TYPE_CHECKING

from cardrules.checker.loader import load
from cardrules.model.ruleset import Ruleset

if TYPE_CHECKING:
    from cardrules.learning.environment import Environment


def make_env(
    ruleset: Ruleset | str | os.PathLike[str],
    players: int | None = None,
    *,
    limit: int = 20_000,
    render_mode: str | None = None,
) -> "Environment":
    """A game is cut off after `limit` moves and answers. Raises RulesetError or CannotStart."""
    try:
        from cardrules.learning.environment import Environment
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"make_env needs the extra `rl`: {error}.", name=error.name) from None
    ruleset = ruleset if isinstance(ruleset, Ruleset) else load(ruleset)
    return Environment(ruleset, ruleset.usual_size if players is None else players, limit, render_mode)
