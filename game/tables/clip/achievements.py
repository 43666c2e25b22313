"""Achievements that teach when to be on camera, and how to make the secrets pay."""

from game.rules.clip import events
from game.rules.clip.cards import HAZARDS
from game.rules.clip.rules import SECRETS_DEALT
from game.rules.clip.view import ClipView
from game.tables.presentation import Achievement
from game.tables.story import Finish
from game.text import Message


def _earnings(finish: Finish[ClipView], seat: int) -> list[events.Earnings]:
    return [scored.earnings[seat] for scored in finish.every(events.Scored)]


def _stole_the_scene(finish: Finish[ClipView], seat: int) -> bool:
    has_stolen = False
    for event in finish.events:
        match event:
            case events.Played() if event.seat == event.star == seat != event.old_star:
                has_stolen = True
            case events.Bonus() if has_stolen and event.seat == seat and event.hits >= 100_000:
                return True
            case events.FilmingResumed() | events.HandEnded():
                has_stolen = False
    return False


def _banked_two_doubles(finish: Finish[ClipView], seat: int) -> bool:
    return any(
        sum(tally.doubled and not tally.banned for tally in earnings.ideas) >= 2
        for earnings in _earnings(finish, seat)
    )


def _spent_both_secrets(finish: Finish[ClipView], seat: int) -> bool:
    return any(len(earnings.secrets) == SECRETS_DEALT for earnings in _earnings(finish, seat))


def _banked_three_hazards(finish: Finish[ClipView], seat: int) -> bool:
    ideas = finish.view.decks.ideas
    return any(
        sum(not HAZARDS.isdisjoint(ideas[tally.idea].tags) for tally in earnings.ideas) >= 3
        for earnings in _earnings(finish, seat)
    )


def _won_unscathed(finish: Finish[ClipView], seat: int) -> bool:
    wiped_out = {event.seat for event in finish.every(events.WipedOut) if not event.shielded}
    return seat in finish.winners and seat not in wiped_out and seat not in finish.view.dead


ACHIEVEMENTS = (
    Achievement(
        "scene-stealer",
        Message("Scene Stealer"),
        Message("Take the camera, then a bonus of 100k or more at the next flip."),
        "🌟",
        _stole_the_scene,
    ),
    Achievement(
        "double-feature",
        Message("Double Feature"),
        Message("Bank two doubled ideas from one video."),
        "🍿",
        _banked_two_doubles,
    ),
    Achievement(
        "oversharer",
        Message("Oversharer"),
        Message("Reveal both of your By the Ways in one video."),
        "🤫",
        _spent_both_secrets,
    ),
    Achievement(
        "danger-money",
        Message("Danger Money"),
        Message("Bank three hazards from one video."),
        "🧨",
        _banked_three_hazards,
    ),
    Achievement(
        "not-a-scratch",
        Message("Not a Scratch"),
        Message("Win alive, without ever being wiped out."),
        "🩹",
        _won_unscathed,
    ),
)
