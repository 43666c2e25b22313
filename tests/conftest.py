"""What holds for every test."""

import gc
from unittest.mock import Mock, patch

import pytest

from game.ui import speech


def pytest_collection_finish():
    """The collector need not go through thousands of test items again and again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def silent_voice():
    """No test speaks through the screen reader or the voices of whoever runs it."""
    with patch.object(speech, "open_synthesiser", lambda: Mock(is_speaking=lambda: False)):
        yield
