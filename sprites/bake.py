"""Renders changed sources into `baked/`. Run `python -m sprites.bake [FOLDER...]` after an edit."""

import argparse
import hashlib
import io
import json
import shutil
from pathlib import Path
from typing import TypedDict
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageFilter

SOURCE = Path(__file__).parent
BAKED = "baked"
INDEX = "index.json"
FULL_SCALE = 2  # pixels per unit in a 4K window
QUALITY = 92
BLEED_RADII = (12, 4, 1)
FAINTEST_ALPHA = 8  # below this, rounding has destroyed a pixel's colour


class Entry(TypedDict):
    hash: str
    box: list[float]
    scales: list[int]


def describe(source: Path) -> Entry:
    """The index entry that a source has once it is baked."""
    text = source.read_text(encoding="utf-8")  # reading as text turns CRLF into LF
    root = ElementTree.fromstring(text)
    numbers = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
    if len(numbers) != 4:
        raise ValueError(f"{source} needs a viewBox of four numbers")
    largest = int(root.get("data-scale", FULL_SCALE))
    return Entry(
        hash=hashlib.sha256(text.encode()).hexdigest()[:16],
        box=[int(number) if number.is_integer() else number for number in numbers],
        # The smaller scales serve at 1080p, and load in a fraction of the time.
        scales=sorted({1, min(FULL_SCALE, largest), largest}),
    )


def catalogue(folder: Path) -> dict[str, Entry]:
    """The index that a folder of sources has once it is baked."""
    return {name: describe(folder / f"{name}.svg") for name in _source_names(folder)}


def folder_names(root: Path) -> list[str]:
    """Every folder that has sources or baked files."""
    paths = [*root.glob("*/*.svg"), *root.glob(f"{BAKED}/*/*")]
    return sorted({path.parent.name for path in paths})


def image_names(name: str, entry: Entry) -> dict[int, str]:
    return {scale: f"{name}@{scale}.webp" for scale in entry["scales"]}


def pixel_size(entry: Entry, scale: int) -> tuple[int, int]:
    return round(entry["box"][2] * scale), round(entry["box"][3] * scale)


def read_index(baked: Path) -> dict[str, Entry]:
    path = baked / INDEX
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def stale(folder: Path) -> list[str]:
    """The sources whose images are out of date or missing."""
    baked = _baked_folder(folder)
    index = read_index(baked)
    return [
        name
        for name, entry in catalogue(folder).items()
        if index.get(name) != entry
        or not all((baked / image).exists() for image in image_names(name, entry).values())
    ]


def orphans(folder: Path) -> list[Path]:
    """The baked images that no source accounts for."""
    wanted = {
        image
        for name, entry in catalogue(folder).items()
        for image in image_names(name, entry).values()
    }
    return sorted(path for path in _baked_folder(folder).glob("*.webp") if path.name not in wanted)


def bake(folder: Path) -> list[str]:
    """Brings one folder's images and index up to date, and names the sources that it rendered."""
    baked, index, changed = _baked_folder(folder), catalogue(folder), stale(folder)
    if not index:
        shutil.rmtree(baked)
        return []
    baked.mkdir(parents=True, exist_ok=True)
    for path in orphans(folder):
        path.unlink()
    for name in changed:
        entry = index[name]
        largest = _render(folder / f"{name}.svg", pixel_size(entry, max(entry["scales"])))
        for scale, image in image_names(name, entry).items():
            picture = _bleed(largest.resize(pixel_size(entry, scale), Image.Resampling.LANCZOS))
            picture.save(baked / image, quality=QUALITY, exact=True)
    # One entry to a line keeps diffs and merges small.
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(index[name])}" for name in index)
    (baked / INDEX).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
    return changed


def _source_names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.svg"))


def _baked_folder(folder: Path) -> Path:
    return folder.parent / BAKED / folder.name


def _render(source: Path, size: tuple[int, int]) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_path=str(source), width=size[0], height=size[1], skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _bleed(picture: Image.Image) -> Image.Image:
    """Gives transparent pixels the colour of their neighbours.

    They are rendered black, and both lossy WebP and pygame's scaling would mix that black into
    the edge as a dark fringe.
    """
    alpha = picture.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return picture.convert("RGB")
    solid = _opaque_where_visible(picture)
    bled = solid.resize((1, 1), Image.Resampling.BOX).resize(picture.size)
    for radius in BLEED_RADII:
        spread = solid.convert("RGBa").filter(ImageFilter.BoxBlur(radius)).convert("RGBA")
        bled.alpha_composite(_opaque_where_visible(spread))
    bled.alpha_composite(solid)
    bled.putalpha(alpha)
    return bled


def _opaque_where_visible(picture: Image.Image) -> Image.Image:
    solid = picture.copy()
    solid.putalpha(picture.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINTEST_ALPHA)))
    return solid


def main() -> None:
    known = folder_names(SOURCE)
    parser = argparse.ArgumentParser(prog="python -m sprites.bake", description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help="all of them by default")
    chosen = parser.parse_args().folders or known
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"no sources in {', '.join(unknown)}; the folders are {', '.join(known)}")
    for name in chosen:
        print(f"{name}: baked {', '.join(bake(SOURCE / name)) or 'nothing new'}")


if __name__ == "__main__":
    main()
