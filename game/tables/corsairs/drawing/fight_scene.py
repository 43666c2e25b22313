"""A fight in close-up: the two sides, what is at stake, the dice and the chance that is left."""

from collections.abc import Sequence
from typing import Final

from game.match.record import Seat
from game.rules.corsairs.atoll import SPOTS
from game.rules.corsairs.components import hit_chance
from game.rules.corsairs.view import CorsairsView
from game.tables import dice
from game.tables.corsairs import layout, tips
from game.tables.corsairs.display import Fight
from game.tables.corsairs.drawing.figures import draw_figure
from game.tables.corsairs.stances import Figure, Stance, on_deck
from game.tables.portrait import portrait
from game.text import Text, percent, say, say_n, tr
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.typeset import BODY, HEADING, LABEL, NAME

DIE_SIZE: Final = 120
_SHIP_SCALE: Final = 2
_CAPTAIN_SCALE: Final = 2.7


def draw_fight(c: Canvas, view: CorsairsView, seats: Sequence[Seat], fight: Fight) -> None:
    stage, (x, y) = layout.fight_stage(fight.space), layout.CENTRES[fight.space]
    c.circle((x, y - 6), 72, None, edge=palette.DANGER, width=6)
    setting = "beach" if fight.space in SPOTS else "sea"
    c.sprite(f"corsairs/fight-{setting}", (stage.x, stage.y))
    with c.clipped(stage.inset(5)):
        away = 240 * (1 - fight.entrance)
        with c.shifted(46 * fight.lunge - away, 0):
            _draw_side(c, view, seats, fight, fight.seat, is_defender=False)
        with c.shifted(34 * fight.recoil + away, 0):
            _draw_side(c, view, seats, fight, fight.attack.victim, is_defender=True)
    _draw_names(c, stage, seats, fight)
    need = tr("Needs a {target} or more", target=fight.attack.target)
    c.text(need, stage.part(290, 14, 360, 48), HEADING.but(34), "centre")
    stakes = tips.about_prize(view, fight.attack.victim)
    c.text(stakes, stage.part(250, 62, 440, 36), BODY.but(24), "centre")
    _draw_dice(c, fight)
    verdict, colour = _verdict(fight)
    style = LABEL.but(28) if fight.dice_left and not fight.is_won else HEADING.but(40, colour)
    widgets.pill(c, verdict, (stage.cx, stage.bottom - 56), style, colour)


def keep_stages_ready(c: Canvas) -> None:
    """Either takes most of a frame to load, and a fight can come with no time to spare."""
    for setting in ("sea", "beach"):
        c.sprite(f"corsairs/fight-{setting}", alpha=0)


def footing(fight: Fight, *, is_defender: bool) -> Point:
    stage = layout.fight_stage(fight.space)
    return stage.cx + (320 if is_defender else -320), stage.y + 284


def die_place(fight: Fight, index: int) -> Point:
    stage = layout.fight_stage(fight.space)
    return stage.cx + (index - (fight.attack.dice - 1) / 2) * 118, stage.y + 182


def _draw_side(
    c: Canvas,
    view: CorsairsView,
    seats: Sequence[Seat],
    fight: Fight,
    seat: int | None,
    *,
    is_defender: bool,
) -> None:
    """Whichever of a pirate's figures are on the fight's space. None is the galleon."""
    stance = Stance(footing(fight, is_defender=is_defender), _SHIP_SCALE, is_defender, 0)
    if seat is None:
        draw_figure(c, Figure("galleon", 0), stance, seats)
        return
    ship, captain = view.pirates[seat].position
    if ship == fight.space:
        draw_figure(c, Figure("ship", seat), stance, seats)
        if captain == ship:
            draw_figure(c, Figure("captain", seat), on_deck(stance), seats)
        return
    if fight.space not in SPOTS:
        jetty = stance._replace(at=(stance.at[0], stance.at[1] - 30), scale=2)
        draw_figure(c, Figure("market", 1), jetty, seats)
    draw_figure(c, Figure("captain", seat), stance._replace(scale=_CAPTAIN_SCALE), seats)


def _draw_names(c: Canvas, stage: Box, seats: Sequence[Seat], fight: Fight) -> None:
    victim, y = fight.attack.victim, stage.y + 48
    portrait(c, seats[fight.seat], (stage.x + 48, y), 32)
    c.text(seats[fight.seat].name, stage.part(92, 18, 180, 44), NAME, may_cut=True)
    if victim is None:
        c.sprite("corsairs/chest", (stage.right - 48, y - 4), 2)
    else:
        portrait(c, seats[victim], (stage.right - 48, y), 32)
    name = tr("The galleon") if victim is None else seats[victim].name
    c.text(name, stage.part(stage.w - 272, 18, 180, 44), NAME, "right", may_cut=True)


def _draw_dice(c: Canvas, fight: Fight) -> None:
    for index in range(fight.attack.dice):
        at = die_place(fight, index)
        if index >= len(fight.rolls):
            c.box(Box.around(at, 84, 84), palette.NIGHT, 18, edge=palette.LIT, dash=7, alpha=0.6)
        elif (roll := fight.rolls[index]) >= fight.attack.target:
            c.glow(at, 110, 100, palette.HOT)
            dice.die(c, roll, at, DIE_SIZE, index, body=dice.GOLDEN)
        else:
            dice.die(c, roll, at, DIE_SIZE, index, body=layout.MISSED_DIE)


def _verdict(fight: Fight) -> tuple[Text, str]:
    if fight.is_won:
        return tr("Hit!"), palette.GOOD
    if not fight.dice_left:
        return tr("Missed"), palette.BAD
    chance = percent(hit_chance(fight.dice_left, fight.attack.target))
    if fight.rolls and fight.dice_left == 1:
        return say("Last die: **{chance}**", chance=chance), palette.DANGER
    return say_n(
        "{count} die: **{chance}**", "{count} dice: **{chance}**", fight.dice_left, chance=chance
    ), palette.BRASS
