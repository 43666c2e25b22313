"""What rogues say and how they look: the lines, their pace, and that they keep every secret."""

from functools import cache
from itertools import pairwise

import pytest

from game.ai.rogues import ROGUES
from game.match.match import Match
from game.match.names import rogue_seat
from game.match.record_format import dump_record, parse_record
from game.rules import ALL, GAMES
from game.tables.registry import TABLES
from game.tables.talk.occasions import Cue, Occasion, OccasionReader
from game.tables.talk.script import Script, last_word, lines_of
from tests.driving import match_of
from tests.support import random_moves
from tests.twins import GAMES_WITH_SECRETS, twins

every_game = pytest.mark.parametrize("game", list(TABLES))


def among_rogues(game, moves, players, first=0):
    match = match_of(game, moves, ["easy"] * players)
    rogues = [*ROGUES, *ROGUES][first:]
    match.seats[:] = [rogue_seat(rogues[seat], "easy", seat) for seat in range(players)]
    return match


@cache
def whole_game(game, seed):
    players = GAMES[game].players[0]
    return among_rogues(game, random_moves(game, players, seed), players, first=3 * seed)


def reactions(match, reader=None):
    """Each with the turn in which it came. Moves that change nothing are left out."""
    script = Script(match, reader or TABLES[match.game_id].occasions)
    later = [(script.reaction_to(at), script.turns) for at in range(len(match.history))]
    return [(script.greeting, 0), *(each for each in later if any(each[0]))]


def cues(game, moves, players=2):
    match = match_of(game, moves, ["easy"] * players)
    reader = TABLES[game].occasions(match.record.rules())
    read = [list(reader.read(entry.events)) for entry in match.history]
    return set(read[-1])


@pytest.mark.parametrize("rogue", ROGUES)
def test_a_rogue_has_short_lines_of_their_own_for_every_occasion(rogue):
    lines = lines_of(rogue)
    own = [line for said in lines.values() for line in said]
    others = {
        line for it in ROGUES if it != rogue for said in lines_of(it).values() for line in said
    }
    assert set(lines) == {it.key for it in Occasion if it is not Occasion.KILLED}
    assert all(lines.values()) and len(own) == len(set(own) - others) >= 40
    assert [line for line in own if len(line) >= 60] == []


@every_game
def test_remarks_are_a_round_apart_and_never_repeated(game):
    counts = []
    for seed in range(3):
        match = whole_game(game, seed)
        said = [(it.remark.line, turn) for it, turn in reactions(match) if it.remark]
        lines = [*(line for line, _ in said), last_word(match).line]
        assert len(lines) == len(set(lines))
        counts.append(len(said))
        assert all(late - early > len(match.seats) for (_, early), (_, late) in pairwise(said))
    assert max(counts) > 2


@every_game
def test_a_loaded_game_talks_on_as_if_it_had_not_stopped(game):
    match = whole_game(game, 0)
    loaded, half = Match(parse_record(dump_record(match.record))), len(match.history) // 2
    played, resumed = (Script(each, TABLES[game].occasions) for each in (match, loaded))
    whole = [played.reaction_to(at) for at in range(len(match.history))]
    assert [resumed.reaction_to(at) for at in range(half, len(whole))] == whole[half:]


def test_the_talk_follows_an_undo():
    match = among_rogues("die-race", "draw; die fuel; hold; draw; die bomb", 2)
    script = Script(match, TABLES["die-race"].occasions)
    assert script.reaction_to(4).moods == {1: "glad"}
    match.rewind(4)
    match.follow(["die fuel"])
    assert script.reaction_to(4).moods == {}


def test_a_seat_that_a_person_took_over_falls_silent():
    match = among_rogues("die-race", "draw; die fuel; hold", 2)
    match.set_player(1, "human")
    match.follow(["draw", "die bomb"])
    assert Script(match, TABLES["die-race"].occasions).reaction_to(4).moods == {}


def test_a_race_tells_a_lost_tank_from_a_lucky_escape_and_a_lead_from_a_tie():
    fuel, sprint = "draw; die fuel; hold; ", "draw; die fuel; sprint; roll {0}; pick {0}; ".format
    bombed = cues("die-race", fuel + sprint(1) + fuel + "draw; die bomb")
    assert bombed == {Cue(0, Occasion.BOMBED), Cue(1, Occasion.ESCAPES)}
    assert cues("die-race", sprint(3) + sprint(3)) == set()
    passed = cues("die-race", sprint(3) + sprint(4))
    assert passed == {Cue(1, Occasion.LEADS), Cue(0, Occasion.OVERTAKEN)}


@every_game
def test_winners_end_glad_and_the_others_cross(game):
    match = whole_game(game, 1)
    seats, winners = range(len(match.seats)), match.winners()
    assert reactions(match)[-1][0].moods == {s: "glad" if s in winners else "cross" for s in seats}
    assert last_word(match).seat in winners and last_word(match).occasion is Occasion.WON


class Blabbermouth(OccasionReader):
    """Reacts to every detail of all that it is given, so it would pass on any secret."""

    def read(self, happened):
        self.turns += 1
        yield Cue(0, list(Occasion)[sum(repr(happened).encode()) % len(Occasion)])


@pytest.mark.parametrize("game", GAMES_WITH_SECRETS)
def test_twin_games_get_the_same_faces_and_remarks(game, monkeypatch):
    pairs = [
        [among_rogues(game, moves, 3) for moves in pair]
        for seed in range(2)
        for pair in twins(game, 3, 1, seed, count=2)
    ]
    assert pairs
    for reader in (None, Blabbermouth):
        assert all(reactions(one, reader) == reactions(twin, reader) for one, twin in pairs)
    events = Match.events
    monkeypatch.setattr(Match, "events", lambda match, _viewer, *span: events(match, ALL, *span))
    assert any(reactions(one, Blabbermouth) != reactions(twin, Blabbermouth) for one, twin in pairs)
