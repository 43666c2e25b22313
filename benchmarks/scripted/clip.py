"""One Clip Wonder by rules of thumb: weigh each idea's hits, its secrets and the camera."""

from random import Random
from typing import Final

from game.rules.clip.cards import HAZARDS, Power
from game.rules.clip.moves import SILENCE, Move, Verb, parse_move, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.view import ClipView

_KEEP_FIRST: Final = (
    *(Power.ENCORE, Power.BOOST, Power.AIM, Power.HAM, Power.KNACK, Power.WILD),
    *(Power.MEDIC, Power.SWAP, Power.FAN, Power.STUMPER, Power.SHIELD, Power.SPOILER),
)
_CAMERA_HITS: Final = 90_000
_WIPEOUT_CHANCE: Final = 0.3
_RIVAL_GRABS: Final = 0.12
"""The chance that one rival takes the camera, for each point of Wince left above the bar."""


def choose(view: ClipView, rng: Random) -> list[str]:
    if view.phase is Phase.VOW:
        return [SILENCE]
    if view.phase is Phase.PASS:
        worst = max(view.known_secrets(view.turn), key=lambda card: _KEEP_FIRST.index(card.power))
        return [spell_move(Verb.PASS, worst.id)]
    for move in view.moves():
        if (parsed := parse_move(move)).verb is Verb.REVEAL and _is_time_for(view, parsed):
            return [move]
    if playable := view.playable():
        return [spell_move(Verb.PLAY, max(playable, key=lambda idea: _value(view, idea)))]
    return [spell_move(Verb.DISCARD, min(view.hands[view.turn], key=view.video.worth))]


def _is_time_for(view: ClipView, reveal: Move) -> bool:
    seat, video = view.turn, view.video
    match view.decks.secrets[reveal.card].power:
        case Power.BOOST:
            return bool(view.playable())
        case Power.AIM:
            return reveal.target == seat
        case Power.SWAP:
            latest = {shot.owner: video.worth(shot.idea, shot.boosted) for shot in video.shots}
            best = max(view.targets(reveal.card), key=latest.__getitem__)
            return reveal.target == best and latest[best] >= latest[seat]
        case _:
            return True


def _value(view: ClipView, idea: str) -> float:
    seat, preview = view.turn, view.preview(idea)
    secrets, tags = view.known_secrets(seat), view.decks.ideas[idea].tags
    hits = preview.hits + sum(
        card.hits for card in secrets if card.id in preview.knacks or card.tag in tags
    )
    video = view.video.after_play(seat, idea)
    if video.star != seat:
        return hits
    rivals_to_come = 0 if video.aimed else (view.dealer - seat) % view.players
    keeps_camera = (1 - _RIVAL_GRABS * (9 - video.bar)) ** rivals_to_come
    prize = _CAMERA_HITS + sum(card.hits / 2 for card in secrets if card.power is Power.HAM)
    if any(video.shots[place].owner == seat for place in video.places_of(*HAZARDS)):
        prize -= _WIPEOUT_CHANCE * (prize + view.video.hits_of(seat) + hits)
    return hits + keeps_camera * prize
