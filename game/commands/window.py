"""The commands that draw. Each checks its input before it spends time on importing pygame."""

import gc
import os
from collections.abc import Sequence
from pathlib import Path

from game.commands.arguments import BadCommand, check_seat_count, reading, saved_match
from game.match.match import Match
from game.match.names import default_seats
from game.profile.folders import system_cause, user_folders
from game.profile.library import Library
from game.rules.options import Options


def menu(language: str) -> int:
    return _launch(language)


def open_file(file: Path, has_console: bool, language: str) -> int:
    """With no console, as after a double click, it is the window that explains a bad file."""
    if has_console:
        with reading(file):
            Library(user_folders().saves).check(file)
    return _launch(language, file=file)


def play(
    game_id: str, players: Sequence[str], options: Options, seed: int | None, language: str
) -> int:
    check_seat_count(game_id, players)
    return _launch(language, match=Match.start(game_id, default_seats(players), options, seed))


def screenshot(
    file: Path, out: Path, move: int | None, seat: int | None, size: tuple[int, int], language: str
) -> int:
    match = saved_match(file)
    if move is not None and not 0 <= move <= len(match.history):
        raise BadCommand(f"argument --move: {move} is not from 0 to {len(match.history)}")
    if seat is not None and not 0 <= seat < len(match.seats):
        raise BadCommand(f"argument --seat: {seat} is not from 0 to {len(match.seats) - 1}")
    if out.suffix.lower() != ".png":
        raise BadCommand(f"{out}: The picture's name must end in .png.")
    try:
        _check_writable(out)
        from game.driver.screenshot import save_screenshot

        save_screenshot(match, out, move, seat, size, language)
    except OSError as error:
        raise BadCommand(f"{out}: The picture cannot be written: {system_cause(error)}.") from None
    return 0


def self_test() -> int:
    from game.driver.self_test import run

    return run()


def _launch(language: str, match: Match | None = None, file: Path | None = None) -> int:
    gc.disable()  # Starting makes no garbage. The window's loop turns the collector on again.
    from game.scenes.launch import run
    from game.ui.window import NoDisplay

    try:
        return run(match=match, file=file, language=language)
    except NoDisplay as error:
        raise BadCommand(str(error)) from None
    finally:
        gc.enable()


def _check_writable(path: Path) -> None:
    """Raise the system's own error, which names the cause better than pygame's."""
    is_new = not os.path.lexists(path)
    path.open("ab").close()
    if is_new:
        path.unlink()
