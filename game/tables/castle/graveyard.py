"""The game's clock: the architects' graves, and then the turns of the Mausoleum round."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.castle.pieces import ARCHITECTS, Phase
from game.rules.castle.view import CastleView
from game.tables.castle import faces
from game.tables.castle.layout import GRAVEYARD, grave
from game.tables.castle.words import ARCHITECT_NAMES
from game.text import Text, joined, percent, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, NAME
from game.ui.words import counted

_TEXT: Final = BODY.but(22)
_FOOT: Final = GRAVEYARD.part(22, 160, GRAVEYARD.w - 40, 38)
_PRESSING_RISK: Final = 0.25


def tombstone(number: int) -> str:
    return f"castle/tombstone-{number % 2}"


def draw_graveyard(c: Canvas, view: CastleView, seats: Sequence[Seat]) -> None:
    widgets.panel(c, GRAVEYARD)
    c.sprite("castle/graveyard", (GRAVEYARD.x + 6, GRAVEYARD.y + 6))
    if view.last_turns():
        _draw_last_turns(c, [seats[seat] for seat in view.last_turns()])
        return
    alive = ARCHITECTS - view.graveyard
    left = f"{counted(alive, 'architect')} left"
    c.control(Control("graveyard", GRAVEYARD, f"Graveyard, {left}", tip=_risks(view), radius=18))
    _draw_heading(c, "Graveyard", left)
    for number in range(1, ARCHITECTS + 1):
        is_dead, (x, y) = number <= view.graveyard, grave(number)
        c.sprite(tombstone(number) if is_dead else "castle/plot", (x, y))
        if is_dead:
            box, zoom = Box(x - 36, y - 84, 72, 88), faces.architect(number).zoom()
            label = ARCHITECT_NAMES[number - 1]
            c.control(Control(f"grave:{number}", box, label, zoom=zoom, focusable=False))
    if not alive:
        text = (
            "The work is over." if view.phase is Phase.OVER else "Will anybody build a Mausoleum?"
        )
        c.text(text, _FOOT, _TEXT)
        return
    rounds = 1 if view.end_risk() >= _PRESSING_RISK else 3
    used = c.text(percent(view.end_risk(rounds)), _FOOT, HEADING.but(colour=palette.BAD))
    rest = Box(used.right + 10, _FOOT.y, _FOOT.right - used.right - 10, _FOOT.h)
    c.text(f"chance it ends in {counted(rounds, 'round')}", rest, _TEXT)


def _draw_heading(c: Canvas, title: str, note: str) -> None:
    c.text(title, GRAVEYARD.part(22, 12, 200, 36), NAME.but(26))
    c.text(note, GRAVEYARD.part(220, 12, 212, 36), _TEXT, "right")


def _draw_last_turns(c: Canvas, turns: Sequence[Seat]) -> None:
    order = f"Still to play: {' and then '.join(seat.name for seat in turns)}."
    c.control(Control("graveyard", GRAVEYARD, order, tip=order, radius=18))
    _draw_heading(c, "Mausoleum", f"{counted(len(turns), 'turn')} left")
    for index, seat in enumerate(turns):
        x, y = GRAVEYARD.cx + 86 * (index - (len(turns) - 1) / 2), GRAVEYARD.y + 102
        if index:
            c.polygon([(x - 48, y - 8), (x - 37, y), (x - 48, y + 8)], palette.PARCHMENT)
        else:
            widgets.halo(c, Box.around((x, y), 62, 62), 31)
        widgets.medal(c, seat.colour, (x, y))
    last = say("The last turn goes to **{who}**", who=turns[-1].name)
    c.text(last, _FOOT, _TEXT, may_cut=True)


def _risks(view: CastleView) -> Text:
    alive = ARCHITECTS - view.graveyard
    if not alive:
        return "All four architects have died."
    text = "The game ends when the last architect is drawn. If everybody draws, the chance is:"
    risks = [
        say("**{risk}** within {time}", risk=percent(view.end_risk(n)), time=counted(n, "round"))
        for n in (1, 2, 3, 5)
    ]
    deck = f"The deck’s {counted(view.deck_size, 'card')} include {counted(alive, 'architect')}."
    return joined([text, *risks, "" if view.phase is Phase.DEAL else deck], "\n")
