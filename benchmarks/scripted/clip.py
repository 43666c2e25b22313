"""One Clip Wonder by rules of thumb: weigh each idea's hits, its secrets and the camera."""

from random import Random
from typing import Final

from game.rules.clip.cards import BY_THE_WAYS, HAZARDS, IDEAS, Power
from game.rules.clip.pieces import Phase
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
        return ["silence"]
    if view.phase is Phase.PASS:
        worst = max(view.secrets[view.turn], key=lambda card: _KEEP_FIRST.index(_power(card)))
        return [f"pass {worst}"]
    for move in view.moves():
        if move.startswith("reveal") and _is_time_for(view, *move.split()[1:]):
            return [move]
    if playable := view.playable():
        return [f"play {max(playable, key=lambda idea: _value(view, idea))}"]
    return [f"discard {min(view.hands[view.turn], key=view.video.worth)}"]


def _power(card: str) -> Power:
    return BY_THE_WAYS[card].power


def _is_time_for(view: ClipView, card: str, target: str = "") -> bool:
    seat, video = view.turn, view.video
    match _power(card):
        case Power.BOOST:
            return bool(view.playable())
        case Power.AIM:
            return int(target) == seat
        case Power.SWAP:
            latest = {shot.owner: video.worth(shot.idea, shot.boosted) for shot in video.shots}
            best = max(view.targets(card), key=latest.__getitem__)
            return int(target) == best and latest[best] >= latest[seat]
        case _:
            return True


def _value(view: ClipView, idea: str) -> float:
    seat, preview = view.turn, view.preview(idea)
    secrets = [BY_THE_WAYS[card] for card in view.secrets[seat]]
    hits = preview.hits + sum(
        card.hits for card in secrets if card.id in preview.knacks or card.tag in IDEAS[idea].tags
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
