"""Whatever a file holds, its reader gives a usable value or a one-line refusal."""

import copy
import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.match.match import Match
from game.match.record import BadRecord
from game.match.record_format import dump_record, parse_record, skim_record
from game.profile.settings import SettingsFile
from tests.match_support import SAMPLE, sample_match

RECORD = json.loads(dump_record(sample_match(options={"special-dice": False}).record))
RECORD |= {
    "challenge": {"kind": "daily", "day": "2026-03-14"},
    "seat_changes": [{"move": 2, "seat": 1, "was": "easy"}],
    "concessions": [{"move": 5, "seat": 0}],
}
RECORD["summary"]["progress"] = ["turn", 1]
SETUP = {"seats": SAMPLE["seats"], "starter": 1, "options": {"special-dice": True}}
SETTINGS = {
    "volume": 0.5,
    "speed": 2,
    "speech": True,
    "last_game": "castle",
    "lessons_offered": ["booty"],
    "setups": {"die-race": SETUP},
}

seeded = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
texts = st.text(st.sampled_from('aZ 0"\\\n\x00é💀\ud800'), max_size=6)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@st.composite
def spoiled(draw, document):
    """The document with one value changed, added or gone, or with some bytes overwritten."""
    document = copy.deepcopy(document)
    parent, key = draw(st.sampled_from(list(places(document))))
    fault = draw(st.sampled_from(["change", "add", "remove", "bytes"]))
    if fault == "remove":
        del parent[key]
    elif fault != "bytes":
        is_added = fault == "add" and isinstance(parent, dict)
        parent[draw(texts) if is_added else key] = draw(values)
    data = json.dumps(document).encode()
    if fault == "bytes":
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 400)) :]
    return data


@seeded
@given(spoiled(RECORD))
def test_a_spoiled_record_is_refused_or_can_be_played_and_saved(data):
    try:
        listed = skim_record(data)
        record = parse_record(data)
    except BadRecord as error:
        assert str(error).isprintable()
        return
    assert (listed.game, listed.summary) == (record.game, record.summary)
    written = dump_record(Match(record).record)
    assert dump_record(parse_record(written)) == written


@seeded
@given(data=spoiled(SETTINGS))
def test_spoiled_settings_always_load_and_save(tmp_path_factory, data):
    file = SettingsFile(tmp_path_factory.mktemp("fuzz") / "settings.json")
    file.path.write_bytes(data)
    loaded = file.load()
    file.save(loaded)
    assert 0 <= loaded.volume <= 1
    assert (repr(file.load()), file.notice) == (repr(loaded), "")
