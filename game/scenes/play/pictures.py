"""Saving a picture that a table has made, such as a video's poster."""

from io import BytesIO

import pygame
from pygame import Surface

from game.profile.exports import export_picture
from game.profile.folders import StorageError
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.folder_action import open_folder_action
from game.text import tr
from game.ui.buttons import Action


def save_picture(app: App, title: str, picture: Surface) -> None:
    stack, png = app.stack, BytesIO()
    pygame.image.save(picture, png, "png")
    try:
        path = export_picture(png.getvalue(), title, app.profile.folders.exports)
    except StorageError as problem:
        stack.notify(str(problem))
        return
    done = Action(tr("OK"), stack.pop, "Esc", primary=True, id="ok")
    actions = [open_folder_action(stack, path.parent), done]
    stack.push(Dialog(app, tr("Saved"), tr("The picture is in {file}", file=path), actions))
