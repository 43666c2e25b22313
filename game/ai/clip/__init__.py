"""One Clip Wonder's opponent: rules of thumb for the low levels, playouts for the high ones."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Final

import numpy as np

from game.ai.clip import heuristics
from game.ai.clip.plans import (
    Plan,
    chances_by_world,
    is_play,
    is_spoiler,
    plans_for,
    step_of,
    win_rates,
)
from game.ai.clip.playout import play_out
from game.ai.clip.styles import liking
from game.ai.clip.worlds import Worlds
from game.ai.core import Verdict
from game.ai.numeric import Floats
from game.ai.rogues import PLAIN, Style
from game.ai.trials import verdict_by_trial
from game.rules.clip.moves import SILENCE, Verb, parse_move
from game.rules.clip.phases import Phase
from game.rules.clip.state import Clip
from game.rules.clip.view import ClipView
from game.rules.core import ALL, win_shares

PLAYOUTS: Final = {"hard": (120,), "expert": (1_000, 1_500)}
"""The playouts that a level may spend on each round of a decision."""

_STYLE_PRICE: Final = 1.4e-6
"""The chance to win that a rogue gives up for each hit's worth of liking, in an even game."""

_STYLED_HARD_EFFORT: Final = 3
"""With so few playouts, noise would drown a habit. More of them also make up for its cost."""

_FINALISTS: Final = 3
_FEWEST_WORLDS: Final = 12
_ESTIMATE_WORLDS: Final = 1_500
_VERDICT_WORLDS: Final = 1_000


def choose(
    view: ClipView, level: str, rng: Random, effort: float = 1.0, style: Style = PLAIN
) -> list[str]:
    if view.phase is Phase.VOW:
        return [SILENCE]
    if level in heuristics.SKILLS:
        return [heuristics.choose(view, heuristics.SKILLS[level], rng, style)]
    if spoilers := [move for move in view.legal if is_spoiler(view, move)]:
        return spoilers[:1]
    plans = plans_for(view, rng)
    if level == "hard":
        # So few playouts cannot tell a cunning discard from a silly one.
        plans = [plan for plan in plans if is_play(plan[-1])] or plans
        if any(liking(view, style, plan) for plan in plans):
            effort *= _STYLED_HARD_EFFORT
    return list(_best(view, plans, level, rng, effort, style))


def win_chances(state: Clip) -> list[float]:
    if state.ending:
        return _shares_after_vows(state.copy())
    view = state.view(ALL)
    assert isinstance(view, ClipView)
    worlds = Worlds(view, _ESTIMATE_WORLDS, Random(0))
    return [float(chance) for chance in play_out(worlds.batch(), worlds).mean(axis=1)]


def judge(view: ClipView, moves: list[str], rng: Random) -> Verdict:
    """A step that stops after a reveal is credited with the best way to finish the turn."""
    if view.phase is Phase.VOW:
        return _judge_vow(view, moves, rng)
    plans = plans_for(view, rng)
    best = _best(view, plans, "expert", rng)
    if parse_move(moves[-1]).verb is not Verb.REVEAL:
        made = tuple(moves)
    elif set(moves) <= set(best):
        made = best
    else:
        made = _best(view, [plan for plan in plans if set(moves) <= set(plan)], "expert", rng)
    plan_named = {str(plan): plan for plan in (made, best)}

    def trial(names: Sequence[str], seed: int) -> Floats:
        tried = [plan_named[name] for name in names]
        return chances_by_world(view, tried, _VERDICT_WORLDS, Random(seed))

    verdict = verdict_by_trial(str(made), str(best), trial, rng)
    return replace(verdict, best=tuple(step_of(view, best) if verdict.loss else moves))


def _best(
    view: ClipView,
    plans: list[Plan],
    level: str,
    rng: Random,
    effort: float = 1,
    style: Style = PLAIN,
) -> Plan:
    """Try every plan, then only the finalists in any later round."""
    wins = np.zeros(len(plans))
    for playouts in PLAYOUTS[level]:
        if len(plans) == 1:
            break
        count = max(_FEWEST_WORLDS, round(playouts * effort / len(plans)))
        rates = win_rates(view, plans, count, rng)
        # Habits fade as the game is decided, so that no sure win is thrown away.
        price = _STYLE_PRICE * 4 * rates.max() * (1 - rates.max())
        wins += count * (rates + price * np.array([liking(view, style, it) for it in plans]))
        finalists = np.argsort(-wins, kind="stable")[:_FINALISTS]
        plans, wins = [plans[index] for index in finalists], wins[finalists]
    return plans[0]


def _judge_vow(view: ClipView, moves: list[str], rng: Random) -> Verdict:
    chances = []
    for vow in (moves[0], SILENCE):
        state = Clip.sampled_from(view, rng)
        state.apply(vow)
        chances.append(_shares_after_vows(state)[view.turn])
    return Verdict(chances[0], (SILENCE,), chances[1])


def _shares_after_vows(state: Clip) -> list[float]:
    while state.actor is not None:
        state.apply(SILENCE)
    return win_shares(state)
