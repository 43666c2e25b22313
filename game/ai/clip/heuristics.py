"""Easy and Normal, which follow rules of thumb and do not look ahead."""

from random import Random
from typing import Final, NamedTuple

from game.ai.clip.styles import liking
from game.ai.rogues import PLAIN, Style
from game.rules.clip.cards import ByTheWay, Power
from game.rules.clip.moves import Verb, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.view import ClipView


class Skill(NamedTuple):
    camera: int
    """The hits that the player would give up to be the star after the last turn before a flip."""
    counts_secrets: bool
    """Whether it counts the hits that an idea earns from its fans and knacks."""
    noise: int
    """The most by which it overrates a card at random, in hits."""
    recall: float
    """The chance that it remembers an optional power on a turn."""


SKILLS: Final = {
    "easy": Skill(camera=0, counts_secrets=False, noise=80_000, recall=0.3),
    "normal": Skill(camera=50_000, counts_secrets=True, noise=30_000, recall=1.0),
}

_WORTH: Final = {
    **dict.fromkeys((Power.ENCORE, Power.BOOST, Power.AIM), 70_000),
    **dict.fromkeys((Power.HAM, Power.KNACK, Power.WILD, Power.MEDIC), 35_000),
    **dict.fromkeys((Power.FAN, Power.SWAP, Power.STUMPER, Power.SHIELD, Power.SPOILER), 20_000),
}
"""Roughly what holding each power earns in a hand."""

_OWN_AIM: Final = 60_000
"""What it is worth to aim the camera at oneself and not at a rival."""


def choose(view: ClipView, skill: Skill, rng: Random, style: Style = PLAIN) -> str:
    def noise() -> float:
        return rng.uniform(0, skill.noise)

    secrets = view.known_secrets(view.turn)
    if view.phase is Phase.PASS:
        passed = min(secrets, key=lambda card: _WORTH[card.power] + noise())
        return spell_move(Verb.PASS, passed.id)
    for card in secrets:
        is_remembered = not view.refusal(card.id) and rng.random() < skill.recall
        if is_remembered and (move := _reveal(view, card, style)):
            return move
    if playable := view.playable():
        best = max(playable, key=lambda idea: _appeal(view, idea, skill, style) + noise())
        return spell_move(Verb.PLAY, best)
    return spell_move(Verb.DISCARD, weakest_idea(view))


def weakest_idea(view: ClipView) -> str:
    """The idea that the seat to move would miss least: hard to link, cheap and tame."""

    def potential(idea: str) -> int:
        hits = view.video.worth(idea) + _fan_hits(view, idea) + 5_000 * view.decks.ideas[idea].wince
        return hits * len(view.decks.ideas[idea].top)

    return min(view.known_ideas(view.turn), key=potential)


def _reveal(view: ClipView, card: ByTheWay, style: Style) -> str | None:
    """The move that reveals an optional power, unless this is a bad moment for it."""

    def at(target: int) -> str:
        return spell_move(Verb.REVEAL, card.id, target)

    likings = {seat: liking(view, style, [at(seat)]) for seat in view.targets(card.id)}
    match card.power:
        case Power.BOOST if not view.playable():
            return None
        case Power.AIM:
            likings[view.turn] += _OWN_AIM
            return at(max(likings, key=likings.__getitem__))
        case Power.SWAP:
            video = view.video
            latest = {shot.owner: video.worth(shot.idea, shot.boosted) for shot in video.shots}
            offers = {seat: latest[seat] + likings[seat] for seat in likings}
            target = max(offers, key=offers.__getitem__)
            return at(target) if offers[target] >= latest[view.turn] else None
        case _:
            return spell_move(Verb.REVEAL, card.id)


def _appeal(view: ClipView, idea: str, skill: Skill, style: Style) -> float:
    preview = view.preview(idea)
    appeal = preview.hits + liking(view, style, [spell_move(Verb.PLAY, idea)])
    if skill.counts_secrets:
        appeal += _fan_hits(view, idea) + sum(
            view.decks.secrets[card].hits for card in preview.knacks
        )
    if preview.takes_camera:
        is_last = view.turn == view.dealer
        appeal += skill.camera * (1 if is_last else preview.bar / 9)
    return appeal


def _fan_hits(view: ClipView, idea: str) -> int:
    tags = view.decks.ideas[idea].tags
    return sum(card.hits for card in view.known_secrets(view.turn) if card.tag in tags)
