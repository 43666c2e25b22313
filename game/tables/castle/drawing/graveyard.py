"""Draws how long the game has left: the architects' graves, or the turns of the Mausoleum round."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.castle.pieces import Phase
from game.rules.castle.view import CastleView
from game.tables.castle import faces, layout, words
from game.tables.castle.layout import GRAVEYARD, GRAVEYARD_FOOT, grave
from game.text import Text, cached_per_language, joined, listed, percent, say, say_n, tr, tr_n
from game.ui import palette, scenery, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, NAME

_TEXT: Final = BODY.but(22)
_PRESSING_RISK: Final = 0.25
_RISK_ROUNDS: Final = (1, 2, 3, 5)


def tombstone(number: int) -> str:
    return f"castle/tombstone-{number % 2}"


def draw_graveyard(c: Canvas, view: CastleView, seats: Sequence[Seat]) -> None:
    widgets.panel(c, GRAVEYARD)
    c.sprite("castle/graveyard", (GRAVEYARD.x + 6, GRAVEYARD.y + 6))
    if view.last_turns():
        _draw_last_turns(c, [seats[seat] for seat in view.last_turns()])
        return
    alive = view.architects_alive
    left = tr_n("{count} architect left", "{count} architects left", alive)
    title = tr("Graveyard")
    c.control(
        Control("graveyard", GRAVEYARD, joined([title, left], ", "), tip=_risks(view), radius=18)
    )
    _draw_heading(c, title, left)
    for number in range(1, view.rules.architects + 1):
        is_dead, (x, y) = number <= view.graveyard, grave(number)
        c.sprite(tombstone(number) if is_dead else "castle/plot", (x, y))
        if is_dead:
            box, zoom = Box(x - 36, y - 84, 72, 88), faces.architect(number).zoom()
            label = words.architect_name(number)
            c.control(Control(f"grave:{number}", box, label, zoom=zoom, focusable=False))
    c.ambient(partial(_draw_candlelight, view.graveyard))
    if not alive:
        is_over = view.phase is Phase.OVER
        text = tr("The work is over.") if is_over else tr("Will anybody build a Mausoleum?")
        c.text(text, GRAVEYARD_FOOT, _TEXT)
        return
    rounds = 1 if view.end_risk() >= _PRESSING_RISK else 3
    used = c.text(percent(view.end_risk(rounds)), GRAVEYARD_FOOT, HEADING.but(colour=palette.BAD))
    rest = Box(
        used.right + 10, GRAVEYARD_FOOT.y, GRAVEYARD_FOOT.right - used.right - 10, GRAVEYARD_FOOT.h
    )
    c.text(
        tr_n("chance it ends in {count} round", "chance it ends in {count} rounds", rounds),
        rest,
        _TEXT,
    )


def _draw_candlelight(graves: int, c: Canvas, seconds: float) -> None:
    for x, y in map(grave, range(1, graves + 1)):
        scenery.flame_light(c, seconds, (x + 26, y - 12), 26)


def _draw_heading(c: Canvas, title: str, note: str) -> None:
    c.text(title, layout.GRAVEYARD_TITLE, NAME.but(26))
    c.text(note, layout.GRAVEYARD_NOTE, _TEXT, "right")


def _draw_last_turns(c: Canvas, turns: Sequence[Seat]) -> None:
    order = tr(
        "Still to play, in this order: {players}.", players=listed(seat.name for seat in turns)
    )
    c.control(Control("graveyard", GRAVEYARD, order, tip=order, radius=18))
    _draw_heading(c, tr("Mausoleum"), words.turns_left(len(turns)))
    for index, seat in enumerate(turns):
        x, y = layout.last_turn_medal(index, len(turns))
        if index:
            c.polygon([(x - 48, y - 8), (x - 37, y), (x - 48, y + 8)], palette.PARCHMENT)
        else:
            widgets.halo(c, Box.around((x, y), 62, 62), 31)
        widgets.medal(c, seat.colour, (x, y))
    last = say("The last turn goes to **{who}**", who=turns[-1].name)
    c.text(last, GRAVEYARD_FOOT, _TEXT, may_cut=True)


def _risks(view: CastleView) -> Text:
    if not view.architects_alive:
        return tr("All the architects have died.")
    deck_size = None if view.phase is Phase.DEAL else view.deck_size
    return _risks_text(tuple(map(view.end_risk, _RISK_ROUNDS)), view.architects_alive, deck_size)


@cached_per_language
def _risks_text(risks: tuple[float, ...], alive: int, deck_size: int | None) -> Text:
    lines: list[Text] = [
        tr("The game ends when the last architect is drawn. If everybody draws, the chance is:")
    ]
    lines += [
        say_n(
            "**{risk}** within {count} round",
            "**{risk}** within {count} rounds",
            rounds,
            risk=percent(risk),
        )
        for rounds, risk in zip(_RISK_ROUNDS, risks, strict=True)
    ]
    if deck_size is not None:
        lines.append(
            tr_n(
                "The deck has {cards}, including {count} architect.",
                "The deck has {cards}, including {count} architects.",
                alive,
                cards=words.card_count(deck_size),
            )
        )
    return joined(lines, "\n")
