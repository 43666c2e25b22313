import pytest

from tests.monkey import monkey_about


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(tmp_path, seed):
    monkey = monkey_about(tmp_path, 1500, seed)
    assert len(monkey.scenes) >= 4
