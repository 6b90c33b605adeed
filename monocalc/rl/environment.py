"""Agents and bots at one table, behind PettingZoo's turn-based (AEC) interface."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from monocalc.games.lineup import Entrant, Lineup, opening_position, read_seed
from monocalc.games.match import Match
from monocalc.games.moves import IllegalMove
from monocalc.games.roster import warn_of_caveats
from monocalc.rl.spaces import BOUND, Decision, Menu, Observer
from monocalc.rules import values
from monocalc.rules.edition import money
from monocalc.rules.edition_file import EditionSource
from monocalc.rules.errors import InputError, within
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.rules.values import LARGEST_SEED
from monocalc.runtime.records import Array

AGENT = "agent"
RENDER_MODES = ["ansi", "human"]


def env(
    players: Sequence[str | type] = (AGENT, "expert", "expert", "expert"),
    *,
    edition: EditionSource | None = None,
    rules: Mapping[str, object] | None = None,
    position: str | PathLike[str] | None = None,
    max_rounds: int = MOST_ROUNDS,
    render_mode: str | None = None,
) -> Any:
    """A PettingZoo environment.

    Args:
        players: 2 to 8, each `"agent"` for a seat that you play, or a bot as `simulate` takes it.
        edition: A built-in edition's name, or a file.
        rules: Switches, such as `{"auctions": False}`.
        position: A position file to start from.
        max_rounds: After so many rounds the game is truncated.
        render_mode: `"ansi"` for `render()` to give the table as text, or `"human"` to print it.

    Example:
        >>> table = env(["agent", "holder"], max_rounds=5)
        >>> table.reset(seed=1)
        >>> for agent in table.agent_iter():
        ...     seen, reward, terminated, truncated, info = table.last()
        ...     table.step(None if terminated or truncated else seen["action_mask"].argmax())
    """
    given = players.split(",") if isinstance(players, str) else players
    if not isinstance(given, Sequence) or AGENT not in given:
        raise InputError(
            'players is a list with at least one "agent", such as ["agent", "expert"].'
        )
    entrants = [Entrant.person() if player == AGENT else Entrant.named(player) for player in given]
    start = opening_position(len(entrants), edition, position, rules or {})
    with within("max_rounds"):
        max_rounds = values.whole(max_rounds, 1, MOST_ROUNDS)
    lineup = Lineup(start, entrants, secrets.randbelow(LARGEST_SEED))
    if render_mode is not None:
        render_mode = values.choice(render_mode, RENDER_MODES, "render_mode")
    warn_of_caveats(lineup.terms().bots, start.edition)
    return OrderEnforcingWrapper(Environment(lineup, max_rounds, render_mode))


class Environment(AECEnv[str, dict[str, Array], Any]):  # type: ignore[misc]
    metadata: ClassVar = {
        "name": "monocalc_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, lineup: Lineup, max_rounds: int, render_mode: str | None) -> None:
        self.render_mode = render_mode
        edition, players = lineup.position.edition, len(lineup.entrants)
        self._lineup, self._max_rounds, self._number = lineup, max_rounds, -1
        self._menu, self._observer = Menu(edition, players), Observer(edition, players, max_rounds)
        self.menu, self.parts = self._menu.items, self._observer.parts
        self._places = {
            f"player_{place}": place
            for place, entrant in enumerate(lineup.entrants)
            if entrant == Entrant.person()
        }
        self.possible_agents = list(self._places)
        self.action_spaces = {agent: spaces.Discrete(len(self.menu)) for agent in self._places}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self._observer.length,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.menu),), np.int8),
            )
            for agent in self._places
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game of a seed, which chooses the seats, or else the next, with all a seat on."""
        if seed is not None:
            self._lineup = replace(self._lineup, seed=read_seed(seed))
            self._number = Random(self._lineup.seed).randrange(len(self._lineup.entrants))
        else:
            self._number += 1
        self.game = Match(self._lineup, self._number)
        self.game.state.most_rounds = self._max_rounds
        players = self.game.state.players
        self._seats = {agent: (n + self._number) % players for agent, n in self._places.items()}
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {"seat": seat} for agent, seat in self._seats.items()}
        self._play_on()

    def observe(self, agent: str) -> dict[str, Array]:
        decision, seat = self._decision, self._seats[agent]
        if seat not in self._tables:
            self._tables[seat] = self._observer.table(decision.view, seat)
        numbers = self._tables[seat].copy()
        if self.game.over or seat != decision.view.seat:
            mask = np.zeros(len(self.menu), np.int8)
        else:
            self._observer.add_decision(numbers, decision.view, decision.draft)
            mask = decision.mask.copy()
        return {"observation": numbers.clip(-BOUND, BOUND), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that is masked raises `InputError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[agent].contains(action):
            raise IllegalMove(
                f"an action is a number from 0 to {len(self.menu) - 1}, not {action}."
            )
        item, decision = self.menu[int(action)], self._decision
        if not decision.mask[int(action)]:
            raise IllegalMove(
                f"action {action} ({item.kind}) is masked at this {decision.view.asked!r} decision."
            )
        if move := decision.choose(item):
            self.game.apply(move)
            self._play_on()

    def render(self) -> str | None:
        """Each player's cash, place and deeds, and who is asked what."""
        view, edition = self.game.view, self.game.edition
        asked = "the game is over" if self.game.over else f"seat {view.seat} is asked: {view.asked}"
        lines = [f"Round {view.round}, {asked}"]
        for seat in view.standing:
            deeds = (
                deed.name
                + " (mortgaged)" * view.mortgaged[deed.number]
                + f" +{view.buildings[deed.number]}" * (view.buildings[deed.number] > 0)
                for deed in edition.deeds
                if view.owner[deed.number] == seat
            )
            cash, place = money(edition, view.cash[seat]), edition.names[view.at[seat]]
            lines.append(f"Seat {seat}: {cash}, on {place}. {', '.join(deeds)}".strip())
        if self.render_mode == "human":
            print(*lines, "", sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _play_on(self) -> None:
        """To an agent's next decision. Those whose game has ended are told first."""
        game, seats = self.game, {agent: self._seats[agent] for agent in self.agents}
        game.play()
        self._decision = Decision(game, self._menu)
        self._tables: dict[int, Array] = {}  # by seat; they stay as they are during a draft
        standing = self._decision.view.standing if game.winner is None else [game.winner]
        self.rewards = {
            agent: float(seat == game.winner) - (seat not in standing)
            for agent, seat in seats.items()
        }
        self.terminations = {agent: bool(reward) for agent, reward in self.rewards.items()}
        self.truncations = {agent: game.over and not self.rewards[agent] for agent in seats}
        asked = (agent for agent, seat in seats.items() if seat == game.state.actor)
        self.agent_selection = next(asked, self.agents[0])
        self._accumulate_rewards()
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()
