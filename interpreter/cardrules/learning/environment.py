"""A ruleset as a PettingZoo AEC environment. docs/learning.md describes it."""

import secrets
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardrules.engine.failures import FAILURES, blame
from cardrules.engine.records import CannotStart, Illegal
from cardrules.learning.actions import Actions
from cardrules.learning.decisions import Decision, OneAnswer, PlainTurns, Typed, is_plain
from cardrules.learning.observations import Observer
from cardrules.learning.quiet_game import QuietGame
from cardrules.model.ruleset import Ruleset
from cardrules.source import limits

_DEALS_TRIED = 100
_MOST_IDLE = 200
_FLOAT, _BYTE = np.dtype(np.float32), np.dtype(np.int8)


class Environment(AECEnv[str, dict[str, Any], int]):  # type: ignore[misc]
    metadata: ClassVar = {"name": "cardrules", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, ruleset: Ruleset, players: int, limit: int, render_mode: str | None) -> None:
        super().__init__()
        if not 1 <= players <= limits.PLAYERS:
            raise CannotStart(f"{ruleset.title} cannot be played by {players}.")
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.render_mode, self._limit, self._next_seed = render_mode, limit, secrets.randbits(62)
        self._game = game = QuietGame(ruleset, tuple(self.possible_agents))
        self._actions = Actions(game.program)
        self._observer = Observer(game.program, self._actions.names)
        self.action_names, self.observation_names = self._actions.names, self._observer.names
        self._decision: Decision | None = None
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._no_actions = bytearray(len(self.action_names))
        self._plain = PlainTurns(game, self._actions) if is_plain(game.machine.loaded.on_turn) else None
        self.action_spaces = {agent: Discrete(len(self.action_names)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> Dict:
        most = np.finfo(np.float32).max
        numbers = Box(-most, most, (len(self.observation_names),), np.float32)
        return Dict(observation=numbers, action_mask=Box(0, 1, (len(self.action_names),), np.int8))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A deal that ends the match before anyone has a choice is dealt again."""
        self._next_seed = self._next_seed if seed is None else int(seed)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        for _ in range(_DEALS_TRIED):
            self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
            self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
            self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}
            self._decision, self._next_seed = None, self._next_seed + 1
            self._play(self._game.start, self._next_seed - 1)
            if self._decision:
                return

    def step(self, action: int | None) -> None:
        if not (decision := self._decision):
            self._was_dead_step(action)
        elif action is None or (action := int(action)) not in decision.options:
            raise Illegal(f"Action {action} is not in the mask of {self.agent_selection}.")
        else:
            self._play(decision.take, action)

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask, decision = self._seats[agent], self._no_actions[:], self._decision
        taken: tuple[int, ...] = ()
        if decision and decision.seat == seat:
            taken = decision.taken
            for action in decision.options:
                mask[action] = 1
        seen = self._observer.observe(self._game.machine, seat, taken)
        return {"observation": np.frombuffer(seen, _FLOAT), "action_mask": np.frombuffer(mask, _BYTE)}

    def render(self) -> str:
        """The game so far, as an onlooker was told it."""
        return "\n".join(event.text for event in self._game.told().view().log())

    def close(self) -> None:
        self._decision = None

    def _play(self, step: Callable[[int], bool | None], argument: int) -> None:
        """Takes a step, and unless that leaves a decision half made, finds the next."""
        try:
            if step(argument) is False:
                return
            self._decision = decision = self._next_decision()
        except FAILURES as failure:
            self._decision = decision = None
            self.infos = {agent: {"error": blame(self._game.program, failure)} for agent in self.agents}
        if decision:
            self.agent_selection = self.possible_agents[decision.seat]
        elif result := self._game.machine.state[self._game.layout.result]:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {
                name: 1.0 if seat in result.winners else -1.0 for name, seat in self._seats.items()
            }
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, True)

    def _next_decision(self) -> Decision | None:
        game, idle = self._game, 0
        while not game.machine.state[game.layout.result] and len(game.inputs) + idle < self._limit:
            if not (game.open and game.open.queries):
                if decision := self._next_move():
                    return decision
                game.go_on()
                idle += 1 + self._limit // _MOST_IDLE
            elif (query := game.next_query()).site.new_rule:
                game.answer(query, query.default)
            elif query.site.several:
                return Typed(game, self._actions, query.asked, on_turn=False, may_wait=False)
            else:
                return OneAnswer(game, self._actions, query)
        return None

    def _next_move(self) -> Decision | None:
        """Those who could get in out of turn, then the player on turn, then anyone who has a move."""
        game, actions = self._game, self._actions
        turn, able = (
            game.machine.state[game.layout.turn],
            game.volunteers() if game.open or game.machine.loaded.free else (),
        )
        for seat in able:
            if game.open or seat != turn or "turn" in game.program.ruleset.without:
                return Typed(game, actions, seat, on_turn=False, may_wait=True)
        if game.open:
            return None
        if self._plain and not able:
            decision: Decision = self._plain.begin(turn)
        else:
            decision = Typed(game, actions, turn, on_turn=True, may_wait=False)
        if decision.options:
            return decision
        game.waited = ()
        return next((Typed(game, actions, s, on_turn=False, may_wait=False) for s in game.volunteers()), None)
