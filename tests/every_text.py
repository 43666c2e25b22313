"""Lays the app out in a language, at the smallest window, and finds the texts that do not fit.

With every stop, more positions and normal text too: `python -m tests.every_text CODE`.
"""

import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from game.modes.road.challenges import all_challenges
from game.rules import GAMES
from game.scenes.play.lesson import LessonScene
from game.scenes.play.play import PlayScene
from game.scenes.rulebook.rulebook import RulebookScene
from game.tables.registry import TABLES
from game.text.languages import ENGLISH, use_language
from game.ui import fonts, typeset
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from tests.driving import LONG_NAMES, crowded, layout_faults, without_pictures
from tests.every_screen import every_screen, screens_of_the_road

SMALLEST_SHARE = 0.8
"""Of its own size, or of what the English shrinks to in the same box."""


def faults_in_language(home, code, is_thorough=False):
    """Each with the screen that it is on."""
    english = _english_sizes(home.parent / f"{home.name}-english", is_thorough)
    faults, sizes = _survey(home, code, is_thorough)
    for (slot, text), (size, where) in sizes.items():
        wanted = min(slot[1][0], english.get(slot, slot[1][0]))
        if size < SMALLEST_SHARE * wanted and LONG_NAMES[0][11:] not in text:
            faults.setdefault(f"shrunk to {size / wanted:.0%}: {text}", where)
        if letters := fonts.missing_letters(text):
            faults.setdefault(f"no font has {letters}: {text}", where)
    return [f"{where}: {fault}" for fault, where in faults.items()]


_ENGLISH_SIZES = {}


def _english_sizes(home, is_thorough):
    if not _ENGLISH_SIZES:
        for (slot, _), (size, _) in _survey(home, ENGLISH, is_thorough)[1].items():
            _ENGLISH_SIZES[slot] = min(size, _ENGLISH_SIZES.get(slot, size))
    return _ENGLISH_SIZES


def _survey(home, code, is_thorough):
    """The layout faults, and the size that each text was given in each box."""
    faults, sizes, fitted, fit = {}, {}, {}, typeset.fit

    def noting_fit(text, *slot):
        layout = fit(text, *slot)
        if not layout.is_cut:
            fitted[slot, str(text)] = layout.size
        return layout

    try:
        with (
            without_pictures(),
            every_screen(home, LONG_NAMES, code) as (stack, scenes),
            patch.object(typeset, "fit", noting_fit),
        ):
            for stack.text_size in (1.0, 1.5) if is_thorough else (1.5,):
                stack.resize(stack.canvas.surface)  # Or a cached picture would hide its texts.
                for where, canvas in _canvases(stack, scenes, is_thorough):
                    faults = dict.fromkeys(layout_faults(canvas), where) | faults
                    sizes |= {key: (size, where) for key, size in fitted.items()}
                    fitted.clear()
    finally:
        use_language(ENGLISH)
    return faults, sizes


def _canvases(stack, scenes, is_thorough):
    menu = stack.scenes[0]

    def drawn(scene, note=""):
        stack.scenes = [menu, scene]
        stack.draw()
        return f"{type(scene).__name__} {note}".strip(), stack.canvas

    road = screens_of_the_road(menu.app, LONG_NAMES, all_challenges()) if is_thorough else ()
    for scene in (menu, *scenes, *road):
        yield drawn(scene)
    shares = [step / 24 for step in range(25)] if is_thorough else (0, 0.4, 0.8)
    for game in GAMES:
        for share in shares:
            scene = PlayScene(menu.app, match := crowded(game, share), is_new=False)
            scene.look_as(match.actor or 0)
            yield drawn(scene, f"{game} {share:.2f}")
        yield from (drawn(scene, game) for scene in _lesson_steps(menu.app, game))
        yield drawn(book := RulebookScene(menu.app, game, {}, None), game)
        for tab in [it for it in stack.canvas.controls if it.id.startswith("chapter:")]:
            tab.press()
            yield drawn(book, game)
        yield from _cards(stack, game)


def _lesson_steps(app, game):
    scene = LessonScene(app, game)
    for step in scene.lesson.steps:
        scene.jump_to_present()
        yield scene
        if step.moves:
            scene.lesson.attempt(list(step.moves))
        else:
            scene.lesson.read_on()


def _cards(stack, game):
    """Enlarged, as they are read."""
    if list_cards := TABLES[game].list_cards:
        for listed in list_cards(crowded(game, 0).record.rules()):
            c = Canvas.for_window(stack.canvas.surface)
            card = listed.close_up
            card.draw_large(c, Box(0, 0, card.w, card.h))
            yield f"card {listed.name}", c


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(*faults_in_language(Path(folder) / "home", sys.argv[1], is_thorough=True), sep="\n")
