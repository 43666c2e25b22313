"""The baked sound effects: complete, current, level with each other and clean."""

import wave

import numpy as np
import pytest

from sounds import bake
from sounds.mastering import EFFECT_LOUDNESS, INTERFACE_LOUDNESS, loudness, master
from sounds.recipes import INTERFACE, RECIPES
from sounds.signals import RATE, samples, tone

every_sound = pytest.mark.parametrize("name", RECIPES)


def baked(name, folder=bake.BAKED):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / bake.FULL_SCALE


def test_the_baked_sounds_are_current_with_their_source():
    stamp = (bake.BAKED / bake.STAMP).read_text(encoding="utf-8").strip()
    assert stamp == bake.source_hash(), "run `python -m sounds.bake`"


def test_each_recipe_has_a_file_and_each_file_a_recipe():
    assert {path.stem for path in bake.BAKED.glob("*.wav")} == set(RECIPES)


def test_the_sounds_fit_in_four_megabytes():
    assert sum(path.stat().st_size for path in bake.BAKED.iterdir()) < 4_000_000


@every_sound
def test_sounds_are_levelled_alike_with_the_interface_a_step_quieter(name):
    target = INTERFACE_LOUDNESS if name in INTERFACE else EFFECT_LOUDNESS
    assert loudness(baked(name)) == pytest.approx(target, abs=0.25)


@every_sound
def test_a_sound_leaves_a_decibel_of_headroom(name):
    assert np.abs(baked(name)).max() < 10 ** (-1 / 20)


@every_sound
def test_a_sound_starts_at_once(name):
    level = np.abs(baked(name))
    assert level[: samples(0.015)].max() > 0.05 * level.max()


@every_sound
def test_a_sound_starts_and_ends_without_a_click(name):
    signal = baked(name)
    assert signal[0] == signal[-1] == 0
    assert np.abs(signal[-samples(0.003) :]).max() < 0.001
    assert abs(signal.mean()) < 0.001


def test_a_full_scale_sine_measures_three_decibels_down():
    assert loudness(tone([300], 1)) == pytest.approx(-3, abs=0.3)


def test_mastering_rounds_off_a_spike_rather_than_clipping_it():
    spiked = 0.02 * tone([300], 0.5)
    spiked[samples(0.1)] = 1
    mastered = master(spiked, EFFECT_LOUDNESS)
    assert np.abs(mastered).max() < 0.9
    assert loudness(mastered) == pytest.approx(EFFECT_LOUDNESS, abs=0.25)


def test_baking_is_repeatable_and_clears_out_retired_sounds(tmp_path, monkeypatch):
    monkeypatch.setattr(bake, "BAKED", tmp_path)
    monkeypatch.setattr(bake, "RECIPES", {"coins": RECIPES["coins"]})
    (tmp_path / "retired.wav").touch()
    bake.main()
    assert {path.name for path in tmp_path.iterdir()} == {"coins.wav", bake.STAMP}
    assert baked("coins", tmp_path) == pytest.approx(bake.render("coins"), abs=1 / bake.FULL_SCALE)
