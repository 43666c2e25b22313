"""The rules being chosen for a new game, and the cards on which they are picked."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.rules.definition import CLASSIC, CUSTOM, HOUSE, Game
from game.rules.options import Option, Options, OptionValue
from game.scenes.common.rule_names import RULE_NAMES
from game.text import Text, joined, tr, tr_n
from game.ui import buttons, palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Framed, Item, Paragraph, Row
from game.ui.typeset import NAME, NOTE

_MOST_OPTIONS_NAMED = 2


class RuleChoice:
    def __init__(self, game: Game[Any], options: Options) -> None:
        self.game = game
        self.options = game.complete_options(options)

    @property
    def presets(self) -> dict[str, dict[str, OptionValue]]:
        """Each with all its options, the recommended one first."""
        presets = reversed(self.game.presets.items())
        return {name: self.game.complete_options(options) for name, options in presets}

    def selected(self, players: int) -> str:
        """A preset's name, or `CUSTOM`. Where two play alike, it is the one that was picked."""
        exact = (name for name, options in self.presets.items() if options == self.options)
        return next(exact, None) or self.game.preset_name(self.options, players)

    def select(self, preset: str) -> None:
        self.options = self.presets[preset]

    def change(self, option: Option, index: int) -> None:
        self.options[option.name] = option.values[index]


def rule_cards(choice: RuleChoice, players: int, open_options: Callable[[], object]) -> Item:
    """The presets side by side, and a last card that leads to the single options."""
    selected = choice.selected(players)
    cards = [
        _card(name, _summary(choice, name, players), name == selected, partial(choice.select, name))
        for name in choice.presets
    ]
    changes = _changes(choice, players) if selected == CUSTOM else tr("Set each option yourself.")
    return Row([*cards, _card(CUSTOM, changes, selected == CUSTOM, open_options, "O")], gap=14)


def _summary(choice: RuleChoice, preset: str, players: int) -> str:
    house = choice.game.house
    if house is None:
        return tr("The game as it was designed.")
    if preset == HOUSE and choice.game.preset_name(house.options, players) == CLASSIC:
        return tr_n(
            "With {count} player, the same as Classic.",
            "With {count} players, the same as Classic.",
            players,
        )
    return str(house.summary if preset == HOUSE else house.classic_summary)


def _changes(choice: RuleChoice, players: int) -> Text:
    changed = choice.game.changed_options(choice.options, players)
    if len(changed) > _MOST_OPTIONS_NAMED:
        return tr_n(
            "{count} option differs from Classic.",
            "{count} options differ from Classic.",
            len(changed),
        )
    options = [(choice.game.option(name), value) for name, value in changed.items()]
    lines = (tr("{name}: {value}", name=each.title, value=each.label(v)) for each, v in options)
    return joined(lines, "\n")


def _card(
    name: str, summary: Text, is_selected: bool, press: Callable[[], object], key: str = ""
) -> Item:
    title = str(RULE_NAMES[name])

    def background(c: Canvas, box: Box) -> None:
        label = joined([title, tr("Selected.") if is_selected else "", summary], "\n")
        is_hovered = c.control(Control(f"rules:{name}", box, label, press, key=key)).hovered
        widgets.row(c, box, palette.HOT if is_hovered else palette.EDGE, lit=is_selected)

    def heading(c: Canvas, box: Box) -> None:
        dot = (box.x + 15, box.cy)
        c.circle(dot, 15, palette.WELL, edge=palette.LIT if is_selected else palette.EDGE)
        if is_selected:
            c.circle(dot, 9, palette.BRASS_FILL)
        key_width = buttons.keycap_width(c, key)
        style = NAME.but(30, palette.GOLD if is_selected else None)
        c.text(title, box.part(42, 0, box.w - 50 - key_width, box.h), style)
        if key:
            buttons.keycap(c, key, (box.right - key_width, box.cy))

    return Framed(Column([Fixed(38, heading), Paragraph(summary, NOTE)], 8), background, (18, 14))
