"""Aims being drafted: each shot has an arc, a tag with its damage, and a target."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from game.rules.booty.pieces import Section
from game.tables.booty import layout, words
from game.tables.booty.display import Vessel
from game.tables.booty.drafts import Gun
from game.tables.booty.drawing import arcs
from game.tables.booty.input.aiming import AimInput
from game.tables.booty.layout import TagParts
from game.tables.booty.odds import ShotOdds
from game.text import decimal, percent, tr, tr_in
from game.ui import buttons, palette, widgets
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
        hovered = aiming.hovered_target(c.focus, gun)
        if target is not None:
            arcs.draw_rise(c, rise, width)
            arcs.draw_fall(c, arcs.fall(tag, berth.gun(target), berth.climb), width)
            c.glow(muzzle, 26, 26, layout.MUZZLE_GLOW)
        elif gun == aiming.draft.selected or hovered is not None or aiming.dragged_to(c.focus, gun):
            arcs.draw_guide(c, rise)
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
    for enemy, target in _volleys(draft.guns, draft.targets):
        c.control(aiming.volley_control(enemy, target))
    for (enemy, target), count in _volleys(draft.guns, targets).items():
        badge = aiming.display.vessels[enemy].berth.shot_count(target)
        c.box(badge, palette.HOT, 18, edge=palette.RED_INK)
        c.text(f"×{count}", badge, _INKED, "centre")
    for gun, target in targets.items():
        _draw_tag(c, aiming, gun, target)
    if len(aiming.display.vessels) == 2:
        _draw_legend(c, aiming.own.berth.tag(draft.guns[0].cannon))
    if draft.spared is not None:
        _draw_spared(c, aiming, aiming.display.vessels[draft.spared])


def _volleys(
    guns: Sequence[Gun], targets: Mapping[Gun, Section | None]
) -> dict[tuple[int, Section], int]:
    """By enemy and section, the number of shots, wherever there are several."""
    shots = Counter((gun.enemy, at) for gun in guns if (at := targets.get(gun)) is not None)
    return {place: count for place, count in shots.items() if count > 1}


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
    """A gun that has no target yet shows its odds at the section that is pointed at."""
    draft, enemy = aiming.draft, aiming.display.vessels[gun.enemy]
    control = aiming.tag_control(gun, target)
    box, is_selected, is_held = control.box, gun == draft.selected, gun in draft.targets
    if c.control(control).active or is_selected:
        widgets.halo(c, box, 14, 1 if is_selected else 0.5)
    else:
        c.shadow(box.moved(0, 4), 14, 4)
    is_small = enemy.berth.is_far
    parts = TagParts.small(box) if is_small else TagParts.large(box)
    c.box(box, palette.PANEL_FILL, 14)
    c.box(parts.body, palette.PARCHMENT_FILL, 11)
    if is_small:
        widgets.emblem(c, enemy.colour, (box.x + 21, box.cy - 1), 24)
        title = words.SECTION_LABELS[gun.cannon].tr()
    else:
        roll = words.roll_of(aiming.own.stats.cannon(gun.cannon))
        title = tr("{cannon} · {roll}", cannon=words.CANNON_LABELS[gun.cannon], roll=roll)
    c.text(title, parts.name, _SMALL, "centre")
    size = 26 if is_small else 32
    if target is not None:
        _draw_odds(c, parts, draft.odds(gun, target), size)
    elif not is_held and (hovered := aiming.hovered_target(c.focus, gun)) is not None:
        _draw_odds(c, parts, draft.odds_if_chosen(gun.enemy, hovered)[gun], size)
    else:
        waiting = tr("Choose a target") if is_selected else tr("Not aimed")
        c.text(
            tr_in("shot", "Held") if is_held else waiting, parts.body.inset(6, 0), _INKED, "centre"
        )
    if is_selected:
        c.box(box, None, 14, edge=palette.HOT, width=4)
        x, y = box.x - 6, box.cy
        c.polygon([(x - 18, y - 13), (x, y), (x - 18, y + 13)], palette.HOT, edge=palette.WELL)
    elif control.key:
        buttons.keycap(c, control.key, (box.x - 40, box.cy))


def _draw_odds(c: Canvas, parts: TagParts, odds: ShotOdds, size: float) -> None:
    for box, icon, amount, in_words in (
        (parts.damage, "booty/ball", odds.mean_damage, decimal),
        (parts.wreck, "booty/flame", odds.wreck_chance, percent),
    ):
        style = NAME.but(size, palette.RED_INK if amount else palette.FADED_INK)
        used = c.text(in_words(amount), box.part(30, 0, box.w - 34, box.h), style, "centre")
        c.sprite_in(icon, Box.around((used.x - 15, box.cy), 22, 28))


def _draw_legend(c: Canvas, top_tag: Box) -> None:
    """Above a duel's tags. A fleet's have room only for the icons."""
    box = Box(top_tag.x, top_tag.y - 38, top_tag.w, 32)
    c.box(box, palette.NIGHT, box.h / 2, alpha=0.85)
    for column, text in zip(box.columns(2), (tr("Mean damage"), tr("To wreck")), strict=True):
        c.text(text, column.inset(6, 0), _SMALL, "centre")


def _draw_spared(c: Canvas, aiming: AimInput, vessel: Vessel) -> None:
    box = vessel.berth.spared_flag
    c.control(aiming.spared_control(vessel))
    widgets.panel(c, box, light=True)
    c.sprite("booty/white-flag", (box.x + 32, box.cy), 0.62)
    c.text(tr("Spared"), box.part(58, 6, box.w - 70, box.h - 12), NAME.but(colour=palette.INK))
