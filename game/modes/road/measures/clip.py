"""What the Road's goals count in One Clip Wonder."""

from collections.abc import Mapping
from typing import Final

from game.modes.road.measures import Measure, Run
from game.rules.clip import events
from game.rules.clip.cards import HAZARDS, Power
from game.rules.clip.view import ClipView


def _flips_as_star(run: Run[ClipView]) -> int:
    return sum(flip.star == run.seat for flip in run.every(events.Flipped))


def _safe_flips_as_star(run: Run[ClipView]) -> int:
    """Those at which the player was the star and owned no hazard."""
    video, count = run.first.video, 0
    owned = {video.shots[place].idea for place in video.owned(run.seat)}
    for event in run.events:
        match event:
            case events.Played(seat=run.seat):
                owned.add(event.idea)
            case events.Swapped() if run.seat in (event.seat, event.target):
                owned ^= {event.given, event.taken}
            case events.Started() | events.WipedOut(seat=run.seat, shielded=False):
                owned.clear()
            case events.Flipped(star=run.seat):
                count += all(HAZARDS.isdisjoint(video.decks.ideas[idea].tags) for idea in owned)
    return count


def _bonus_hits(run: Run[ClipView]) -> int:
    return sum(bonus.hits for bonus in run.every(events.Bonus) if bonus.seat == run.seat)


def _fan_hits(run: Run[ClipView]) -> int:
    fans = (it for it in run.every(events.Triggered) if it.power is Power.FAN)
    return sum(fan.hits for fan in fans if fan.seat == run.seat)


def _secrets_cashed(run: Run[ClipView]) -> int:
    revealed = sum(it.seat == run.seat for it in run.every(events.Revealed))
    return revealed + sum(it.seat == run.seat for it in run.every(events.Triggered))


def _flips_survived(run: Run[ClipView]) -> int:
    """As a limit, it lets a fatal flip run on to the vow and the end of the game."""
    return len(run.every(events.Flipped)) - len(run.every(events.Died))


MEASURES: Final[Mapping[str, Measure]] = {
    "videos": lambda run: len(run.every(events.Scored)),
    "flips-survived": _flips_survived,
    "flips-as-star": _flips_as_star,
    "safe-flips-as-star": _safe_flips_as_star,
    "bonus-hits": _bonus_hits,
    "fan-hits": _fan_hits,
    "secrets-cashed": _secrets_cashed,
}
