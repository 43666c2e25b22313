"""The rules that the lesson's duel never reaches, each for the moment when it first matters."""

from collections.abc import Iterator

from game.rules.booty.pieces import SECTIONS, SWABBIE, Phase
from game.rules.booty.view import BootyView
from game.tables.story import RuleTip
from game.text import say


def rule_tips(view: BootyView) -> Iterator[RuleTip]:
    if view.seat is None or view.seat != view.actor:
        return
    yield from _aiming_tips(view) if view.phase is Phase.AIM else _deploying_tips(view, view.seat)
    if view.is_storm_near:
        text = say(
            "From round {number}, **the storm** takes hull from every section, and more each"
            " round. It can wreck a weak section by itself.",
            number=view.rules.storm_round,
        )
        yield RuleTip("booty-storm", text, "storm")
    if view.rules.has_hull_tiebreak and (view.is_storm_near or len(view.afloat) == 2):
        text = say(
            "If the last ships sink in the same round, the one with **the most hull left** goes"
            " down last and wins."
        )
        yield RuleTip("booty-tiebreak", text, "storm" if view.is_storm_near else "")


def _aiming_tips(view: BootyView) -> Iterator[RuleTip]:
    if view.must_spare:
        text = say(
            "You can fire at only two ships, so you **spare** the third, which drops to the back."
            " Press **Spare** to choose another."
        )
        yield RuleTip("booty-spare", text, "spared")
    if view.may_hold:
        text = say(
            "Your ship has two sides, so each cannon fires **once at each of two enemies**."
            " **Hold** keeps a shot back, if you want no quarrel."
        )
        yield RuleTip("booty-two-sides", text, "hold")


def _deploying_tips(view: BootyView, seat: int) -> Iterator[RuleTip]:
    ship = view.ships[seat]
    is_damaged = any(0 < ship.hull[section] < view.rules.hull for section in SECTIONS)
    if SWABBIE in ship.crew and is_damaged:
        text = say(
            "After the firing, your **swabbie repairs** the section that he stands on, unless it"
            " has been destroyed."
        )
        yield RuleTip("booty-repair", text, f"list:{SWABBIE}")
