"""What drags, clicks and keys do at One Clip Wonder's table."""

import pytest

from tests.clip_support import DECKS
from tests.tables.clip_desk import Desk, deal, played_until


@pytest.mark.parametrize(
    ("gestures", "move"),
    [
        ([("idea:groin", "next-clip")], "play groin"),
        ([("idea:groin",), ("idea:groin",)], "play groin"),
        ([("idea:groin",), ("next-clip",)], "play groin"),
        ([("idea:groin", "discards")], "discard groin"),
        ([("idea:haiku",), ("discards",)], "discard haiku"),
        ([("secret:grrlz", "next-clip")], "reveal grrlz"),
        ([("secret:grrlz",), ("secret:grrlz",)], "reveal grrlz"),
        ([("secret:possessed", "plaque:1")], "reveal possessed 1"),
        ([("secret:possessed",), ("plaque:0",), ("plaque:0",)], "reveal possessed 0"),
    ],
)
def test_drags_and_clicks_make_their_move(gestures, move):
    desk = Desk(deal("grrlz", "possessed"))
    for gesture in gestures:
        assert desk.played == []
        desk.drag(*gesture)
    assert desk.played == [move]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("2 Enter", "play groin"),
        ("2 d", "discard groin"),
        ("3 d", "discard haiku"),
        ("a Enter", "reveal grrlz"),
        ("b 3 Enter", "reveal possessed 2"),
    ],
)
def test_keys_make_their_move(keys, move):
    desk = Desk(deal("grrlz", "possessed"))
    desk.keys(*keys.split())
    assert desk.played == [move]


def test_one_click_never_plays_the_idea_that_was_selected_for_the_player():
    desk = Desk(deal())
    desk.drag(f"idea:{desk.table.selection.card}")
    assert desk.played == []


def test_enter_discards_only_when_nothing_else_can_be_done():
    def is_stuck(state):
        return {move.split()[0] for move in state.moves()} == {"discard"}

    desk = Desk(deal())
    desk.keys("3", "Enter")
    assert (desk.played, desk.refusals) == ([], ["Haiku has no Stunts on top."])
    desk = Desk(*played_until(is_stuck))
    desk.keys("Enter")
    assert desk.played[0].startswith("discard")


@pytest.mark.parametrize(("secret", "played"), [("grrlz", []), ("fix-it-in-post", ["reveal"])])
def test_with_no_link_enter_reveals_a_wild_and_passes_over_no_other_power(secret, played):
    moves, unlinked = deal(secret), ("haiku", "church", "museum")
    spare = [
        f"idea {idea.id}"
        for idea in DECKS.ideas.values()
        if "stunt" not in idea.top and idea.id not in unlinked and f"idea {idea.id}" not in moves
    ]
    moves[9:11] = spare[:2]
    desk = Desk(moves)
    desk.keys("Enter")
    assert [move.split()[0] for move in desk.played] == played


def test_a_pass_goes_only_to_the_next_player():
    desk = Desk(deal()[:6])
    desk.keys("Enter")
    desk.drag("secret:yum", "plaque:2")
    assert (desk.played, desk.refusals) == ([], ["First pick the card that you will pass."])
    desk.drag("secret:yum", "plaque:1")
    assert desk.played == ["pass yum"]


def test_an_idea_that_does_not_link_says_why_and_is_not_discarded():
    desk = Desk(deal())
    desk.drag("idea:haiku", "next-clip")
    assert "Haiku has no Stunts on top." in str(desk.table.prompt())
    desk.drag("idea:haiku")
    assert (desk.played, desk.refusals) == ([], ["Haiku has no Stunts on top."])


def test_a_power_that_cannot_be_revealed_says_why():
    desk = Desk(deal("yum", "im-infectious"))
    desk.drag("secret:yum")
    desk.drag("secret:im-infectious")
    assert "reveals itself" in desk.refusals[0]
    assert "You own no idea" in desk.refusals[1]


def test_a_hint_goes_on_after_its_reveal():
    desk = Desk(deal("grrlz"))
    desk.table.suggest(["reveal grrlz", "discard groin"])
    for _ in range(2):
        next(action for action in desk.table.actions() if action.primary).press()
        desk.match.step(desk.played[-1:])
        desk.animator.rest(desk.match.view(0), desk.match.view(0).legal)
    assert desk.played == ["reveal grrlz", "discard groin"]


def test_a_long_film_winds_back_to_its_starter():
    moves, seat = played_until(lambda state: len(state.video.shots) == 9)
    desk = Desk(moves, seat)
    first, *_, last = (f"shot:{shot.idea}" for shot in desk.table.view.video.shots)
    assert desk.focus.find(last) and not desk.focus.find(first)
    desk.keys("[", "[")
    assert desk.focus.find(first) and not desk.focus.find(last)
