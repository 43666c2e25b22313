"""The question that comes when the app is closed while something cannot be saved."""

from typing import TYPE_CHECKING

from game.match.record import dump_record
from game.profile.exports import export
from game.profile.folders import StorageError
from game.scenes.common.dialog import Dialog
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.scenes.app import App


class UnsavedScene(Dialog):
    def __init__(self, app: "App") -> None:
        actions = [
            Action("Quit anyway", app.stack.start, "Q"),
            Action("Stay", self._decline, "Esc", primary=True),
        ]
        if app.unsaved_matches:
            actions.insert(1, Action("Export", self._export, "E"))
        text = f"{app.saving_problem} Put that right, and everything is saved by itself."
        super().__init__(app, "Your latest play is not saved", text, actions)
        self.is_declined = False

    def update(self, seconds: float) -> bool:
        if not self.app.saving_problem:
            self._decline()
        return False

    def _decline(self) -> None:
        self.is_declined = True
        self.stack.pop()

    def _export(self) -> None:
        folder = self.app.folders.exports
        try:
            for match in self.app.unsaved_matches:
                export(dump_record(match.record), folder)
        except StorageError as problem:
            self.stack.notify(str(problem))
        else:
            self.text = f"{self.app.saving_problem} A copy of each unsaved game is now in {folder}"
