"""What the screens call a game's rules."""

from typing import Final

from game.match.record import Record
from game.rules import GAMES
from game.rules.definition import CLASSIC, CUSTOM, HOUSE
from game.scenes.common.navigator import Navigator
from game.text import Message
from game.ui.buttons import Action

RULE_NAMES: Final = {
    HOUSE: Message("House rules"),
    CLASSIC: Message("Classic rules"),
    CUSTOM: Message("Custom rules"),
}


def rules_action(navigator: Navigator, record: Record) -> Action:
    """The top bar's way into the rulebook, which also names the rules in force."""
    game, options, players = record.game, record.options, len(record.seats)
    label = str(RULE_NAMES[GAMES[game].preset_name(options, players)])
    return Action(label, lambda: navigator.show_rules(game, options, players), "R", id="rules")
