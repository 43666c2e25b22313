"""Aiming the cannons: by choosing sections, or by dragging a cannon, a tag or a target."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from typing import Final

from game.rules.booty.moves import Order
from game.rules.booty.pieces import Section
from game.rules.booty.plans import Aims
from game.rules.booty.view import Refusal
from game.tables.booty import words
from game.tables.booty.display import Display, Vessel
from game.tables.booty.drafts import AimDraft, Gun
from game.tables.booty.input import aim_words
from game.tables.booty.input.base import (
    ALREADY_PLAYED,
    SECTION_DESTROYED,
    PlanInput,
    is_pointed_at,
    section_key,
)
from game.tables.booty.sailing import Sailing
from game.tables.table import Host
from game.text import Message, Text, joined, say, tr, tr_in, tr_n
from game.ui.buttons import Action
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Point

_REFUSALS: Final = {
    Refusal.SECTION_DESTROYED: SECTION_DESTROYED,
    Refusal.SHIP_OUT: Message("That ship has sunk."),
    Refusal.SHIP_SPARED: Message("You are sparing this ship. Spare another to fire at it."),
    Refusal.MUST_FIRE: Message("With two ships left, every cannon must fire."),
}


class AimInput(PlanInput):
    def __init__(self, host: Host, display: Display, draft: AimDraft) -> None:
        super().__init__(host, display, draft.seat)
        self.draft = draft
        self._sailing = Sailing(display)
        self._change_berths()
        self._sailing.finish()

    def update(self, seconds: float) -> bool:
        return self._sailing.update(seconds)

    def shows_keys(self, vessel: Vessel) -> bool:
        return vessel.seat == self.draft.selected.enemy

    def dragged_to(self, focus: Focus, gun: Gun) -> Point | None:
        shot = f"{gun.enemy}:{gun.cannon}"
        volley = f"volley:{gun.enemy}:{self.draft.targets.get(gun)}"
        return focus.drag_position(f"shot:{shot}", f"target:{shot}", f"cannon:{gun.cannon}", volley)

    def shown_target(self, focus: Focus, gun: Gun) -> Section | None:
        """Where a gun is aimed, or would be if the drag ended now."""
        if point := self.dragged_to(focus, gun):
            under = self.display.vessels[gun.enemy].berth.section_at(point)
            if under is not None and not self._why_not(gun, under):
                return under
        return self.draft.targets.get(gun)

    def hovered_target(self, focus: Focus, gun: Gun) -> Section | None:
        """The section at which a click would aim this gun."""
        draft, enemy = self.draft, self.display.vessels[gun.enemy]
        standing = self.view.ships[gun.enemy].standing
        section = next((each for each in standing if is_pointed_at(focus, enemy, each)), None)
        if section is None or any(self.dragged_to(focus, other) for other in draft.guns):
            return None
        return section if gun in draft.led_by(draft.gun_for(gun.enemy)) else None

    def cannon_control(self, cannon: Section) -> Control:
        return Control(
            f"cannon:{cannon}",
            self.own.berth.cannon_handle(cannon),
            words.CANNON_LABELS[cannon].tr(),
            partial(self._select, Gun(self.draft.selected.enemy, cannon)),
            tip=words.cannon_sum(self.own.stats.cannon(cannon)),
            focusable=False,
            drop=partial(self._drop, [cannon]),
        )

    def target_control(self, gun: Gun, target: Section) -> Control:
        """A drag moves this gun's target, and a click aims the next gun at the same section."""
        next_gun = self.draft.gun_for(gun.enemy)
        return Control(
            f"target:{gun.enemy}:{gun.cannon}",
            self.display.vessels[gun.enemy].berth.target_handle(target),
            tr("{cannon}: its target", cannon=words.CANNON_LABELS[gun.cannon]),
            partial(self._aim, next_gun, target),
            why_not=self._why_not(next_gun, target),
            focusable=False,
            drop=partial(self._drop, [gun.cannon]),
        )

    def volley_control(self, enemy: int, target: Section) -> Control:
        """The count of the shots at a section, by which all of them are dragged at once."""
        aimed = self.draft.targets.items()
        cannons = [gun.cannon for gun, at in aimed if (gun.enemy, at) == (enemy, target)]
        next_gun = self.draft.gun_for(enemy)
        return Control(
            f"volley:{enemy}:{target}",
            self.display.vessels[enemy].berth.shot_count(target),
            tr("All shots at {section}", section=words.THE_SECTIONS[target]),
            partial(self._aim, next_gun, target),
            why_not=self._why_not(next_gun, target),
            tip=tr("Drag this to move all these shots."),
            focusable=False,
            drop=partial(self._drop, cannons),
        )

    def tag_control(self, gun: Gun, target: Section | None) -> Control:
        draft, roll = self.draft, words.cannon_sum(self.own.stats.cannon(gun.cannon))
        return Control(
            f"shot:{gun.enemy}:{gun.cannon}",
            self.display.vessels[gun.enemy].berth.tag(gun.cannon),
            aim_words.tag_label(draft, gun, target, self.display.seats[gun.enemy].name),
            partial(self._select, gun),
            key="N" if gun == draft.guns_after(draft.selected)[0] else "",
            tip=aim_words.tag_tip(draft, gun, target, roll),
            drop=partial(self._drop, [gun.cannon]),
        )

    def spared_control(self, vessel: Vessel) -> Control:
        return Control(
            "spared",
            vessel.berth.spared_flag,
            tr("You are sparing {who}", who=vessel.player.name),
            self._spare_next if self.draft.may_change_spared else None,
            tip=tr("You fire no shots at this ship. Press to spare another."),
            focusable=False,
        )

    def _bind_section(self, vessel: Vessel, section: Section, control: Control) -> None:
        if vessel is self.own:
            return
        gun = self.draft.gun_for(vessel.seat)
        control.press = partial(self._aim, gun, section)
        control.why_not = self._why_not(gun, section)
        if self.shows_keys(vessel):
            control.key = section_key(vessel, section)
        if not control.why_not:
            outlook = aim_words.outlook(self.draft, gun, section)
            control.tip = joined([control.tip, outlook], "\n")

    def _prompt(self) -> Text:
        gun = self.draft.selected
        enemy = self.display.seats[gun.enemy].name
        if gun in self.draft.following:
            return say("Fire, or aim again to **split your shots**.")
        if not self.draft.unaimed:
            return say("**Drag a target** to change your aim, or fire.")
        if len(self.draft.led_by(gun)) > 1:
            return say("Aim at a section of **{enemy}’s ship**.", enemy=enemy)
        return say(
            "Aim your **{cannon}** at {enemy}’s ship.",
            cannon=words.CANNON_NAMES[gun.cannon],
            enemy=enemy,
        )

    def _actions(self) -> list[Action]:
        draft, actions = self.draft, []
        if self.view.must_spare:
            tip = tr("You can fire at only two of your three enemies. This spares another one.")
            label = tr_in("show mercy", "Spare")
            why_not = "" if draft.may_change_spared else ALREADY_PLAYED.tr()
            spare = Action(label, self._spare_next, "S", tip=tip, why_not=why_not, id="spare")
            actions.append(spare)
        if self.view.may_hold:
            hold = partial(self._give_order, [draft.selected], None)
            label, tip = tr_in("hold fire", "Hold"), tr("Do not fire the lit shot.")
            why_not = self._why_not(draft.selected, None)
            actions.append(Action(label, hold, "X", tip=tip, why_not=why_not, id="hold"))
        left = len(draft.unaimed)
        repeat = Action(
            tr("Repeat"),
            self._repeat,
            "A",
            tip=tr("Aim as you did last round."),
            why_not="" if draft.repeatable else tr("There are no aims from last round to repeat."),
            id="repeat",
        )
        clear = Action(
            tr("Clear"),
            self._clear,
            "C",
            tip=tr("Take back all your aims."),
            why_not="" if left < len(draft.guns) else tr("You have not aimed yet."),
            id="clear",
        )
        why_not = tr_n("Aim {count} more shot first.", "Aim {count} more shots first.", left)
        fire = self._confirm(tr("Fire!"), draft.aims, why_not if left else "")
        return [*actions, repeat, clear, fire]

    def _adopt(self, moves: Sequence[str]) -> None:
        aims = reduce(Aims.after, moves, self.draft.played)
        with self._one_change():
            self.draft.spared = aims.spared
            self.draft.set_orders(aims.orders)
        # A review shows this as a still.
        self._sailing.finish()

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """What is done to the draft in here, one Undo takes back."""
        draft = self.draft
        spared, targets = draft.spared, dict(draft.targets)
        following, selected = draft.following, draft.selected

        def restore() -> None:
            draft.spared, draft.targets = spared, targets
            draft.following, draft.selected = following, selected
            self._change_berths()

        yield
        if (draft.spared, draft.targets) != (spared, targets):
            self._restorers.append(restore)
            self._change_berths()

    def _change_berths(self) -> None:
        """Send the spared ship to the back."""
        aims = self.draft.aims if self.display.near_seat == self.seat else None
        self._sailing.set_out_for(self.display.berths(aims))

    def _select(self, gun: Gun) -> None:
        self.draft.selected = gun

    def _aim(self, gun: Gun, target: Section) -> None:
        """Fire is mostly massed, so the guns that have had no order follow this one."""
        _, *following = self.draft.led_by(gun)
        self._give_order([gun], target, following)

    def _give_order(
        self, guns: Sequence[Gun], target: Section | None, following: Sequence[Gun] = ()
    ) -> None:
        self.host.speaker.play("token")
        with self._one_change():
            self.draft.aim(guns, target, following)

    def _spare_next(self) -> None:
        draft, enemies = self.draft, self.view.enemies(self.seat)
        assert draft.spared is not None
        self.host.speaker.play("whoosh")
        with self._one_change():
            draft.spared = enemies[(enemies.index(draft.spared) + 1) % len(enemies)]
            draft.selected = draft.first_to_aim

    def _repeat(self) -> None:
        with self._one_change():
            self.draft.repeat()

    def _clear(self) -> None:
        with self._one_change():
            self.draft.set_orders(self.draft.played.orders)

    def _drop(self, cannons: Sequence[Section], point: Point) -> None:
        """Whichever of a cannon's shots was dragged, it is the one at this enemy that is aimed."""
        for enemy in self.view.enemies(self.seat):
            if (target := self.display.vessels[enemy].berth.section_at(point)) is not None:
                guns = [Gun(enemy, cannon) for cannon in cannons]
                if why_not := next(filter(None, (self._why_not(gun, target) for gun in guns)), ""):
                    self.host.refuse(why_not, point)
                else:
                    self._give_order(guns, target)
                return
        self.host.refuse(tr("Drop it on an enemy ship."), point)

    def _why_not(self, gun: Gun, target: Section | None) -> str:
        order = Order(gun.cannon, gun.enemy, target)
        if refusal := self.view.why_not_order(self.seat, order, self.draft.spared):
            return _REFUSALS[refusal].tr()
        return ALREADY_PLAYED.tr() if self.draft.is_played(gun) else ""
