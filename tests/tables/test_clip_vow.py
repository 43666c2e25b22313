"""One Clip Wonder's vow of silence at the table."""

import pytest

from game.rules import GAMES
from game.tables.clip.story import ClipStory
from game.tables.story import finish_of
from tests.clip_support import DECKS
from tests.driving import (
    NAMES,
    match_of,
    running,
    sit,
)
from tests.tables.clip_desk import Desk, at_vow, deal, played_until


def test_the_vow_is_redrawn_once_a_second_and_ends_in_silence():
    desk = Desk(*at_vow())
    assert sum(desk.table.update(0.25) for _ in range(4 * 299)) == 299
    assert desk.played == []
    desk.table.update(1)
    assert desk.played == ["silence"]


@pytest.mark.parametrize(("key", "move"), [("s", "speak"), ("Enter", "silence")])
def test_the_vow_can_be_broken_or_taken_on_trust(key, move):
    desk = Desk(*at_vow())
    desk.keys(key)
    assert desk.played == [move]


def test_leaving_the_table_keeps_the_vow(tmp_path):
    match = match_of("clip", at_vow()[0], ["human"] * 3)
    with running(tmp_path) as robot:
        sit(robot, match)
        robot.app.navigator.show_menu()
    assert match.record.moves[-1] == "silence"


def test_the_ending_says_what_the_vow_came_to():
    moves, seat = played_until(lambda s: "silence" in s.moves() and len(s.dead) == 1)
    for vow, words in (("silence", "kept the vow"), ("speak", "spoke")):
        finish = finish_of(match_of("clip", [*moves, vow], ["human"] * 3))
        ending = str(ClipStory(NAMES, GAMES["clip"].rules(3)).ending(finish))
        assert words in ending and NAMES[seat] in ending and NAMES[finish.winners[0]] in ending


def test_everybody_takes_the_vow_after_a_group_fatality():
    moves = deal()[:9]
    fillers = iter(idea for idea in DECKS.ideas if idea not in ("laser", "rocket", "evil-genius"))
    hands = ["laser", *[""] * 3, "rocket", *[""] * 7, "evil-genius"]
    moves[2] = "secret fix-it-in-post"
    moves += [f"idea {idea or next(fillers)}" for idea in hands]
    turns = ["play laser"], ["reveal fix-it-in-post", "play rocket"]
    moves += [move for turn in turns for move in (f"idea {next(fillers)}", *turn)]
    moves += [
        f"idea {(last := next(fillers))}",
        f"discard {last}",
        "event found-some-nuclear-waste",
    ]
    for key in ("Enter", "s", "Enter"):
        desk = Desk(moves, match_of("clip", moves, ["human"] * 3).actor)
        assert desk.focus.find("vow")
        desk.keys(key)
        moves += desk.played
    finish = finish_of(match_of("clip", moves, ["human"] * 3))
    assert str(ClipStory(NAMES, GAMES["clip"].rules(3)).ending(finish)).endswith(
        "2 ghosts kept the vow of silence."
    )
