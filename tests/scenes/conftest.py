import pytest

from tests.driving import running, without_pictures


@pytest.fixture
def robot(tmp_path, request):
    """Its screens are laid out, but painted only for a test that is marked `painted`."""
    is_painted = request.node.get_closest_marker("painted")
    with without_pictures(not is_painted), running(tmp_path) as robot:
        yield robot
