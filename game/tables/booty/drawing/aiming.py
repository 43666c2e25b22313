"""Aims being drafted: each shot has an arc, a tag with its damage, and a target."""

from collections import Counter
from typing import Final

from game.rules.booty.effects import Cannon
from game.rules.booty.pieces import Section
from game.tables.booty import layout, words
from game.tables.booty.display import Vessel
from game.tables.booty.drafts import Gun
from game.tables.booty.drawing import arcs
from game.tables.booty.input.aiming import AimInput
from game.text import tr, tr_in
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.typeset import LABEL, NAME

_SMALL: Final = LABEL.but(22)
_INKED: Final = LABEL.but(22, palette.INK)


def draw_arcs(c: Canvas, aiming: AimInput) -> None:
    for gun in aiming.draft.guns:
        berth, muzzle = aiming.display.vessels[gun.enemy].berth, aiming.own.berth.muzzle(gun.cannon)
        tag, width = berth.tag(gun.cannon).centre, 4.4 if berth.is_far else 6.5
        rise, target = arcs.rise(muzzle, tag, berth.climb), aiming.shown_target(c.focus, gun)
        if target is not None:
            arcs.draw_rise(c, rise, width)
            arcs.draw_fall(c, arcs.fall(tag, berth.gun(target), berth.climb), width)
            c.glow(muzzle, 26, 26, layout.MUZZLE_GLOW)
        elif gun == aiming.draft.selected or aiming.dragged_to(c.focus, gun):
            arcs.draw_guide(c, rise)
        hovered = aiming.hovered_target(c.focus, gun)
        if hovered is not None and hovered is not target:
            arcs.draw_guide(c, arcs.fall(tag, berth.gun(hovered), berth.climb))


def draw_tags_and_targets(c: Canvas, aiming: AimInput) -> None:
    draft = aiming.draft
    for cannon in aiming.view.ships[draft.seat].cannons:
        c.control(aiming.cannon_control(cannon))
    c.new_layer()
    targets = {gun: aiming.shown_target(c.focus, gun) for gun in draft.guns}
    for gun, target in targets.items():
        _draw_target(c, aiming, gun, target)
    shots = Counter((gun.enemy, target) for gun, target in targets.items())
    for (enemy, target), count in shots.items():
        if target is not None and count > 1:
            badge = aiming.display.vessels[enemy].berth.shot_count(target)
            c.box(badge, palette.HOT, 14, edge=palette.RED_INK)
            c.text(f"×{count}", badge, _INKED, "centre")
    for gun, target in targets.items():
        _draw_tag(c, aiming, gun, target)
    if draft.spared is not None:
        _draw_spared(c, aiming, aiming.display.vessels[draft.spared])


def _draw_target(c: Canvas, aiming: AimInput, gun: Gun, shown: Section | None) -> None:
    berth, dragged_to = aiming.display.vessels[gun.enemy].berth, aiming.dragged_to(c.focus, gun)
    if (target := aiming.draft.targets.get(gun)) is not None:
        c.control(aiming.target_control(gun, target))
    if shown is not None:
        alpha = 0.45 if dragged_to else 1
        c.sprite("booty/target", berth.gun(shown), berth.target_scale, alpha=alpha)
    if dragged_to:
        c.sprite("booty/target", dragged_to, 0.7)


def _draw_tag(c: Canvas, aiming: AimInput, gun: Gun, target: Section | None) -> None:
    draft, enemy = aiming.draft, aiming.display.vessels[gun.enemy]
    damage = "" if target is None else words.bounds(draft.damage(gun, target))
    control = aiming.tag_control(gun, target, damage)
    box, is_selected, is_held = control.box, gun == draft.selected, gun in draft.targets
    if c.control(control).active or is_selected:
        widgets.halo(c, box, 14, 1 if is_selected else 0.5)
    else:
        c.shadow(box.moved(0, 4), 14, 4)
    c.box(box, palette.PANEL_FILL, 14)
    if enemy.berth.is_far:
        _draw_small_tag(c, box, enemy.colour, gun.cannon, damage, is_held=is_held)
    else:
        cannon = aiming.own.stats.cannon(gun.cannon)
        _draw_large_tag(c, box, gun.cannon, cannon, damage, is_selected=is_selected)
    if is_selected:
        c.box(box, None, 14, edge=palette.HOT, width=4)
        x, y = box.x - 6, box.cy
        c.polygon([(x - 18, y - 13), (x, y), (x - 18, y + 13)], palette.HOT, edge=palette.WELL)
    elif control.key:
        widgets.keycap(c, control.key, (box.x - 40, box.cy))


def _draw_small_tag(
    c: Canvas, box: Box, enemy_colour: int, section: Section, damage: str, *, is_held: bool
) -> None:
    head, body = layout.small_tag_parts(box)
    widgets.emblem(c, enemy_colour, (box.x + 23, box.cy - 1), 24)
    c.box(body, palette.PARCHMENT_FILL, 11)
    c.text(words.SECTION_LABELS[section].tr(), head, _SMALL, "centre")
    if damage:
        c.text(damage, body, NAME.but(28, palette.RED_INK), "centre")
    else:
        c.text(tr_in("shot", "Held") if is_held else tr_in("shot", "Aim"), body, _INKED, "centre")


def _draw_large_tag(
    c: Canvas, box: Box, section: Section, cannon: Cannon, damage: str, *, is_selected: bool
) -> None:
    head, body = layout.large_tag_parts(box)
    c.box(body, palette.PARCHMENT_FILL, 11)
    title = tr("{cannon} · {roll}", cannon=words.CANNON_LABELS[section], roll=words.roll_of(cannon))
    c.text(title, head, _SMALL, "centre")
    if damage:
        c.text(damage, body._replace(w=body.w * 0.5), NAME.but(38, palette.RED_INK), "right")
        c.text(tr_in("unit", "damage"), body.part(body.w * 0.5 + 10, 2, 100, body.h), _INKED)
    else:
        c.text(tr("Choose a target") if is_selected else tr("Not aimed"), body, _INKED, "centre")


def _draw_spared(c: Canvas, aiming: AimInput, vessel: Vessel) -> None:
    box = vessel.berth.spared_flag
    c.control(aiming.spared_control(vessel))
    widgets.panel(c, box, light=True)
    c.sprite("booty/white-flag", (box.x + 32, box.cy), 0.62)
    c.text(tr("Spared"), box.part(58, 0, 124, box.h), NAME.but(colour=palette.INK))
