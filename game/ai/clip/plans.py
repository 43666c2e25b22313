"""The whole turns that a seat can take, and how often each one wins in imagined hands."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from game.ai.clip.batch import Batch, Choice
from game.ai.clip.habits import dullest
from game.ai.clip.playout import play_out
from game.ai.clip.worlds import Worlds
from game.ai.numeric import Floats
from game.rules.clip.cards import BY_THE_WAYS, Power
from game.rules.clip.pieces import SECRETS_DEALT, Phase, left_of
from game.rules.clip.state import Clip
from game.rules.clip.view import ClipView

Plan = tuple[str, ...]
"""A pass, or any reveals and then a play or discard."""


def plans_for(view: ClipView, rng: Random) -> list[Plan]:
    """Every plan worth weighing. Of the discards, that is only the dullest idea's."""
    if view.phase is Phase.PASS:
        return [(move,) for move in view.legal]
    return list(_turns(view.sample(rng), view.secrets[view.turn], f"discard {dullest(view)}"))


def is_spoiler(move: str) -> bool:
    verb, card, *_ = move.split()
    return verb == "reveal" and BY_THE_WAYS[card].power is Power.SPOILER


def step_of(plan: Plan) -> list[str]:
    """The moves to make now. A spoiler goes alone, so that the rest can use what it shows."""
    return [move for move in plan if is_spoiler(move)] or list(plan)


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
        columns = zip(*(choice_of(view, plan) for plan in plans), strict=True)
        opening = Choice(*(np.array(column).T.repeat(count, axis=-1) for column in columns))
        chances = play_out(batch, worlds, opening)
    by_plan: Floats = chances[view.turn].reshape(len(plans), count)
    return by_plan


def _turns(state: Clip, secrets: Sequence[str | None], discard: str) -> Iterator[Plan]:
    """The turns that reveal only some of `secrets`, in their order."""
    moves = state.moves()
    yield from ((move,) for move in moves if move.startswith("play") or move == discard)
    for move in moves:
        verb, card, *_ = move.split()
        if verb == "reveal" and card in secrets:
            after = state.copy()
            after.apply(move)
            if after.phase is Phase.SPOILER:
                after.apply(after.moves()[0])  # Which card comes up changes no later move.
            later = secrets[secrets.index(card) + 1 :]
            yield from ((move, *rest) for rest in _turns(after, later, discard))


def choice_of(view: ClipView, plan: Plan) -> tuple[int, bool, list[bool], list[int]]:
    """The fields of a `Choice` for one copy."""
    reveals, targets = [False] * SECRETS_DEALT, [view.turn] * SECRETS_DEALT
    for move in plan[:-1]:
        _, card, *target = move.split()
        slot = view.secrets[view.turn].index(card)
        reveals[slot], targets[slot] = True, int(target[0]) if target else view.turn
    verb, idea = plan[-1].split()
    return view.hands[view.turn].index(idea), verb == "play", reveals, targets


def _pass_as_planned(view: ClipView, batch: Batch, plans: Sequence[Plan]) -> None:
    """The batch has the second card passed: exchange the two where the plan passes the first."""
    passes_first = [plan == (view.legal[0],) for plan in plans]
    copies = np.repeat(passes_first, len(batch.world) // len(plans))
    kept, passed = batch.secrets[view.turn, 0], batch.secrets[left_of(view.turn, view.players), 1]
    kept[copies], passed[copies] = passed[copies], kept[copies]
