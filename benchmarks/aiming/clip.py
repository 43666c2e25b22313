"""Who aims at the goals of One Clip Wonder's island, where that is not simply to win."""

from random import Random
from typing import Any, Final

from game.ai.clip import choose
from game.ai.rogues import Style
from game.rules.clip.cards import HAZARDS
from game.rules.clip.moves import Verb, parse_move, spell_move
from game.rules.clip.view import ClipView


def _for_fan(view: ClipView, rng: Random) -> list[str]:
    """Plays an idea with the fan's tag, if it can one that leaves room for another."""
    tags = {card.tag for card in view.known_secrets(view.turn)}
    liked = [it for it in view.known_ideas(view.turn) if tags & {*view.decks.ideas[it].tags}]
    playable, usual = [it for it in liked if it in view.playable()], choose(view, "normal", rng)
    if not playable or usual[0].startswith(Verb.REVEAL):
        return usual

    def followers(idea: str) -> int:
        return sum(bool(view.decks.links(idea, other)) for other in liked if other != idea)

    return [spell_move(Verb.PLAY, max(playable, key=followers))]


def _for_safe_camera(view: ClipView, rng: Random) -> list[str]:
    """Throws a hazard away sooner than play it."""
    [move] = choose(view, "normal", rng, style=Style(flair=1, daring=-4))
    verb, card, _ = parse_move(move)
    is_hazard = verb is Verb.PLAY and not HAZARDS.isdisjoint(view.decks.ideas[card].tags)
    return [spell_move(Verb.DISCARD, card) if is_hazard else move]


PLAYERS: Final[dict[str, tuple[Any, ...]]] = {
    "screen-test": ("normal:flash", "normal:flash", "hard"),
    "fan-mail": (_for_fan,) * 3,
    "health-and-safety": (_for_safe_camera, _for_safe_camera, "hard"),
}
