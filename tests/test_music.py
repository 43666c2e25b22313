"""The scores and the baked music: well written, current, in key, level and seamless."""

from itertools import pairwise

import numpy as np
import pytest
import soundfile

from game.catalogue import CATALOGUE
from sounds.mastering import EFFECT_LOUDNESS
from sounds.music import bake
from sounds.music.band import BAND
from sounds.music.harmony import chord, lead_voices, scale
from sounds.music.measures import pitch_classes, seam
from sounds.music.mixing import MUSIC_LOUDNESS
from sounds.music.notation import bars, pitch, read_chords, read_line
from sounds.music.score import names, read_score
from sounds.signals import RATE, tone

every_piece = pytest.mark.parametrize("name", names())
UNPITCHED = {"frame-drum", "bongos", "brush", "woodblock"}


def measures(name):
    return bake.read_index()[name].measures


def by_eighth(items, read):
    return {item.start + at: read(item.symbol) for item in items for at in range(item.length)}


def test_the_menu_and_each_game_have_a_piece_and_all_fit_in_seven_megabytes():
    assert set(names()) == {"menu", *CATALOGUE}
    assert set(bake.BAKED.glob("*.ogg")) == {path for it in names() for path in bake.files_of(it)}
    assert sum(path.stat().st_size for path in bake.BAKED.iterdir()) < 7_000_000


@every_piece
def test_a_baked_piece_and_its_measures_are_current_with_the_score(name):
    assert bake.is_current(name, bake.read_index()[name]), "run `python -m sounds.music.bake`"


@every_piece
def test_a_piece_is_long_unbroken_and_well_under_the_effects(name):
    measured = measures(name)
    assert measured.seconds >= 90
    assert measured.peak < -6
    assert measured.loudest == pytest.approx(MUSIC_LOUDNESS, abs=0.5)
    assert measured.mean < EFFECT_LOUDNESS - 9
    assert measured.quietest_second > measured.mean - 15


@every_piece
def test_a_piece_sounds_in_its_key(name):
    key = read_score(name).key
    shares = measures(name).pitch_classes

    def share_of(notes):
        return sum(shares[note % 12] for note in notes)

    in_key = [share_of(note + up for note in scale(key)) for up in range(12)]
    # Noise would give 7/12 and 3/12. The scores borrow notes from other keys on purpose.
    assert in_key[0] == max(in_key) > 0.8
    tonic, mode = key.split()
    assert share_of(chord(tonic + "m" * (mode in ("minor", "dorian"))).tones) > 0.37


@every_piece
def test_a_loop_has_no_click_where_its_end_meets_its_start(name):
    assert measures(name).seam < 1.5


@every_piece
def test_an_opening_comes_from_silence_and_is_no_louder_than_its_piece(name):
    opening, _ = soundfile.read(bake.files_of(name)[1])
    assert max(np.abs(opening[:50]).max(), np.abs(opening[-50:]).max()) < 0.001
    assert measures(name).peak - 18 < 20 * np.log10(np.abs(opening).max()) < measures(name).peak


@every_piece
def test_long_notes_belong_to_their_chords_and_no_tune_moves_in_fifths_or_octaves(name):
    score = read_score(name)
    assert sum("tune" in theme for theme in score.themes.values()) >= 2
    for title, theme in score.themes.items():
        assert {len(bars(text)) for text in theme.values()} == {len(bars(theme["chords"]))}
        chords = by_eighth(read_chords(theme["chords"], score.bar), chord)
        lines = {part: read_line(theme[part], score.bar) for part in theme.keys() - {"chords"}}
        for note in (note for line in lines.values() for note in line if note.length > 2):
            assert pitch(note.symbol) % 12 in chords[note.start].tones, (title, note)
        tune = by_eighth(lines.get("tune", []), pitch)
        bass = {eighth: harmony.bass for eighth, harmony in chords.items()}
        for other in (bass, by_eighth(lines.get("counter", []), pitch)):
            for now, then in pairwise(sorted(tune.keys() & other.keys())):
                if then == now + 1 and (tune[then] - tune[now]) % 12:
                    gaps = {(tune[at] - other[at]) % 12 for at in (now, then)}
                    assert gaps not in ({0}, {7}), (title, then // score.bar + 1)


@pytest.mark.parametrize("instrument", sorted(BAND.keys() - UNPITCHED))
def test_an_instrument_is_in_tune_and_does_not_click(instrument):
    note = BAND[instrument](np.random.default_rng(0), pitch("A4"), 0.4)
    strongest = np.abs(np.fft.rfft(note, RATE)).argmax()
    assert strongest == pytest.approx(440, abs=2)
    assert note[0] == note[-1] == 0


def test_voices_keep_their_common_tones_and_otherwise_move_by_step():
    tonic = tuple(map(pitch, ("A3", "D4", "F#4")))
    assert lead_voices(tonic, chord("G")) == tuple(map(pitch, ("B3", "D4", "G4")))
    assert lead_voices(tonic, chord("A")) == tuple(map(pitch, ("A3", "C#4", "E4")))


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="bar 2"):
        read_line("D4:6 | E4:5", 6)


def test_the_measures_tell_a_click_and_a_note():
    whole_cycles = tone([440], 1)
    assert seam(whole_cycles) < 1.1
    assert seam(whole_cycles[:-5]) > 10
    assert pitch_classes(whole_cycles)[pitch("A4") % 12] > 0.99
