"""What each event of a battle looks like."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from random import Random
from typing import Final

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
from game.tables.booty.display import Display, Status, Vessel, marks_of
from game.tables.booty.drawing import crew as figures
from game.tables.booty.drawing.cannonade import prepare_dice
from game.tables.booty.shot_animations import animate_cannonade
from game.tables.table import Host
from game.text import say, say_n, tr
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import PLAY_AREA, Point, clamp
from game.ui.motion import EASE_IN, EASE_OUT, LINEAR, POP, Animation, Motion, with_prewarming

_UPWARD: Final = (225, 315)
_RAINDROPS: Final = 70


def animate(
    display: Display, host: Host, event: Event, upcoming: Sequence[Event], after: BootyView
) -> Animation:
    # Of several events of one kind, only the last is waited for in full.
    is_last = not upcoming or type(upcoming[0]) is not type(event)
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
            rest = takewhile(lambda later: isinstance(later, Hit), upcoming)
            hits = [hit for hit in (event, *rest) if isinstance(hit, Hit)]
            yield from _reveal(display, host, after.history[-1])
            yield from animate_cannonade(display, host, hits, after.history[-1])
        case Wrecked():
            yield from _wreck(display, host, event)
            yield Motion(0.6 if is_last else 0.2)
        case Storm():
            yield from _storm(display, host, event)
        case Repaired():
            _repair(display, host, event)
            yield Motion(0.3 if is_last else 0)
        case Died():
            _bury(display, host, event)
            yield Motion(0.9 if is_last else 0.5)
        case Sank():
            yield from _sink(display, host, event)
        case RoundBegan():
            yield from _begin_round(display, host, after)
        case Finished(winners):
            for seat in winners:
                at = display.vessels[seat].berth.at(400, -300)
                host.effects.scatter(at, layout.CONFETTI, 50, speed=700, seconds=1.2)
            host.speaker.play("coins")
            yield Motion(0.6)


def _raise_crews(vessels: Sequence[Vessel], on_deck: float) -> None:
    for vessel in vessels:
        vessel.on_deck = on_deck


def _muster(display: Display, host: Host, after: BootyView) -> Animation:
    display.rebuild(after)
    hidden = [vessel for vessel in display.vessels if vessel.plan is None]
    display.caption = say(
        "**All hands on deck!** You can count each crew, and the hats give the captains away."
    )
    host.speaker.play("thud")
    yield Motion(0.35, update=partial(_raise_crews, hidden), ease=POP)


def _reveal(display: Display, host: Host, fought: Round) -> Animation:
    hidden = [vessel for vessel in display.vessels if vessel.plan is None and not vessel.sunk]

    def draw_crews(c: Canvas) -> None:
        for vessel in hidden:
            figures.draw_plan(c, vessel, fought.deployments[vessel.seat])

    def uncloak(t: float) -> None:
        for vessel in hidden:
            vessel.uncloaked = t

    display.caption = say("**Show your colours!** Crews and aims are revealed.")
    for vessel in display.vessels:
        vessel.status = None
    display.is_revealed = True
    host.speaker.play("whoosh")
    yield with_prewarming(Motion(0.2), draw_crews)
    for vessel in hidden:
        vessel.show_crew(fought.deployments[vessel.seat])
    host.speaker.play("shuffle")
    yield Motion(0.55, update=uncloak, ease=LINEAR)
    display.marks = marks_of(enumerate(fought.aims))
    host.speaker.play("fuse")
    pause = Motion(0.35 if fought.shots else 1.2)
    yield with_prewarming(pause, lambda c: prepare_dice(c, display.vessels))


def _wreck(display: Display, host: Host, event: Wrecked) -> Animation:
    vessel, effects = display.vessels[event.seat], host.effects
    berth, section = vessel.berth, event.section
    display.caption = say(
        "{who}’s **{section}** is destroyed!",
        who=vessel.player.name,
        section=words.SECTION_NAMES[section],
    )
    host.speaker.play("wreck")
    if not berth.is_far:
        effects.shake(14)
    effects.explosion(berth.on(section, -130), 340 * berth.scale)
    effects.scatter(berth.gun(section), layout.TIMBER, 18, speed=640, size=10, seconds=1.1)
    yield Motion(0.15)
    vessel.wrecks.add(section)


def _storm(display: Display, host: Host, event: Storm) -> Animation:
    display.caption = say("**The storm** takes {hull} hull from every section.", hull=event.damage)
    _thunder(host)
    yield Motion(0.35)
    for seat in event.seats:
        vessel = display.vessels[seat]
        for section in SECTIONS:
            if lost := vessel.hull[section] - event.hulls[seat][section]:
                host.effects.rising(f"−{lost}", vessel.berth.on(section, 0), layout.RAIN, 44)
                _splash(host, vessel.berth.on(section, 0), 2)
        vessel.hull = list(event.hulls[seat])
    host.speaker.play("splash")
    yield Motion(0.65)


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
    host.effects.flash(layout.PALE_LIGHT)
    host.effects.shake(10)
    host.effects.add(1.5, rain)


def _repair(display: Display, host: Host, event: Repaired) -> None:
    vessel = display.vessels[event.seat]
    at = vessel.berth.on(event.section, 0)
    display.caption = say("The crews **make repairs**.")
    host.speaker.play("repair")
    host.effects.scatter(at, layout.SAWDUST, 12, speed=260, size=5)
    host.effects.rising(f"+{event.hull_after - event.hull_before}", at, palette.GOOD, 52)
    vessel.hull[event.section] = event.hull_after


def _bury(display: Display, host: Host, event: Died) -> None:
    vessel = display.vessels[event.seat]
    placed = layout.placements(vessel.plan or Deployment())
    spots = {each.crew: each.spot(vessel.berth) for each in placed if each.crew in event.crew}

    def depart(c: Canvas, t: float) -> None:
        alpha = clamp(3 * (1 - t))
        for crew, spot in spots.items():
            at = spot.at[0], spot.at[1] - 110 * vessel.berth.scale * EASE_OUT(t)
            heart = at[0], at[1] - 60 * spot.scale
            c.glow(heart, 80 * spot.scale, 100 * spot.scale, layout.PALE_LIGHT, alpha)
            figures.figure(c, crew, vessel.player, spot._replace(at=at), alpha)
            c.sprite("booty/dead", heart, spot.scale * 0.7, alpha=alpha * clamp(6 * t))

    display.caption = say(
        "{who} loses **{crew}**.", who=vessel.player.name, crew=words.the_crew(event.crew)
    )
    host.speaker.play("knell")
    vessel.crew = tuple(crew for crew in vessel.crew if crew not in event.crew)
    host.effects.add(1.1, depart)


def _sink(display: Display, host: Host, event: Sank) -> Animation:
    vessel = display.vessels[event.seat]
    berth, who, splashes = vessel.berth, vessel.player.name, 0

    def go_down(t: float) -> None:
        nonlocal splashes
        vessel.sunk = clamp(t, 0.01, 0.99)
        if t * 9 > splashes:
            splashes += 1
            _splash(host, berth.at(100 + splashes * 370 % 620, 0), 10)

    def float_up(t: float) -> None:
        vessel.bob = 240 * berth.scale * (1 - t)

    if event.lost_captain:
        display.caption = say("**{who}’s ship goes down** with its captain.", who=who)
    else:
        display.caption = say_n(
            "**{who}’s ship goes down,** with {count} section destroyed.",
            "**{who}’s ship goes down,** with {count} sections destroyed.",
            event.wrecks,
            who=who,
        )
    host.speaker.play("sinking")
    host.effects.flash()
    host.effects.shake(18)
    host.effects.explosion(berth.at(400, -160), 520 * berth.scale)
    yield Motion(1.5, update=go_down, ease=EASE_IN)
    vessel.sunk = 1
    host.speaker.play("splash")
    for x in (220, 400, 600):
        host.effects.puff(berth.at(x, -50), 240 * berth.scale)
        _splash(host, berth.at(x, 0), 14)
    yield Motion(0.5, update=float_up, ease=POP)


def _splash(host: Host, at: Point, drops: int) -> None:
    host.effects.scatter(at, layout.SPRAY, drops, speed=480, size=8, angles=_UPWARD)


def _begin_round(display: Display, host: Host, after: BootyView) -> Animation:
    rivals = [vessel for vessel in display.vessels if vessel.seat != after.seat]
    going_below = Motion(0.25, update=lambda t: _raise_crews(rivals, 1 - t))
    yield with_prewarming(
        going_below, lambda c: c.backdrop(display.layout.backdrop_in(after.is_storm_near))
    )
    display.rebuild(after)
    if after.round == after.rules.storm_warning_round:
        display.caption = say("**The sky darkens.** A storm is on its way.")
        _thunder(host)
        yield Motion(1.2)
    else:
        headline = tr("Round {number}", number=after.round)
        host.effects.rising(headline, layout.HEADLINE_AT, size=64, seconds=0.9)
