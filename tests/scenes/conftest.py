import pytest

from tests.driving import running, without_pictures


@pytest.fixture
def robot(tmp_path):
    with running(tmp_path) as robot:
        yield robot


@pytest.fixture
def unpainted():
    with without_pictures():
        yield
