"""The button that shows a folder in the system's file manager."""

import webbrowser
from pathlib import Path

from game.text import tr
from game.ui.buttons import Action
from game.ui.scene_stack import SceneStack


def open_folder_action(stack: SceneStack, folder: Path) -> Action:
    def open_folder() -> None:
        if not webbrowser.open(folder.absolute().as_uri()):
            stack.notify(tr("No file manager could be started."))

    return Action(tr("Open the folder"), open_folder, "O", id="open-the-folder")
