"""One Clip Wonder in words: the log, the recap, hints, rule tips and titles."""

import pytest

from game.rules import ALL, GAMES
from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.video import Shot, Video
from game.tables.clip.screenplay.titles import title_of
from game.tables.clip.story import ClipStory
from game.tables.recap import recap_for
from tests.clip_support import DECKS
from tests.driving import (
    NAMES,
    match_of,
)
from tests.tables.clip_desk import CAMERA_GRAB, HAND, Desk, deal, played_until


def test_the_recap_names_the_victims_and_forgets_the_plays_of_a_finished_video():
    story = ClipStory(NAMES, GAMES["clip"].rules(3))
    swap = events.Swapped(1, 2, "hammer", 1, "groin", 2)
    happened = [events.Drew(0, None), CAMERA_GRAB, swap, events.WipedOut(0, (1,), 60_000, False)]
    assert [(str(news.line.text), news.victims) for news in story.recap(happened)] == [
        ("Anne took the camera with Groin.", (1,)),
        ("Max took Groin from Mabel.", (2,)),
        ("Anne wiped out and lost 60k.", (0,)),
    ]
    paid = tuple(events.Earnings((), (), 0, 0, bank) for bank in (0, 90_000, 10_000))
    news = story.recap([*happened, events.Scored(1, Video(DECKS, 0), paid)])
    assert [str(each.line.text) for each in news] == [
        "Anne wiped out and lost 60k.",
        "Max led video 1 with 90k.",
    ]


@pytest.mark.parametrize(
    ("tip", "applies"),
    [
        ("clip-locked-on", lambda state: state.video.aimed),
        ("clip-spoiler", lambda state: state.waiting),
        ("clip-ban", lambda state: state.video.banned),
        ("clip-double", lambda state: state.video.doubled),
        ("clip-last-flip", lambda state: len(state.video.flipped) == 4),
    ],
)
def test_a_rule_gets_a_tip_that_points_at_it_when_it_matters(tip, applies):
    desk = Desk(*played_until(lambda state: applies(state) and "discard" in str(state.moves())))
    story = desk.animator.story
    [shown] = [each for each in story.rule_tips(desk.table.view) if each.id == tip]
    assert desk.focus.find(shown.control)
    assert story.rule_tips(match_of("clip", deal(), ["human"] * 3).view(0)) == []


@pytest.mark.parametrize("power", Power)
def test_a_hint_to_pass_says_what_the_kept_card_does(power):
    dealt = deal()[:6]
    kept = next(c for c in DECKS.secrets.values() if c.power is power and c.id not in str(dealt))
    view = match_of("clip", deal(kept.id)[:6], ["human"] * 3).view(0)
    reason = ClipStory(NAMES, view.rules).reason(view, ["pass never-lost"])
    assert str(reason).startswith(f"You keep {kept.name}. It ")


def test_a_step_of_several_moves_is_told_in_order():
    desk = Desk(deal("grrlz", "possessed"))
    moves = ["reveal grrlz", "reveal possessed 0", "play hammer"]
    assert desk.animator.story.step(desk.table.view, moves) == (
        "Reveal Grrlz now. Use Possessed on yourself. Then play Hammer"
    )


def test_an_automatic_power_says_why_it_fired():
    match = match_of("clip", [*deal("former-olympian"), "play hammer"], ["human"] * 3)
    [event] = [event for _, event in match.events(ALL) if isinstance(event, events.Triggered)]
    assert str(ClipStory(NAMES, GAMES["clip"].rules(3)).tell(event).text).endswith(
        "for linking Hammer by Stunts."
    )


def test_a_title_names_the_three_most_painful_ideas_and_how_it_ended():
    ideas = sorted(HAND, key=lambda idea: DECKS.ideas[idea].wince)
    video = Video(DECKS, 0, tuple(Shot(idea, 1) for idea in ideas), flipped=("spca-called",))
    named = [DECKS.ideas[idea].name in str(title_of(video)) for idea in ideas]
    assert named == [False, False, True, True, True]
    assert DECKS.guess_whats["spca-called"].outcomes[0].effects[0].kind == "wipeout"
    assert str(title_of(video)).endswith("(GONE WRONG)")
    assert not str(title_of(video._replace(met=1))).endswith("(GONE WRONG)")


def test_the_recap_tells_the_star_of_their_own_bonus():
    moves, seat = played_until(has_just_had_a_bonus)
    match = match_of("clip", moves, ["human"] * 3)
    recap = recap_for(match, ClipStory(NAMES, match.view(seat).rules), seat, seat)
    assert f"{NAMES[seat]} gained" in str(recap.in_words(8))


def has_just_had_a_bonus(state):
    is_first_after_flip = len(state.video.flipped) == 1 and not state.video.bar
    return is_first_after_flip and state.actor == state.video.star and state.gains[state.actor]
