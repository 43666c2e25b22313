"""A trip of several actions, shown as one movement."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Final

from game.rules.core import Event
from game.rules.corsairs.events import Sailed, Walked
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import layout
from game.tables.corsairs.display import Display
from game.tables.corsairs.layout import CENTRES
from game.tables.corsairs.stances import Figure, arranged
from game.tables.table import Host
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import between, clamp, lerp
from game.ui.motion import LINEAR, SMOOTH, Animation, Motion

_SECONDS_TO_GET_GOING: Final = 0.16
_SECONDS_A_SPACE: Final = 0.12
_HOP_HEIGHT: Final = 26
_TRAIL_SECONDS: Final = 1.3
_TRAIL_DOTS: Final = 4


def travel(
    display: Display, host: Host, first: Sailed | Walked, upcoming: Sequence[Event]
) -> Animation:
    """The first leg plays the whole trip, and the others have nothing left to show."""
    if display.legs_shown_ahead:
        display.legs_shown_ahead -= 1
        return
    # A turn's end is an event too, so these are all one pirate's.
    following = takewhile(lambda event: isinstance(event, Sailed | Walked), upcoming)
    legs = [first, *(leg for leg in following if isinstance(leg, Sailed | Walked))]
    own = Figure("ship", first.seat), Figure("captain", first.seat)
    views, stops = [display.view], [display.stances]
    for leg in legs:
        if isinstance(leg, Sailed):
            display.facing_left[leg.seat] = CENTRES[leg.end][0] < CENTRES[leg.start][0]
        views.append(_after(views[-1], leg))
        stops.append(arranged(views[-1], display.facing_left))
    begun = 0

    def move(t: float) -> None:
        nonlocal begun
        index = min(int(t * len(legs)), len(legs) - 1)
        for number in range(begun, index + 1):
            _set_out(host, legs[number], legs[number - 1] if number else None)
        begun, share = max(begun, index + 1), t * len(legs) - index
        # Bystanders make room only where the trip ends, and not wherever it passes.
        stances = {
            figure: start.towards(stops[-1][figure], t) for figure, start in stops[0].items()
        }
        for figure in own:
            hop = _HOP_HEIGHT * (isinstance(legs[index], Walked) and figure.kind == "captain")
            stances[figure] = stops[index][figure].towards(stops[index + 1][figure], share, hop)
        display.view, display.stances = views[index + 1], stances

    seconds = _SECONDS_TO_GET_GOING + _SECONDS_A_SPACE * len(legs)
    yield Motion(seconds, update=move, ease=lambda t: lerp(LINEAR(t), SMOOTH(t), 0.6))
    display.legs_shown_ahead = len(legs) - 1


def _after(view: CorsairsView, leg: Sailed | Walked) -> CorsairsView:
    if isinstance(leg, Sailed):
        view = view.with_pirate(leg.seat, ship=leg.end)
    if isinstance(leg, Walked) or leg.with_captain:
        view = view.with_pirate(leg.seat, captain=leg.end)
    return replace(view, actions=leg.actions_left)


def _set_out(host: Host, leg: Sailed | Walked, last: Sailed | Walked | None) -> None:
    """A leg's sound, and a trail that lingers, so that the trip can be read afterwards."""
    start, end = ((x, y + 24) for x, y in (CENTRES[leg.start], CENTRES[leg.end]))
    colour = palette.lighter(palette.SEAT_COLOURS[host.seats[leg.seat].colour], 0.3)

    def trail(c: Canvas, t: float) -> None:
        laid = clamp(t * _TRAIL_SECONDS / _SECONDS_A_SPACE - 1)
        for index in range(round(laid * (_TRAIL_DOTS - 1))):
            at = between(start, end, index / _TRAIL_DOTS)
            c.dot(at, round(6 * clamp(3 * (1 - t), 0.2)), colour)

    host.effects.add(_TRAIL_SECONDS, trail)
    if isinstance(leg, Walked):
        host.speaker.play("step")
    elif not isinstance(last, Sailed):
        host.speaker.play("sail", 0.7)
        host.effects.scatter(start, layout.FOAM, 7, speed=90, gravity=60, size=5, seconds=0.5)
