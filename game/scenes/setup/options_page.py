"""The page of single options. Its rows follow from the game's declared options."""

from functools import partial

from game.rules.options import Number, Option
from game.scenes.common.app import App
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.common.screen import Overlay, form_sheet
from game.scenes.setup.rule_choice import RuleChoice
from game.tables.registry import TABLES
from game.text import Text, joined, tr, tr_n
from game.ui import palette, widgets
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.form_rows import picker, stepper
from game.ui.geometry import Box
from game.ui.layout import Column, Fixed, Form, Framed, Item, Paragraph, Row
from game.ui.typeset import NAME, NOTE

_MOST_IN_SIGHT = 3
"""More numbers than this are stepped through."""


class OptionsScene(Overlay):
    def __init__(self, app: App, choice: RuleChoice, players: int) -> None:
        super().__init__(app)
        self._choice, self._players = choice, players
        self._form = Form("options")

    def announcement(self) -> Text:
        return joined([tr("Options"), str(RULE_NAMES[self._choice.selected(self._players)])], "\n")

    def draw(self, c: Canvas) -> None:
        choice, players = self._choice, self._players
        rows = [self._row(option) for option in choice.game.options if option.applies_to(players)]
        actions = [
            Action(
                str(RULE_NAMES[name]),
                partial(choice.select, name),
                id=f"preset:{name}",
                icon="common/icon-undo",
                tip=tr("Sets every option back to these rules."),
            )
            for name in choice.presets
        ]
        note = tr_n(
            "{rules} for {count} player",
            "{rules} for {count} players",
            players,
            rules=RULE_NAMES[choice.selected(players)],
        )
        actions.append(self.done(tr("Done")))
        form_sheet(c, self._form, Column(rows, 10), 1640, tr("Options"), note, actions)

    def _row(self, option: Option) -> Item:
        value = self._choice.options[option.name]
        is_changed = value != option.default
        icon = TABLES[self._choice.game.id].option_icons[option.name]
        title = Paragraph(str(option.title), NAME.but(28, palette.GOLD if is_changed else None))
        words = Column([title, Paragraph(option.rule(value), NOTE.but(23))], 4, middle=True)
        cells: list[Item] = [
            Fixed(68, lambda c, box: c.sprite_in(icon, box)),
            words,
            Paragraph(self._presets_note(option), NOTE, "right", middle=True),
            self._chooser(option),
        ]

        def background(c: Canvas, box: Box) -> None:
            widgets.row(c, box, palette.HOT if is_changed else palette.EDGE)

        return Framed(Row(cells, [76, None, 270, 440], 20), background, (18, 10))

    def _presets_note(self, option: Option) -> Text:
        classic, house = option.default, self._choice.game.recommended_options[option.name]
        return joined(
            [
                tr("House: {value}", value=option.label(house)) if house != classic else "",
                tr("Classic: {value}", value=option.label(classic)),
            ],
            "\n",
        )

    def _chooser(self, option: Option) -> Item:
        labels = [option.label(value) for value in option.values]
        chosen = option.values.index(self._choice.options[option.name])
        is_long = isinstance(option, Number) and len(labels) > _MOST_IN_SIGHT
        choose = partial(self._choice.change, option)
        make = stepper if is_long else picker
        return make(f"option:{option.name}", str(option.title), labels, chosen, choose)
