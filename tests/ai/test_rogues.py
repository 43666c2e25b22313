"""What holds for every rogue in every game. Their habits are measured in `benchmarks/`."""

import json

import pytest

from game.ai import choose
from game.ai.rogues import ROGUES
from game.match.match import Match
from game.match.names import default_seats
from game.match.record_format import dump_record, parse_record
from game.rules import GAMES
from tests.support import played
from tests.twins import twins


@pytest.mark.parametrize("game", [game for game in GAMES if game != "die-race"])
def test_twin_games_give_a_rogue_the_same_moves(game):
    players = GAMES[game].players[0]
    pair = next(pair for seed in range(9) for pair in twins(game, players, 1, seed, 1, {}))
    first, second = (played(game, moves, players) for moves in pair)
    for rogue in ROGUES:
        moves = choose(first.view(1), "normal", 2, rogue)
        assert moves == choose(second.view(1), "normal", 2, rogue)
        assert moves[0] in first.moves()


def test_an_unknown_rogue_is_named():
    with pytest.raises(ValueError, match="unknown rogue 'meg'; the rogues are barnacle"):
        choose(played("die-race", []).view(0), rogue="meg")


def test_every_seat_gets_a_name_of_its_own():
    seats = default_seats(["hard:rusty", "easy", "easy:rusty", "human"])
    assert [(seat.name, seat.player, seat.rogue) for seat in seats] == [
        ("Rusty", "hard", "rusty"),
        ("Mad Meg", "easy", None),
        ("Rusty II", "easy", "rusty"),
        ("Player One", "human", None),
    ]


@pytest.mark.parametrize(("saved", "read"), [(" Mad-Meg", "mad-meg"), ("nobody", None), (7, None)])
def test_a_save_keeps_a_seats_rogue_and_ignores_a_broken_one(saved, read):
    match = Match.start("die-race", default_seats(["human", "hard:pip"]))
    document = json.loads(dump_record(match.record))
    assert [seat.get("rogue", "none") for seat in document["seats"]] == ["none", "pip"]
    document["seats"][1]["rogue"] = saved
    assert parse_record(json.dumps(document).encode()).seats[1].rogue == read
