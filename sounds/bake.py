"""Synthesises every effect into `baked/`. Run `python -m sounds.bake` after any change here."""

import hashlib
import wave
import zlib
from pathlib import Path

import numpy as np

from sounds.mastering import EFFECT_LOUDNESS, INTERFACE_LOUDNESS, master
from sounds.recipes import INTERFACE, RECIPES
from sounds.signals import RATE, Signal

SOURCE = Path(__file__).parent
BAKED = SOURCE / "baked"
STAMP = "source.sha256"
FULL_SCALE = 32_767


def source_hash() -> str:
    """Identifies the synthesiser's source. The samples can round differently between platforms."""
    modules = [*SOURCE.glob("*.py"), *SOURCE.glob("recipes/*.py")]
    paths = sorted(path.relative_to(SOURCE).as_posix() for path in modules)
    text = "\0".join(path + "\0" + (SOURCE / path).read_text(encoding="utf-8") for path in paths)
    return hashlib.sha256(text.encode()).hexdigest()


def render(name: str) -> Signal:
    """One finished effect. Its name seeds it, so changing one recipe leaves the rest alone."""
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    return master(RECIPES[name](rng), INTERFACE_LOUDNESS if name in INTERFACE else EFFECT_LOUDNESS)


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * FULL_SCALE).astype(np.int16).tobytes())


def main() -> None:
    BAKED.mkdir(exist_ok=True)
    for path in BAKED.glob("*.wav"):
        if path.stem not in RECIPES:
            path.unlink()
    for name in RECIPES:
        write_wav(BAKED / f"{name}.wav", render(name))
    (BAKED / STAMP).write_text(source_hash() + "\n", encoding="utf-8", newline="\n")
    print(f"Baked {len(RECIPES)} sounds into {BAKED}")


if __name__ == "__main__":
    main()
