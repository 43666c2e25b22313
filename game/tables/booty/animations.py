"""What each event of a battle looks like."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Final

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
from game.tables.booty import counters, lookout, words
from game.tables.booty.broadside import Broadside
from game.tables.booty.vessel import Vessel
from game.text import listed, say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.geometry import PLAY_AREA, Point, clamp
from game.ui.motion import EASE_IN, EASE_OUT, LINEAR, POP, Animation, Motion, with_prewarming

if TYPE_CHECKING:
    from game.tables.booty.table import BootyTable

_SPRAY: Final = ("#F0FCF6", "#BFE6DA", "#6CC0C0")
_TIMBER: Final = ("#9A5E32", "#5A3820", "#231614")
_UPWARD: Final = (225, 315)
_HEADLINE: Final = (960, 590)
_RAINDROPS: Final = 70


def animate(table: "BootyTable", event: Event, after: BootyView) -> Animation:
    match event:
        case Planned(seat, Deployment() as plan) if table.view.seat != seat:
            table.vessels[seat].man(plan)
        case Ready(seat):
            table.vessels[seat].status = "Ready"
            table.sound("tick")
            yield Motion(0.2)
        case Mustered():
            yield from _muster(table, after)
        case Revealed(fought) if not fought.shots:
            yield from _unmask(table, fought)
        case Hit():
            yield from _shoot(table, event, after.history[-1])
        case Wrecked():
            yield from _wreck(table, event)
        case Storm():
            yield from _storm(table, event)
        case Repaired():
            yield from _repair(table, event)
        case Died():
            yield from _bury(table, event)
        case Sank():
            yield from _sink(table, event)
        case RoundBegan(number):
            yield from _begin_round(table, number, after)
        case Finished(winners):
            for seat in winners:
                at = table.vessels[seat].berth.at(400, -300)
                table.effects.scatter(
                    at, (palette.HOT, palette.GOLD, palette.WHITE), 50, speed=700, seconds=1.2
                )
            table.sound("coins")
            yield Motion(0.6)


def _set(vessels: Sequence[Vessel], name: str, value: object) -> None:
    for vessel in vessels:
        setattr(vessel, name, value)


def _muster(table: "BootyTable", after: BootyView) -> Animation:
    table.show(after)
    hidden = [vessel for vessel in table.vessels if vessel.plan is None]
    table.caption = say(
        "**All hands on deck!** Heads can be counted, and the hats give the captains away."
    )
    table.sound("thud")
    yield Motion(0.45, update=partial(_set, hidden, "on_deck"), ease=POP)
    yield Motion(0.25)


def _unmask(table: "BootyTable", fought: Round) -> Animation:
    hidden = [vessel for vessel in table.vessels if vessel.plan is None and not vessel.sunk]

    def draw_crews(c: Canvas) -> None:
        for vessel in hidden:
            counters.draw_plan(c, vessel, fought.deployments[vessel.seat])

    table.caption = say("**Show your colours!** Crews and aims are revealed.")
    _set(table.vessels, "status", None)
    table.is_unmasked = True
    table.sound("whoosh")
    yield with_prewarming(Motion(0.35), draw_crews)
    for vessel in hidden:
        vessel.man(fought.deployments[vessel.seat])
    table.sound("shuffle")
    yield Motion(0.9, update=partial(_set, hidden, "turned"), ease=LINEAR)
    table.marks = lookout.marks_of(enumerate(fought.aims))
    table.sound("fuse")
    yield Motion(0.8)


def _shoot(table: "BootyTable", hit: Hit, fought: Round) -> Animation:
    seat, names = hit.shot.seat, [player.name for player in table.seats]
    if not table.is_unmasked:
        yield from _unmask(table, fought)
    broadside = table.broadside
    if broadside is None:
        broadside = table.broadside = Broadside(table.host, table.vessels, fought, seat)
        table.vessels[seat].status, spared = "Firing", fought.aims[seat].spared
        table.caption = say(
            "**{who}** fires at {enemies}" + ("." if spared is None else ", and spares {spared}."),
            who=names[seat],
            enemies=listed(names[enemy] for enemy in broadside.enemies),
            spared="" if spared is None else names[spared],
        )
        yield from broadside.roll()
    yield from broadside.land(hit)
    table.marks.remove((seat, hit.shot.enemy, hit.shot.target))
    if broadside.is_spent:
        yield from broadside.linger()
        table.broadside, table.vessels[seat].status = None, None


def _wreck(table: "BootyTable", event: Wrecked) -> Animation:
    vessel = table.vessels[event.seat]
    berth, text = vessel.berth, "{who}’s **{section}** is destroyed!"
    table.caption = say(text, who=vessel.player.name, section=event.section)
    table.sound("wreck")
    table.effects.shake(14)
    table.effects.explosion(berth.on(event.section, -130), 340 * berth.scale)
    table.effects.scatter(berth.gun(event.section), _TIMBER, 18, speed=640, size=10, seconds=1.1)
    yield Motion(0.15)
    vessel.wrecks.add(event.section)
    yield Motion(0.85)


def _storm(table: "BootyTable", event: Storm) -> Animation:
    table.caption = say("**The storm** takes {n} hull from every section.", n=event.damage)
    _thunder(table)
    yield Motion(0.45)
    for seat in event.seats:
        vessel = table.vessels[seat]
        for section in SECTIONS:
            if lost := vessel.hull[section] - event.hulls[seat][section]:
                table.effects.rising(f"−{lost}", vessel.berth.gun(section), "#CFE4FF", 44)
                _splash(table, vessel.berth.on(section, 0), 5)
        vessel.hull = list(event.hulls[seat])
    table.sound("splash")
    yield Motion(1.0)


def _thunder(table: "BootyTable") -> None:
    rng = Random(0)
    drops = [(rng.uniform(0, PLAY_AREA.w + 200), rng.random()) for _ in range(_RAINDROPS)]

    def rain(c: Canvas, t: float) -> None:
        if t < 0.3:
            c.sprite("booty/lightning", (960, 110), alpha=1 - t / 0.3)
        for x, start in drops:
            y = PLAY_AREA.h * ((start + 3 * t) % 1)
            top = round(x - y / 4), round(PLAY_AREA.y + y)
            c.line([top, (top[0] - 12, top[1] + 48)], "#CFE4FF", alpha=0.6 * clamp(4 * (1 - t)))

    table.sound("thunder")
    table.effects.flash("#DDEBFF")
    table.effects.shake(10)
    table.effects.add(1.5, rain)


def _repair(table: "BootyTable", event: Repaired) -> Animation:
    vessel = table.vessels[event.seat]
    at, text = vessel.berth.gun(event.section), "{who}’s crew **repairs the {section}**."
    table.caption = say(text, who=vessel.player.name, section=event.section)
    table.sound("repair")
    table.effects.scatter(at, (palette.GOOD, palette.PARCHMENT), 12, speed=260, size=5)
    table.effects.rising(f"+{event.hull_after - event.hull_before}", at, palette.GOOD, 52)
    vessel.hull[event.section] = event.hull_after
    yield Motion(0.5)


def _bury(table: "BootyTable", event: Died) -> Animation:
    vessel = table.vessels[event.seat]
    hands = counters.posted(vessel.plan or Deployment())
    spots = {hand.crew: hand.spot(vessel.berth) for hand in hands if hand.crew in event.crew}

    def depart(c: Canvas, t: float) -> None:
        for crew, spot in spots.items():
            at = spot.at[0], spot.at[1] - 110 * vessel.berth.scale * EASE_OUT(t)
            c.glow(at, 90 * spot.scale, 90 * spot.scale, "#DDEBFF", clamp(3 * (1 - t)))
            counters.counter(c, crew, vessel.colour, spot._replace(at=at), alpha=clamp(3 * (1 - t)))
            c.sprite("booty/dead", at, spot.scale * 0.8, alpha=clamp(3 * (1 - t)) * clamp(6 * t))

    table.caption = say(
        "{who} loses **{crew}**.", who=vessel.player.name, crew=words.the_crew(event.crew)
    )
    table.sound("knell")
    vessel.crew = tuple(crew for crew in vessel.crew if crew not in event.crew)
    yield Motion(1.2, depart, ease=LINEAR)


def _sink(table: "BootyTable", event: Sank) -> Animation:
    vessel = table.vessels[event.seat]
    berth, splashes = vessel.berth, 0

    def go_down(t: float) -> None:
        nonlocal splashes
        vessel.sunk = clamp(t, 0.01, 0.99)
        if t * 9 > splashes:
            splashes += 1
            _splash(table, berth.at(100 + splashes * 370 % 620, 0), 10)

    table.caption = say(
        "**{who}’s ship goes down,** {why}.", who=vessel.player.name, why=words.fate(event)
    )
    table.sound("sinking")
    table.effects.flash()
    table.effects.shake(18)
    table.effects.explosion(berth.at(400, -160), 520 * berth.scale)
    yield Motion(1.9, update=go_down, ease=EASE_IN)
    vessel.sunk = 1
    table.sound("splash")
    for x in (220, 400, 600):
        table.effects.puff(berth.at(x, -50), 240 * berth.scale)
        _splash(table, berth.at(x, 0), 14)
    yield Motion(
        0.7, update=lambda t: _set([vessel], "heave", 240 * berth.scale * (1 - t)), ease=POP
    )


def _splash(table: "BootyTable", at: Point, drops: int) -> None:
    table.effects.scatter(at, _SPRAY, drops, speed=480, size=8, angles=_UPWARD)


def _begin_round(table: "BootyTable", number: int, after: BootyView) -> Animation:
    rivals = [vessel for vessel in table.vessels if vessel.seat != after.seat]
    going_below = Motion(0.3, update=lambda t: _set(rivals, "on_deck", 1 - t))
    yield with_prewarming(
        going_below, lambda c: c.backdrop(table.waters.backdrop_in(after.is_storm_near))
    )
    table.show(after)
    if number == after.rules.storm_warning_round:
        table.caption = say("**The sky darkens.** A storm is on its way.")
        _thunder(table)
        yield Motion(1.4)
    else:
        table.effects.rising(f"Round {number}", _HEADLINE, size=64, seconds=0.9)
