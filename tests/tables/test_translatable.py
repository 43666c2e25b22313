"""Whole games in a pseudo-language: no table or story may show a text that bypassed it."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.rules import ALL, CHANCE, GAMES
from game.tables.game_log import game_log
from game.tables.registry import TABLES
from game.tables.story import Moment, finish_of
from game.tables.table import Host
from game.ui.canvas import Canvas
from game.ui.effects import Effects
from game.ui.sound import Speaker
from tests.driving import match_of, without_pictures
from tests.every_motion import SURFACE, draw_every_motion
from tests.pseudo_language import NAMES, pseudo_language
from tests.support import busiest_options, every_game, random_moves

POSITIONS = 24


def random_match(game, players, options):
    moves = random_moves(game, players, 5, options)
    return match_of(game, moves, ["human"] * players, options, NAMES)


def texts_of_a_choice(match, at):
    """All that the seat to move is told: by the table, by a hint and by the coach."""
    game, entry = TABLES[match.game_id], match.history[at]
    story, view = game.story_for(match.record), match.view_at(at, entry.actor)
    table = game.table(Host(match.seats, None, Speaker(), Effects()), view)
    table.ask(view.legal)
    for _ in ("as it comes", "with a move selected"):
        c = Canvas.for_window(SURFACE)
        table.draw(c)
        for control in [control for control in c.controls if control.zoom][:3]:
            control.zoom.draw(c, control.box._replace(w=control.zoom.w, h=control.zoom.h))
        yield table.prompt()
        for action in table.actions():
            yield from (action.label, action.tip, action.why_not)
        table.suggest([entry.move])
    yield from (story.status(view), *story.position(view))
    step = whole_step(match, at)
    yield from (story.step(view, step), story.reason(view, step), story.objection(view, step, step))


def whole_step(match, at):
    """Booty's deployments and aims are told as a whole; any other move stands alone."""
    actor, moves = match.history[at].actor, [match.history[at].move]
    for entry in match.history[at + 1 :] if match.game_id == "booty" else ():
        if entry.actor != actor:
            break
        moves.append(entry.move)
    return moves


def step_starts(match):
    pairs = enumerate(pairwise([CHANCE, *(entry.actor for entry in match.history)]))
    return [
        at
        for at, (last, actor) in pairs
        if actor != CHANCE and (last != actor or match.game_id != "booty")
    ]


def texts_of_the_end(match):
    game, finish = TABLES[match.game_id], finish_of(match)
    story, seats = game.story_for(match.record), range(len(match.seats))
    yield from (story.ending(finish), story.status(finish.view))
    for seat in seats:
        yield from (text for part in story.tally(finish, seat) for text in part[1:])
    for viewer in (0, ALL):
        yield from (
            text for _, heading, line in game_log(match, viewer) for text in (heading, line.text)
        )
    state = match.state_at(0)
    for at, entry in enumerate(match.history):
        state.apply(entry.move)
        shifts = [0.2 if seat == at % len(seats) else -0.1 for seat in seats]
        yield story.turning_point(Moment(state.view(ALL), entry.events, shifts))


@pytest.mark.parametrize("is_crowded", [False, True])
@every_game
@without_pictures()
def test_all_that_a_game_says_is_in_the_catalogue(game, is_crowded):
    players = GAMES[game].players[-is_crowded]
    match = random_match(game, players, busiest_options(game) if is_crowded else {})
    starts = step_starts(match)
    with pseudo_language() as shown:
        for at in starts[:: max(1, len(starts) // POSITIONS)]:
            shown.update(texts_of_a_choice(match, at))
        shown.update(texts_of_the_end(match))
        opening = type(match)(replace(match.record, moves=match.record.moves[:150]))
        draw_every_motion(opening, 0)
    assert shown.untranslated() == []
