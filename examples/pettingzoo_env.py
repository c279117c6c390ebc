"""Clue without the board, as a PettingZoo environment. It needs `pip install pettingzoo`.

An action is an index into `answers`: declining, a card to show, or three cards to name.
An observation has a column for each card. Its rows are the exact odds for each player, starting
with the agent, and for the envelope; the suggestion being answered; and which decision is due.
"""

from itertools import product
from random import Random
from typing import ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from cluesolver import ENVELOPE, Match, Rules

DECISIONS = ["suggest", "show", "accuse"]


class ClueEnv(AECEnv):
    metadata: ClassVar = {"name": "clue_v0", "render_modes": []}

    def __init__(self, players=3, max_rounds=50):
        super().__init__()
        self.rules = Rules(board=False, max_rounds=max_rounds)
        self.cards = self.rules.deck.cards
        self.answers = [None, *self.cards, *product(*self.rules.deck.categories.values())]
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.random = Random()
        shape, actions = (players + 2 + len(DECISIONS), len(self.cards)), len(self.answers)
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=Box(0, 1, shape), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }

    def action_space(self, agent):
        return self.action_spaces[agent]

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.random.seed(seed)
        self.agents = list(self.possible_agents)
        self.match = Match(self.agents, rules=self.rules, seed=self.random.getrandbits(64))
        self.agent_selection = self.match.pending.player
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent):
        view, pending = self.match.view(agent), self.match.pending
        kind = pending.kind if pending and pending.player == agent else None
        odds, seat = view.notes.solve(), self.possible_agents.index(agent)
        holders = [*self.possible_agents[seat:], *self.possible_agents[:seat], ENVELOPE]
        rows = [[odds.probability(holder, card) for card in self.cards] for holder in holders]
        rows.append([card in view.asked for card in self.cards])
        rows += [[each == kind] * len(self.cards) for each in DECISIONS]
        if kind == "show":
            legal = [answer in pending.options for answer in self.answers]
        else:
            legal = [bool(kind) and answer not in self.cards for answer in self.answers]
        return {"observation": np.array(rows, np.float32), "action_mask": np.array(legal, np.int8)}

    def step(self, action):
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.match.apply(self.answers[action])
        # A player who accused wrongly still shows cards, so all agents stay until the end.
        if outcome := self.match.outcome:
            self.rewards = {agent: int(agent == outcome.winner_name) for agent in self.agents}
            self._accumulate_rewards()
            ended = self.truncations if outcome.ending == "round-limit" else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
        else:
            self.agent_selection = self.match.pending.player


def greedy(env, observed):
    """Ask for the likeliest envelope, and accuse once it is certain."""
    *_, envelope, _, _, showing, accusing = observed["observation"]
    if showing[0]:
        return observed["action_mask"].argmax()
    odds = dict(zip(env.cards, envelope, strict=True))
    cards = tuple(max(each, key=odds.get) for each in env.rules.deck.categories.values())
    unsure = any(odds[card] < 1 for card in cards)
    return env.answers.index(None if accusing[0] and unsure else cards)


if __name__ == "__main__":
    env = ClueEnv()
    env.reset(seed=1)
    for agent in env.agent_iter():
        observed, reward, terminated, truncated, _ = env.last()
        if reward:
            print(f"{agent} won in {env.match.outcome.turns} turns.")
        env.step(None if terminated or truncated else greedy(env, observed))
