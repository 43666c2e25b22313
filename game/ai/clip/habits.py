"""Easy and Normal, which go by habit and do not look ahead."""

from random import Random
from typing import Final, NamedTuple

from game.rules.clip.cards import BY_THE_WAYS, IDEAS, Power
from game.rules.clip.pieces import Phase
from game.rules.clip.view import ClipView


class Habits(NamedTuple):
    camera: int
    """The hits that the player would give up to be the star after the last turn before a flip."""
    minds_secrets: bool
    """Whether it counts the hits that an idea earns from its fans and knacks."""
    whim: int
    """The most by which it overrates a card at random, in hits."""
    recall: float
    """The chance that it remembers an optional power on a turn."""


HABITS: Final = {
    "easy": Habits(camera=0, minds_secrets=False, whim=80_000, recall=0.3),
    "normal": Habits(camera=50_000, minds_secrets=True, whim=30_000, recall=1.0),
}

_WORTH: Final = {
    **dict.fromkeys((Power.ENCORE, Power.BOOST, Power.AIM), 70_000),
    **dict.fromkeys((Power.HAM, Power.KNACK, Power.WILD, Power.MEDIC), 35_000),
    **dict.fromkeys((Power.FAN, Power.SWAP, Power.STUMPER, Power.SHIELD, Power.SPOILER), 20_000),
}
"""Roughly what holding each power earns in a hand."""


def choose(view: ClipView, habits: Habits, rng: Random) -> str:
    def whim() -> float:
        return rng.uniform(0, habits.whim)

    if view.phase is Phase.PASS:
        secrets = known(view.secrets[view.turn])
        return f"pass {min(secrets, key=lambda card: _WORTH[BY_THE_WAYS[card].power] + whim())}"
    for card in known(view.secrets[view.turn]):
        if not view.refusal(card) and rng.random() < habits.recall and (move := _use(view, card)):
            return move
    if playable := view.playable():
        return f"play {max(playable, key=lambda idea: _appeal(view, idea, habits) + whim())}"
    return f"discard {dullest(view)}"


def known(cards: tuple[str | None, ...]) -> list[str]:
    return [card for card in cards if card]


def dullest(view: ClipView) -> str:
    """The idea that the seat to move would miss least: hard to link, cheap and tame."""

    def promise(idea: str) -> int:
        hits = view.video.worth(idea) + _fan_hits(view, idea) + 5_000 * IDEAS[idea].wince
        return hits * len(IDEAS[idea].top)

    return min(known(view.hands[view.turn]), key=promise)


def _use(view: ClipView, card: str) -> str | None:
    """The move that reveals an optional power, unless this is a bad moment for it."""
    match BY_THE_WAYS[card].power:
        case Power.BOOST if not view.playable():
            return None
        case Power.AIM:
            return f"reveal {card} {view.turn}"
        case Power.SWAP:
            video = view.video
            latest = {shot.owner: video.worth(shot.idea, shot.boosted) for shot in video.shots}
            target = max(view.targets(card), key=latest.__getitem__)
            return f"reveal {card} {target}" if latest[target] >= latest[view.turn] else None
        case _:
            return f"reveal {card}"


def _appeal(view: ClipView, idea: str, habits: Habits) -> float:
    preview = view.preview(idea)
    appeal = float(preview.hits)
    if habits.minds_secrets:
        appeal += _fan_hits(view, idea) + sum(BY_THE_WAYS[card].hits for card in preview.knacks)
    if preview.takes_camera:
        is_last = view.turn == view.dealer
        appeal += habits.camera * (1 if is_last else preview.bar / 9)
    return appeal


def _fan_hits(view: ClipView, idea: str) -> int:
    secrets = (BY_THE_WAYS[card] for card in known(view.secrets[view.turn]))
    return sum(card.hits for card in secrets if card.tag in IDEAS[idea].tags)
