"""The ways from one part of the app to another, so that no part has to import another."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from game.match.match import Match
from game.modes.road.challenges import Challenge
from game.rules.core import Viewer
from game.rules.options import Options
from game.ui.buttons import Action


class Navigator(Protocol):
    def show_menu(self) -> None: ...

    def show_setup(self, game_id: str) -> None: ...

    def show_rules(self, game_id: str, options: Options, players: int | None = None) -> None:
        """The rulebook under these options; with no `players`, for any size of table."""

    def show_summary(
        self, game_id: str, options: Options, players: int, note: str, actions: list[Action]
    ) -> None:
        """The rules in one screen, with a `note` above and `actions` to go on by."""

    def show_saved_games(self) -> None: ...

    def show_statistics(self) -> None: ...

    def show_daily(self) -> None: ...

    def show_voyage(self) -> None:
        """The voyage, until its finale has been shown, or else the form that plans one."""

    def show_road(self, name: str = "", stop: Challenge | None = None) -> None:
        """By default, for whoever travelled last, at their next stop."""

    def show_settings(self) -> None: ...

    def show_credits(self) -> None: ...

    def toggle_controls(self) -> None: ...

    def start_lesson(self, game_id: str, way_back: Action | None = None) -> None:
        """Without a `way_back`, it leads to the menu."""

    def play(self, match: Match, *, is_new: bool) -> None:
        """Go to its table. A new game is saved first, and shown from its deal."""

    def open_file(self, path: Path) -> None:
        """Go to a saved game's table. A bad file leaves the screen as it is."""

    def resume(self, match_id: str) -> None: ...

    def show_log(self, match: Match, viewer: Viewer, stop: int | None = None) -> None: ...

    def show_results(self, match: Match, earned: Mapping[str, Sequence[int]]) -> None:
        """`earned` has the seats that first earned each achievement."""
