"""Filling in what a view hides."""

from random import Random

from game.rules.clip.phases import Phase
from game.rules.clip.piles import Piles
from game.rules.clip.position import Position
from game.rules.clip.powers import cue_of
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView


def fill_in(state: Position, view: ClipView, rng: Random) -> None:
    """Set every field of a blank state from `view`, dealing the hidden cards at random."""
    hands, ideas = _deal_ideas(view, rng)
    secrets, deck = _deal_secrets(view, rng)
    passes = [
        card or _guess_pass(view, giver, secrets, deck, rng)
        for giver, card in enumerate(view.passes)
    ]
    state.rules, state.players = view.rules, view.players
    state.piles = Piles(ideas, deck, view.guess_whats)
    state.piles.discards, state.piles.reshuffled = view.discards, view.reshuffled
    state.hands, state.secrets, state.passes = hands, secrets, passes
    state.actor, state.phase = view.actor, view.phase
    state.dealer, state.turn = view.dealer, view.turn
    state.video, state.videos, state.waiting = view.video, view.videos, view.waiting
    state.spent, state.used, state.ruled_out = view.spent, view.used, list(view.ruled_out)
    state.gains, state.banks = list(view.gains), list(view.banks)
    state.ending, state.dead, state.vows = view.ending, view.dead, view.vows


def _deal_ideas(view: ClipView, rng: Random) -> tuple[list[tuple[str, ...]], list[str]]:
    """The hands, and the deck. After a reshuffle the deck holds only former discards."""
    pool = list(view.unseen_ideas)
    if view.reshuffled:
        deck = rng.sample([idea for idea in pool if idea in view.reshuffled], view.ideas_left)
        pool = [idea for idea in pool if idea not in deck]
    else:
        deck = pool
    hands = [tuple(idea or _take(pool, rng) for idea in hand) for hand in view.hands]
    return hands, deck


def _deal_secrets(view: ClipView, rng: Random) -> tuple[list[tuple[str, ...]], list[str]]:
    """The By the Ways held, and the deck. Nobody gets a card that would have fired already."""
    while True:
        deck = list(view.unseen_secrets)
        held: list[tuple[str, ...]] = []
        for cards, ruled_out in zip(view.secrets, view.ruled_out, strict=True):
            possible = [card for card in deck if cue_of(view.decks.secrets[card]) not in ruled_out]
            if len(possible) < cards.count(None):
                break  # An earlier seat took what this one needs from a thin deck.
            held.append(tuple(card or _take(possible, rng) for card in cards))
            deck = [card for card in deck if card not in held[-1]]
        else:
            return held, deck


def _guess_pass(
    view: ClipView, giver: int, secrets: list[tuple[str, ...]], deck: list[str], rng: Random
) -> str | None:
    """A card that `giver` may have passed. One that has not arrived comes out of `deck`."""
    if view.has_passed(giver):
        return _take(deck, rng)
    if view.phase in (Phase.DEAL_SECRETS, Phase.PASS) or view.ending:
        return None
    receiver = left_of(giver, view.players)
    spent = [each.card for each in view.spent if each.seat == receiver]
    # What arrives goes after what was kept.
    return rng.choice([*secrets[receiver][-1:], *spent])


def _take(cards: list[str], rng: Random) -> str:
    return cards.pop(rng.randrange(len(cards)))
