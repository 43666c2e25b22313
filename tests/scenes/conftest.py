import pytest

from tests.driving import running


@pytest.fixture
def robot(tmp_path):
    with running(tmp_path) as robot:
        yield robot
