"""Comparing moves by paired playouts."""

from collections import Counter
from random import Random

import numpy as np

from game.ai.trials import best_by_trials, verdict_by_trial

CHANCES = {"poor": 0.2, "fair": 0.6, "twin": 0.6}


def trial(moves, seed):
    luck = np.random.default_rng(seed).random(500)
    return np.array([luck < CHANCES[move] for move in moves], float)


def test_the_earliest_of_the_best_moves_is_chosen():
    assert best_by_trials(["poor", "twin", "fair"], trial, 3, Random(0)) == "twin"


def test_the_search_stops_once_the_other_moves_are_clearly_worse():
    batches = Counter()

    def counted(moves, seed):
        batches.update(moves)
        return trial(moves, seed)

    best_by_trials(["poor", "fair"], counted, 9, Random(0))
    assert batches == {"poor": 1, "fair": 1}


def test_a_move_that_proves_no_worse_is_its_own_best():
    assert verdict_by_trial("fair", "poor", trial, Random(0)).best == ("fair",)
    assert verdict_by_trial("poor", "fair", trial, Random(0)).best == ("fair",)


def test_noise_between_equal_moves_is_not_called_a_mistake():
    def unpaired(moves, seed):
        return (np.random.default_rng(seed).random((len(moves), 300)) < 0.5).astype(float)

    verdicts = [verdict_by_trial("fair", "twin", unpaired, Random(seed)) for seed in range(60)]
    assert any(verdict.loss > 0.015 for verdict in verdicts)
    assert not any(verdict.is_mistake for verdict in verdicts)
    assert verdict_by_trial("poor", "fair", trial, Random(0)).is_mistake
