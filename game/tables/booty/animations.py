"""What each event of a battle looks like."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from random import Random
from typing import Final, TypeVar

from game.rules.booty.events import (
    Died,
    Finished,
    Hit,
    Mustered,
    Planned,
    Ready,
    Repaired,
    Revealed,
    Round,
    RoundBegan,
    Sank,
    Storm,
    Wrecked,
)
from game.rules.booty.pieces import SECTIONS
from game.rules.booty.plans import Deployment
from game.rules.booty.view import BootyView
from game.rules.core import Event
from game.tables.booty import layout, words
from game.tables.booty.berth import Placement, Spot, placements
from game.tables.booty.display import Display, Status, Vessel, marks_of
from game.tables.booty.drawing import crew as figures
from game.tables.booty.drawing.cannonade import prewarm_dice
from game.tables.booty.sailing import SAILING_SECONDS, Sailing
from game.tables.booty.shot_animations import animate_cannonade, burst
from game.tables.table import Host
from game.text import Text, listed, say, say_n, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import PLAY_AREA, Point, clamp
from game.ui.motion import (
    EASE_IN,
    EASE_OUT,
    LINEAR,
    POP,
    Animation,
    Motion,
    together,
    with_prewarming,
)

_UPWARD: Final = (225, 315)
_RAINDROPS: Final = 36
_WRECKS_SECONDS: Final = 0.6
"""The most from the first of a round's wrecks to the last."""
_E = TypeVar("_E", bound=Event)


def animate(
    display: Display, host: Host, event: Event, upcoming: Sequence[Event], after: BootyView
) -> Animation:
    """The first of several events of one kind shows them all."""
    match event:
        case Planned(seat, Deployment() as plan) if display.view.seat != seat:
            display.vessels[seat].show_crew(plan)
        case Ready(seat):
            display.vessels[seat].status = Status.READY
            host.speaker.play("tick")
        case Mustered():
            yield from _muster(display, host, after)
        case Revealed(fought) if not fought.shots:
            yield from _reveal(display, host, fought)
        case Hit() if not display.cannonade:
            yield from _reveal(display, host, after.history[-1])
            yield from animate_cannonade(display, host, _run_of(event, upcoming), after.history[-1])
        case Wrecked(seat, section) if section not in display.vessels[seat].wrecks:
            yield from _wreck(display, host, _run_of(event, upcoming))
        case Storm():
            yield from _storm(display, host, event)
        case Repaired():
            _repair(display, host, event)
            yield Motion(0.25 if _run_of(event, upcoming) == [event] else 0)
        case Died(seat, _, crew) if crew[0] in display.vessels[seat].crew:
            yield from _bury(display, host, _run_of(event, upcoming))
        case Sank(seat) if not display.vessels[seat].sunk:
            yield from _sink_in_order(display, host, _run_of(event, upcoming), upcoming)
        case RoundBegan():
            yield from _begin_round(display, host, after)
        case Finished(winners):
            for seat in winners:
                at = display.vessels[seat].berth.at(400, -300)
                host.effects.scatter(at, layout.CONFETTI, 50, speed=700, seconds=1.2)
            host.speaker.play("coins")
            yield Motion(0.6)


def _run_of(event: _E, upcoming: Sequence[Event]) -> list[_E]:
    """An event, and those of its kind that follow it at once."""
    run = takewhile(lambda later: type(later) is type(event), upcoming)
    return [event, *(later for later in run if isinstance(later, type(event)))]


def _raise_crews(vessels: Sequence[Vessel], on_deck: float) -> None:
    for vessel in vessels:
        vessel.on_deck = on_deck


def _muster(display: Display, host: Host, after: BootyView) -> Animation:
    for seat in after.afloat:
        # A frame has time to think through one crew's possible places.
        after.possible_defences(seat, SECTIONS[0])
        yield Motion(0.035)
    display.rebuild(after)
    hidden = [vessel for vessel in display.vessels if vessel.plan is None]
    display.caption = say("**All hands on deck!** You can count each crew, and see each captain.")
    host.speaker.play("thud")
    yield Motion(0.3, update=partial(_raise_crews, hidden), ease=POP)


def _reveal(display: Display, host: Host, fought: Round) -> Animation:
    hidden = [vessel for vessel in display.vessels if vessel.plan is None and not vessel.sunk]

    def draw_crews(c: Canvas) -> None:
        for vessel in hidden:
            figures.draw_plan(c, vessel, fought.deployments[vessel.seat])

    def uncloaking(vessel: Vessel) -> Motion:
        def uncloak(t: float) -> None:
            if vessel.plan is None:
                vessel.show_crew(fought.deployments[vessel.seat])
            vessel.uncloaked = t

        return Motion(0.45, update=uncloak, ease=LINEAR)

    display.caption = say("**Show your colours!** Crews and aims are revealed.")
    for vessel in display.vessels:
        vessel.status = None
    display.is_revealed = True
    host.speaker.play("whoosh")
    yield with_prewarming(Motion(0.2), draw_crews)
    host.speaker.play("shuffle")
    yield together(*map(uncloaking, hidden), stagger=0.06)
    display.marks = marks_of(enumerate(fought.aims))
    host.speaker.play("fuse")
    pause = Motion(0.35 if fought.shots else 1.2)
    yield with_prewarming(pause, lambda c: prewarm_dice(c, display.vessels))


def _wreck(display: Display, host: Host, wrecks: Sequence[Wrecked]) -> Animation:
    if len(wrecks) == 1:
        display.caption = say(
            "{who}’s **{section}** is destroyed!",
            who=display.seats[wrecks[0].seat].name,
            section=words.SECTION_NAMES[wrecks[0].section],
        )
    else:
        display.caption = say_n(
            "**{count} section** is destroyed!", "**{count} sections** are destroyed!", len(wrecks)
        )
    for wreck in wrecks:
        vessel = display.vessels[wreck.seat]
        berth = vessel.berth
        host.speaker.play("wreck")
        burst(host.effects, berth.on(wreck.section, -120), berth.blast_size, 0.55)
        at, speed = berth.gun(wreck.section), 520 * berth.scale
        host.effects.scatter(at, layout.TIMBER, 12, speed=speed, size=9, seconds=0.7)
        yield Motion(min(0.15, _WRECKS_SECONDS / len(wrecks)))
        vessel.wrecks.add(wreck.section)
    yield Motion(0.5, update=partial(_judder, display.vessels[wrecks[-1].seat]), ease=LINEAR)


def _judder(vessel: Vessel, t: float) -> None:
    """Only the ship shakes: to shake the screen is to repaint all of it."""
    vessel.bob = 3 * round(4 * vessel.berth.scale * math.sin(2 * math.tau * t) * (1 - t))


def _storm(display: Display, host: Host, event: Storm) -> Animation:
    display.caption = say("**The storm** takes {hull} hull from every section.", hull=event.damage)
    _thunder(host)
    yield Motion(0.25)
    for seat in event.seats:
        vessel = display.vessels[seat]
        for section in SECTIONS:
            if lost := vessel.hull[section] - event.hulls[seat][section]:
                host.effects.rising(f"−{lost}", vessel.berth.on(section, 0), layout.RAIN, 44)
        vessel.hull = list(event.hulls[seat])
    host.speaker.play("splash")
    yield Motion(0.6)


def _thunder(host: Host) -> None:
    rng = Random(0)
    drops = [(rng.uniform(0, PLAY_AREA.w + 200), rng.random()) for _ in range(_RAINDROPS)]

    def rain(c: Canvas, t: float) -> None:
        if t < 0.3:
            c.sprite("booty/lightning", layout.LIGHTNING_AT, alpha=1 - t / 0.3)
        for x, start in drops:
            y = PLAY_AREA.h * ((start + 3 * t) % 1)
            top = round(x - y / 4), round(PLAY_AREA.y + y)
            c.line([top, (top[0] - 12, top[1] + 48)], layout.RAIN, alpha=0.6 * clamp(4 * (1 - t)))

    host.speaker.play("thunder")
    host.effects.add(1.1, rain)


def _repair(display: Display, host: Host, event: Repaired) -> None:
    vessel = display.vessels[event.seat]
    at = vessel.berth.on(event.section, 0)
    display.caption = say("The crews **make repairs**.")
    host.speaker.play("repair")
    host.effects.scatter(at, layout.SAWDUST, 8, speed=200, size=5, seconds=0.45)
    host.effects.rising(f"+{event.hull_after - event.hull_before}", at, palette.GOOD, 52)
    vessel.hull[event.section] = event.hull_after


def _bury(display: Display, host: Host, deaths: Sequence[Died]) -> Animation:
    dead: list[tuple[Vessel, Placement]] = []
    for death in deaths:
        vessel = display.vessels[death.seat]
        placed = placements(vessel.plan or Deployment())
        dead += [(vessel, each) for each in placed if each.crew in death.crew]
        vessel.crew = tuple(crew for crew in vessel.crew if crew not in death.crew)

    def depart(c: Canvas, t: float) -> None:
        alpha = clamp(3 * (1 - t))
        for vessel, placed in dead:
            (x, y), scale = placed.spot(vessel.berth)
            y -= 110 * vessel.berth.scale * EASE_OUT(t)
            heart = x, y - 60 * scale
            c.glow(heart, 70 * scale, 90 * scale, layout.PALE_LIGHT, alpha)
            figures.figure(c, placed.crew, vessel.player, Spot((x, y), scale), alpha)
            c.sprite("booty/dead", heart, scale * 0.7, alpha=alpha * clamp(6 * t))

    names = [display.seats[seat].name for seat in dict.fromkeys(death.seat for death in deaths)]
    if len(names) == 1:
        crew = words.the_crew(sorted(placed.crew for _, placed in dead))
        display.caption = say("{who} loses **{crew}**.", who=names[0], crew=crew)
    else:
        display.caption = say("{who} **lose crew**.", who=listed(names))
    host.speaker.play("knell")
    yield Motion(0.9, depart, ease=LINEAR)


def _sink_in_order(
    display: Display, host: Host, sinkings: Sequence[Sank], upcoming: Sequence[Event]
) -> Animation:
    """All at once, but for a ship that wins by going down last."""
    winner = next((end.last_down for end in upcoming if isinstance(end, Finished)), None)
    losers = [sinking for sinking in sinkings if sinking.seat != winner]
    display.caption = _sinking_caption(display, losers)
    yield from _sink(host, [display.vessels[sinking.seat] for sinking in losers])
    if winner is not None:
        vessel = display.vessels[winner]
        display.caption = say(
            "{who} has the most hull left, **goes down last and wins**!", who=vessel.player.name
        )
        yield Motion(0.5)
        yield from _sink(host, [vessel])


def _sink(host: Host, vessels: Sequence[Vessel]) -> Animation:
    host.speaker.play("sinking")
    for vessel in vessels:
        burst(host.effects, vessel.berth.at(400, -160), vessel.berth.blast_size, 0.55)
    yield together(*(_going_down(host, vessel) for vessel in vessels), stagger=0.2)
    host.speaker.play("splash")
    for vessel in vessels:
        vessel.sunk = 1
        for x in (220, 400, 600):
            _splash(host, vessel.berth.at(x, 0), 8)

    def float_up(t: float) -> None:
        for vessel in vessels:
            vessel.bob = 240 * vessel.berth.scale * (1 - t)

    yield Motion(0.4, update=float_up, ease=POP)


def _going_down(host: Host, vessel: Vessel) -> Motion:
    splashes = 0

    def go_down(t: float) -> None:
        nonlocal splashes
        vessel.sunk = clamp(t, 0.01, 0.99)
        if t * 6 > splashes:
            splashes += 1
            _splash(host, vessel.berth.at(100 + splashes * 370 % 620, 0), 8)

    return Motion(1.3, update=go_down, ease=EASE_IN)


def _sinking_caption(display: Display, sinkings: Sequence[Sank]) -> Text:
    who = listed(display.seats[sinking.seat].name for sinking in sinkings)
    if len(sinkings) > 1:
        return say("**The ships of {who} go down.**", who=who)
    if sinkings[0].lost_captain:
        return say("**{who}’s ship goes down** with its captain.", who=who)
    return say_n(
        "**{who}’s ship goes down,** with {count} section destroyed.",
        "**{who}’s ship goes down,** with {count} sections destroyed.",
        sinkings[0].wrecks,
        who=who,
    )


def _splash(host: Host, at: Point, drops: int) -> None:
    host.effects.scatter(at, layout.SPRAY, drops, speed=480, size=8, angles=_UPWARD)


def _begin_round(display: Display, host: Host, after: BootyView) -> Animation:
    rivals = [vessel for vessel in display.vessels if vessel.seat != after.seat]
    going_below = Motion(0.22, update=lambda t: _raise_crews(rivals, 1 - t))
    yield with_prewarming(
        going_below, lambda c: c.backdrop(display.layout.backdrop_in(after.is_storm_near))
    )
    # Each part of the clearing up repaints much, so it gets a frame of its own.
    display.cannonade = None
    yield Motion(0.035)
    yield from _rebuild_under_sail(display, after)
    if after.round == after.rules.storm_warning_round:
        display.caption = say("**The sky darkens.** A storm is on its way.")
        _thunder(host)
        yield Motion(0.9)
    else:
        headline = tr("Round {number}", number=after.round)
        host.effects.rising(headline, layout.HEADLINE_AT, size=64, seconds=0.9)


def _rebuild_under_sail(display: Display, after: BootyView) -> Animation:
    """A wreck drifts to the back, and the ship that lay there takes its berth."""
    old_berths = [vessel.berth for vessel in display.vessels]
    display.rebuild(after)
    if old_berths != display.berths():
        for vessel, berth in zip(display.vessels, old_berths, strict=True):
            vessel.berth = berth
        sailing = Sailing(display)
        sailing.set_out_for(display.berths())
        yield Motion(SAILING_SECONDS, update=sailing.advance_to, ease=LINEAR)
