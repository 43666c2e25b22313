"""Bakes each piece that is older than its score or the synthesiser, and measures the result."""

import hashlib
import zlib
from pathlib import Path

import msgspec
import numpy as np
import soundfile

from sounds.music.measures import Measures, measure
from sounds.music.mixing import record
from sounds.music.score import SCORES, names, read_score
from sounds.signals import RATE, Signal

SOUNDS = SCORES.parent
BAKED = SOUNDS / "baked" / "music"
INDEX = "index.json"
_SHARED_WITH_EFFECTS = ("instruments.py", "mastering.py", "materials.py", "signals.py")
_COMPRESSION = 0.77


class Entry(msgspec.Struct):
    source_hash: str
    baked_hash: str
    measures: Measures
    """Of the loop as it is decoded, so that they include what compression does."""


def files_of(name: str) -> tuple[Path, Path]:
    return BAKED / f"{name}.ogg", BAKED / f"{name}.opening.ogg"


def source_hash(name: str) -> str:
    paths = [SCORES / f"{name}.toml", *sorted((SOUNDS / "music").glob("[a-z]*.py"))]
    paths += [SOUNDS / module for module in _SHARED_WITH_EFFECTS]
    return _hash([path.read_text(encoding="utf-8").encode() for path in paths])


def baked_hash(name: str) -> str:
    return _hash([path.read_bytes() for path in files_of(name) if path.exists()])


def read_index() -> dict[str, Entry]:
    path = BAKED / INDEX
    return msgspec.json.decode(path.read_bytes(), type=dict[str, Entry]) if path.exists() else {}


def is_current(name: str, entry: Entry) -> bool:
    return (entry.source_hash, entry.baked_hash) == (source_hash(name), baked_hash(name))


def bake(name: str) -> Entry:
    recording = record(read_score(name), np.random.default_rng(zlib.crc32(name.encode())))
    loop, opening = files_of(name)
    _write_ogg(loop, recording.loop)
    _write_ogg(opening, recording.opening)
    return Entry(source_hash(name), baked_hash(name), measure(soundfile.read(loop)[0].T))


def _write_ogg(path: Path, stereo: Signal) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=_COMPRESSION) as file:
        # libsndfile's encoder overflows its stack when it is given minutes at once.
        for start in range(0, stereo.shape[1], RATE):
            file.write(stereo[:, start : start + RATE].T)


def _hash(contents: list[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def main() -> None:
    BAKED.mkdir(parents=True, exist_ok=True)
    for path in set(BAKED.glob("*.ogg")).difference(*map(files_of, names())):
        path.unlink()
    old, index = read_index(), {}
    for name in names():
        # The encoder never writes the same bytes twice, so baking needlessly swells the history.
        index[name] = old[name] if name in old and is_current(name, old[name]) else bake(name)
        print(name, index[name].measures)
    (BAKED / INDEX).write_bytes(msgspec.json.format(msgspec.json.encode(index)) + b"\n")


if __name__ == "__main__":
    main()
