import json

import pytest

from game.catalogue import Progress
from game.match.record import BadRecord, clean_name
from game.match.record_format import dump_record, parse_record
from game.profile.record_files import read_record
from tests.match_support import BAD_FILES, SAMPLE, new_match, play_out, sample, sample_match
from tests.pseudo_language import pseudo, pseudo_language
from tests.support import every_game


@pytest.mark.parametrize(("data", "cause"), BAD_FILES.values(), ids=list(BAD_FILES))
def test_a_bad_file_is_refused_in_one_line_that_names_the_cause(data, cause):
    with pytest.raises(BadRecord) as refusal:
        parse_record(data)
    assert cause in str(refusal.value)
    assert str(refusal.value).isprintable()


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(BadRecord, match="no such file"):
        read_record(tmp_path / "gone.rogue")
    with pytest.raises(BadRecord, match="cannot be read"):
        read_record(tmp_path)


def test_the_required_keys_are_enough_and_each_seat_move_is_then_a_step():
    record = parse_record(sample())
    assert (record.moves, record.steps) == (SAMPLE["moves"], [0, 2, 4])
    assert [(seat.name, seat.is_person) for seat in record.seats] == [
        ("Anne", True),
        ("Rusty", False),
    ]


@pytest.mark.parametrize("key", SAMPLE)
def test_each_required_key_is_named_when_it_is_missing(key):
    with pytest.raises(BadRecord, match=f'"{key}" is missing'):
        parse_record(json.dumps({k: v for k, v in SAMPLE.items() if k != key}).encode())


@every_game
def test_a_record_survives_being_written_and_read(game):
    record = play_out(new_match(game, "human easy random", practice=True)).record
    record.title, record.hinted = "Friday ☠", [0]
    assert parse_record(dump_record(record)) == record


def test_each_move_has_a_line_of_its_own():
    lines = [line.strip(" ,") for line in dump_record(parse_record(sample())).decode().splitlines()]
    assert lines[-7:-2] == [f'"{move}"' for move in SAMPLE["moves"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encoding_line_ends_case_and_spaces_make_no_difference(encoding):
    untidy = SAMPLE | {"game": "Die-Race ", "moves": [" Draw", "DIE  fuel\t", *SAMPLE["moves"][2:]]}
    text = json.dumps(untidy, indent=1).replace("\n", "\r\n").replace('"seed"', '" Seed"')
    assert parse_record(text.encode(encoding)) == parse_record(sample())


def test_a_whole_number_may_be_written_with_a_point():
    record = parse_record(sample(format=1.0, seed=7.0))
    assert dump_record(record) == dump_record(parse_record(sample()))


def test_unknown_keys_are_written_back():
    seats = [seat | {"hat": "tall"} for seat in SAMPLE["seats"]]
    notes = {"odd": "\ud800", "deep": json.loads("[" * 14 + "]" * 14)}
    written = json.loads(dump_record(parse_record(sample(notes=notes, seats=seats))))
    assert written["notes"] == notes
    assert written["seats"][1]["hat"] == "tall"


@pytest.mark.parametrize(
    "key",
    [
        "id",
        "practice",
        "updated",
        "title",
        "summary",
        "steps",
        "hinted",
        "challenge",
        "origin",
        "seat_changes",
        "concessions",
    ],
)
@pytest.mark.parametrize("value", [None, 3, {"over": 1}, ["x"]])
def test_a_broken_optional_key_is_as_good_as_none(key, value):
    assert parse_record(sample(**{key: value})) == parse_record(sample())


def test_seat_changes_and_concessions_that_do_not_fit_the_game_are_dropped():
    changes = [{"Move": 9, "seat": 1, "was": " Easy"}, {"move": 0, "seat": 2, "was": "easy"}]
    concessions = [{"move": 6, "seat": 0}, {"move": 5, "seat": 2}]
    written = json.loads(
        dump_record(parse_record(sample(seat_changes=changes, concessions=concessions)))
    )
    assert written["seat_changes"] == [{"move": 5, "seat": 1, "was": "easy"}]
    assert "concessions" not in written


def test_steps_that_do_not_fit_the_moves_are_mended():
    assert parse_record(sample(steps=[99, 1, -4, 2])).steps == [0, 2, 4]


def test_a_summary_of_other_seats_is_dropped():
    summary = {"status": "", "scores": [1, 2], "over": True, "actor": None, "winners": [1]}
    assert parse_record(sample(summary=summary)).summary.winners == (1,)
    assert parse_record(sample(summary=summary | {"winners": [5]})).summary is None


def test_progress_is_shown_in_the_players_language_and_the_status_stays_english():
    match = sample_match()
    with pseudo_language():
        match.complete_summary(Progress("turn", 2), [4, None])
        summary = parse_record(dump_record(match.record)).summary
        assert summary.progress_label("die-race") == pseudo("Turn 2")
    assert (summary.status, summary.scores) == ("Turn 2", (4, None))


@pytest.mark.parametrize("progress", [None, ["lap", 2], ["turn", "two"], 7])
def test_a_summary_with_no_usable_progress_keeps_its_status(progress):
    summary = {"status": "Turn 2", "scores": [4, 0], "over": False, "actor": 1, "winners": []}
    record = parse_record(sample(summary=summary | {"progress": progress}))
    assert record.summary.progress_label("die-race") == "Turn 2"


@pytest.mark.parametrize(
    ("challenge", "label"),
    [
        ({"kind": "daily", "day": "2026-03-14"}, "Daily challenge 2026-03-14"),
        ({" Kind": "Voyage", "LEG": 2}, "The Voyage, leg 2"),
    ],
)
def test_a_challenge_names_a_save_that_has_no_title(challenge, label):
    record = parse_record(dump_record(parse_record(sample(challenge=challenge))))
    with pseudo_language():
        assert (record.title, record.challenge.label) == ("", pseudo(label))
        assert record.file_name == label
    assert parse_record(sample(challenge=challenge, title="Mine")).file_name == "Mine"


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("format", "a whole number"),
        ("game", "text"),
        ("edition", "a whole number"),
        ("options", "an object"),
        ("seed", "a whole number"),
        ("seats", "a list"),
        ("moves", "a list"),
    ],
)
def test_a_required_key_of_the_wrong_type_is_named_with_its_value(key, kind):
    with pytest.raises(BadRecord, match=f'"{key}" must be {kind}, not null'):
        parse_record(sample(**{key: None}))


@pytest.mark.parametrize(
    ("wishes", "colours"),
    [([3, 1, 0], [3, 1, 0]), ([None, 0, 0], [1, 0, 2]), ([4, True, -1], [0, 1, 2])],
)
def test_every_seat_gets_a_colour_of_its_own(wishes, colours):
    seats = [{"name": "A", "player": "human", "colour": wish} for wish in wishes]
    assert [seat.colour for seat in parse_record(sample(seats=seats)).seats] == colours


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<img src=x>", "<img src=x>"),
        ("🏴\u200d☠️ 海賊 قرصان", "🏴\u200d☠️ 海賊 قرصان"),
        (" A\x00n\nn\ud800e ", "Anne"),
        ("x" * 30, "x" * 24),
    ],
)
def test_a_name_keeps_any_script_or_markup_but_no_control_characters(typed, kept):
    assert clean_name(typed) == kept
    assert parse_record(sample(seats=[{"name": typed, "player": "easy"}] * 2)).seats[0].name == kept


@pytest.mark.parametrize(
    ("given", "face"), [(0, 0), (7.0, 7), (8, None), (-1, None), ("3", None), (True, None)]
)
def test_a_face_is_kept_and_a_broken_one_is_ignored(given, face):
    seats = [{"name": "A", "player": "human", "face": given}, {"name": "B", "player": "easy"}]
    saved = dump_record(parse_record(sample(seats=seats)))
    assert [seat.face for seat in parse_record(saved).seats] == [face, None]
    assert (b'"face"' in saved) == (face is not None)
