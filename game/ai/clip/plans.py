"""The whole turns that a seat can take, and how often each one wins in simulated hands."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from game.ai.clip.batch import Batch, Turn
from game.ai.clip.heuristics import weakest_idea
from game.ai.clip.playout import play_out
from game.ai.clip.worlds import Worlds
from game.ai.numeric import Floats
from game.rules.clip.cards import Power
from game.rules.clip.moves import Verb, parse_move, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.rules import SECRETS_DEALT
from game.rules.clip.seats import left_of
from game.rules.clip.state import Clip
from game.rules.clip.view import ClipView

Plan = tuple[str, ...]
"""A pass, or any reveals and then a play or discard."""


def plans_for(view: ClipView, rng: Random) -> list[Plan]:
    """Every plan worth weighing. Of the discards, that is only the weakest idea's."""
    if view.phase is Phase.PASS:
        return [(move,) for move in view.legal]
    discard = spell_move(Verb.DISCARD, weakest_idea(view))
    return list(_turns(Clip.sampled_from(view, rng), view.secrets[view.turn], discard))


def is_play(move: str) -> bool:
    return parse_move(move).verb is Verb.PLAY


def is_spoiler(view: ClipView, move: str) -> bool:
    verb, card, _ = parse_move(move)
    return verb is Verb.REVEAL and view.decks.secrets[card].power is Power.SPOILER


def step_of(view: ClipView, plan: Plan) -> list[str]:
    """The moves to make now. A spoiler goes alone, so that the rest can use what it shows."""
    return [move for move in plan if is_spoiler(view, move)] or list(plan)


def win_rates(view: ClipView, plans: Sequence[Plan], count: int, rng: Random) -> Floats:
    """The mover's chance to win after each plan, all tried in the same `count` worlds."""
    rates: Floats = chances_by_world(view, plans, count, rng).mean(axis=1)
    return rates


def chances_by_world(view: ClipView, plans: Sequence[Plan], count: int, rng: Random) -> Floats:
    """By plan and world."""
    worlds = Worlds(view, count, rng)
    batch = worlds.batch().select(np.tile(np.arange(count), len(plans)))
    if view.phase is Phase.PASS:
        _pass_as_planned(view, batch, plans)
        chances = play_out(batch, worlds)
    else:
        columns = zip(*(turn_fields(view, plan) for plan in plans), strict=True)
        opening = Turn(*(np.array(column).T.repeat(count, axis=-1) for column in columns))
        chances = play_out(batch, worlds, opening)
    by_plan: Floats = chances[view.turn].reshape(len(plans), count)
    return by_plan


def _turns(state: Clip, secrets: Sequence[str | None], discard: str) -> Iterator[Plan]:
    """The turns that reveal only some of `secrets`, in their order."""
    moves = state.moves()
    yield from ((move,) for move in moves if is_play(move) or move == discard)
    for move in moves:
        verb, card, _ = parse_move(move)
        if verb is Verb.REVEAL and card in secrets:
            after = state.copy()
            after.apply(move)
            if after.phase is Phase.SPOILER:
                after.apply(after.moves()[0])  # Which card comes up changes no later move.
            later = secrets[secrets.index(card) + 1 :]
            yield from ((move, *rest) for rest in _turns(after, later, discard))


def turn_fields(view: ClipView, plan: Plan) -> tuple[int, bool, list[bool], list[int]]:
    """The fields of a `Turn` for one copy."""
    reveals, targets = [False] * SECRETS_DEALT, [view.turn] * SECRETS_DEALT
    for move in plan[:-1]:
        _, card, target = parse_move(move)
        slot = view.secrets[view.turn].index(card)
        reveals[slot], targets[slot] = True, view.turn if target is None else target
    verb, idea, _ = parse_move(plan[-1])
    return view.hands[view.turn].index(idea), verb is Verb.PLAY, reveals, targets


def _pass_as_planned(view: ClipView, batch: Batch, plans: Sequence[Plan]) -> None:
    """The batch has the second card passed: exchange the two where the plan passes the first."""
    passes_first = [plan == (view.legal[0],) for plan in plans]
    copies = np.repeat(passes_first, len(batch.world) // len(plans))
    kept, passed = batch.secrets[view.turn, 0], batch.secrets[left_of(view.turn, view.players), 1]
    kept[copies], passed[copies] = passed[copies], kept[copies]
