"""The buttons of a table's top bar. Those that come and go are first, so that no other moves."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.match.turn_loop import TurnLoop
from game.tables.table import Table
from game.text import tr
from game.ui.buttons import Action


class Tools(NamedTuple):
    hide: Callable[[], object]
    undo: Callable[[], object]
    hint: Callable[[], object]
    rules: Action
    log: Callable[[], object]
    menu: Callable[[], object]

    def actions(self, loop: TurnLoop, table: Table[Any], offers_hints: bool) -> list[Action]:
        hide = Action(tr("Hide"), self.hide, "Z", tip=tr("Covers your secrets."), id="hide")
        why_no_hint = "" if table.moves and table.view.legal else tr("Hints are for your own turn.")
        hint = Action(tr("Hint"), self.hint, "H", why_not=why_no_hint, id="hint")
        return [
            # With open hands there is no hand-over to offer it at.
            *(replay_actions(loop) if table.moves else []),
            *([hide] if loop.audience.holds_secrets else []),
            Action(tr("Undo"), self.undo, "U", why_not=_why_no_undo(loop, table), id="undo"),
            *([hint] if offers_hints else []),
            self.rules,
            Action(tr("Log"), self.log, "L", id="log"),
            Action(tr("Menu"), self.menu, "Esc", id="menu"),
        ]


def replay_actions(loop: TurnLoop) -> list[Action]:
    replay = Action(tr("Replay"), loop.replay_big_moment, "J", id="replay")
    return [replay] if loop.can_replay else []


def _why_no_undo(loop: TurnLoop, table: Table[Any]) -> str:
    if table.can_take_back or loop.can_undo:
        return ""
    if loop.match.record.practice:
        return tr("There is nothing to take back just now.")
    return tr("Undo stops at a roll, a draw, a reveal or another player’s move.")
