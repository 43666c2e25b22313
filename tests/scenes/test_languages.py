"""The window in each language."""

import pytest

from game.match.match import Match
from game.match.names import default_seats
from game.match.record_format import dump_record
from game.text.languages import ENGLISH, use_language
from tests.driving import crowded, running, screen_text, sit, without_pictures
from tests.every_text import faults_in_language
from tests.support import every_game
from translations.update import TRANSLATED


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(ENGLISH)


def test_no_text_is_cut_or_shrunk(tmp_path):
    """One test for all, so that only one process has to survey the English."""
    faults = [
        f"{code}: {fault}"
        for code in TRANSLATED
        for fault in faults_in_language(tmp_path / code, code)
    ]
    assert "\n".join(faults) == ""


@every_game
@without_pictures()
def test_a_table_changes_language_at_once(tmp_path, game):
    def table_text(home, *, changes_at_table):
        match = crowded(game, 0.5)
        match.record.open_hands = True
        with running(home) as robot:
            robot.app.settings.language = "" if changes_at_table else "de"
            robot.app.save_settings()
            sit(robot, match)
            english = screen_text(robot)
            for control in ("menu", "settings", "language:2", "close", "resume"):
                robot.press(control)
            assert (screen_text(robot) != english) == changes_at_table
            return screen_text(robot)

    changed = table_text(tmp_path / "changed", changes_at_table=True)
    assert changed == table_text(tmp_path / "fresh", changes_at_table=False)


def test_a_rogues_name_follows_the_language_and_the_save_does_not():
    seats = default_seats(["human", "hard:the-admiral"])
    record = Match.start("castle", seats, seed=1).record
    english = dump_record(record)
    use_language("zh")
    assert not seats[1].name.isascii()
    assert dump_record(record) == english
