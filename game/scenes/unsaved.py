"""The question that comes when the app is closed while something cannot be saved."""

from game.match.record_format import dump_record
from game.profile.exports import export
from game.profile.folders import StorageError
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.folder_action import open_folder_action
from game.text import joined, tr
from game.ui.buttons import Action


class UnsavedScene(Dialog):
    def __init__(self, app: App) -> None:
        actions = [
            Action(tr("Quit anyway"), app.stack.start, "Q", id="quit-anyway"),
            Action(tr("Stay"), self._decline, "Esc", primary=True, id="stay"),
        ]
        if app.profile.unsaved_matches:
            actions.insert(1, Action(tr("Export"), self._export, "E", id="export"))
        text = joined(
            [app.profile.saving_problem, tr("Put that right, and everything is saved by itself.")]
        )
        super().__init__(app, tr("Your latest play is not saved"), text, actions)
        self.is_declined = False

    def update(self, seconds: float) -> bool:
        if not self.app.profile.saving_problem:
            self._decline()
        return False

    def _decline(self) -> None:
        self.is_declined = True
        self.stack.pop()

    def _export(self) -> None:
        folder = self.app.profile.folders.exports
        try:
            for match in self.app.profile.unsaved_matches:
                export(dump_record(match.record), folder)
        except StorageError as problem:
            self.stack.notify(str(problem))
        else:
            where = tr("A copy of each unsaved game is now in {folder}", folder=folder)
            self.text = joined([self.app.profile.saving_problem, where])
            show = open_folder_action(self.stack, folder)
            self.actions = [show if each.id == "export" else each for each in self.actions]
