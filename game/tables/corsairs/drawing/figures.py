"""The ships, captains, galleons and markets."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs.display import Display
from game.tables.corsairs.footprints import chest_count_box
from game.tables.corsairs.layout import CENTRES, MARKET_STALLS
from game.tables.corsairs.stances import Figure, Stance
from game.tables.portrait import head_sprite
from game.ui import palette, scenery
from game.ui.canvas import Canvas, cached_draw
from game.ui.typeset import LABEL

_DOCKS: Final = ("corsairs/dock-north", "corsairs/dock-south")
_SWELL: Final = 2.5
"""How far a ship rises and falls at rest."""


def draw_figures(c: Canvas, display: Display, seats: Sequence[Seat]) -> None:
    view = display.view
    from_the_back = sorted(display.stances.items(), key=lambda pair: pair[1].depth)
    c.ambient(partial(_draw_on_the_swell, view, from_the_back, seats))
    for figure, stance in from_the_back:
        if figure.kind == "galleon" and view.chests[figure.number]:
            c.new_layer()
            _draw_chests(c, stance, view.chests[figure.number])
    for figure, stance in from_the_back:
        if figure.kind == "market":
            # Once more, in front: whatever crowds round a market or sails by cannot hide it.
            with c.clipped(stance.place(MARKET_STALLS)):
                draw_figure(c, figure, stance, seats)
    _draw_hidden_stops(c, view)


def draw_figure(
    c: Canvas, figure: Figure, stance: Stance, seats: Sequence[Seat], alpha: float = 1.0
) -> None:
    stance = stance._replace(scale=round(stance.scale * 20) / 20)
    match figure.kind:
        case "captain":
            draw_captain(c, seats[figure.number], stance, alpha)
            return
        case "ship":
            name = f"corsairs/ship-{seats[figure.number].colour}"
        case "galleon":
            name = "corsairs/galleon"
        case "market":
            name = _DOCKS[figure.number]
    c.sprite(name, stance.at, stance.scale, flip=stance.faces_left, alpha=alpha)


def draw_captain(c: Canvas, seat: Seat, stance: Stance, alpha: float = 1.0) -> None:
    """Every captain is drawn here: ashore, on deck, dragged and in a fight."""
    (x, y), scale = stance.at, stance.scale
    name = f"corsairs/{'captain-body' if seat.rogue else 'captain'}-{seat.colour}"
    c.sprite(name, stance.at, scale, flip=stance.faces_left, alpha=alpha)
    if seat.rogue:
        c.sprite(head_sprite(seat.rogue), (x, y - 49 * scale), 0.64 * scale, alpha=alpha)


def _draw_on_the_swell(
    view: CorsairsView,
    stances: Sequence[tuple[Figure, Stance]],
    seats: Sequence[Seat],
    c: Canvas,
    seconds: float,
) -> None:
    for figure, stance in stances:
        pirate = view.pirates[figure.number] if figure.kind in ("ship", "captain") else None
        is_on_deck = figure.kind == "captain" and pirate is not None and pirate.is_aboard
        is_afloat = is_on_deck or figure.kind in ("ship", "galleon")
        phase = figure.number * 0.382 + (0.2 if figure.kind == "galleon" else 0)
        with c.shifted(0, _SWELL * scenery.sway(seconds, 3.6, phase) if is_afloat else 0):
            draw_figure(c, figure, stance, seats)
            if pirate and not is_on_deck and view.is_on_guard(figure.number):
                reach = (30 if figure.kind == "ship" else -16) * stance.scale
                c.sprite("corsairs/shield", (stance.at[0] + reach, stance.at[1] - 8), 0.7)


@cached_draw
def _draw_hidden_stops(c: Canvas, view: CorsairsView) -> None:
    """A ship hides the mark of a galleon's next stop, so a small one goes beside its mast."""
    for galleon in view.galleons():
        if any(pirate.ship == galleon.course[-1] for pirate in view.pirates):
            x, y = CENTRES[galleon.course[-1]]
            c.sprite("corsairs/galleon-next", (x - 36, y - 34), 0.6)


@cached_draw
def _draw_chests(c: Canvas, stance: Stance, chests: int) -> None:
    badge = chest_count_box(stance)
    c.box(badge, palette.NIGHT, 16, edge=palette.LIT, width=1.5)
    c.sprite("corsairs/chest", (badge.x + 21, badge.cy), 0.9)
    c.text(chests, badge.part(36, 0, 22, 32), LABEL.but(22), "centre")
