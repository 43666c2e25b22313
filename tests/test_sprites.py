"""The baked art matches its sources, and the baker keeps it so."""

from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image

from sprites import bake

FOLDERS = [bake.SOURCE / name for name in bake.folder_names(bake.SOURCE)]
every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
REBAKE = "run `python -m sprites.bake`"


def draw(folder, name="disc", box="-20 -20 40 40", root="", fill="#fff"):
    folder.mkdir(exist_ok=True)
    path = folder / f"{name}.svg"
    path.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {root}>\n'
        f'<circle r="13" fill="{fill}"/>\n</svg>\n',
        newline="\n",
    )
    return path


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "toys"


@pytest.fixture
def baked(tmp_path):
    return tmp_path / "baked" / "toys"


@every_folder
def test_no_image_is_stale_missing_or_orphaned(folder):
    assert bake.stale(folder) == [], REBAKE
    assert bake.orphans(folder) == [], REBAKE
    assert bake.read_index(bake.SOURCE / bake.BAKED / folder.name) == bake.catalogue(folder), REBAKE


@every_folder
def test_every_image_has_the_size_that_its_index_gives(folder):
    baked = bake.SOURCE / bake.BAKED / folder.name
    for name, entry in bake.read_index(baked).items():
        for scale, image in bake.image_names(name, entry).items():
            with Image.open(baked / image) as picture:
                assert picture.size == bake.pixel_size(entry, scale), image


@every_folder
def test_sources_hold_no_text_and_no_embedded_pictures(folder):
    for path in folder.glob("*.svg"):
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.parse(path).iter()}
        assert not tags & {"text", "image"}, path.name


@pytest.mark.parametrize(
    ("box", "root", "sizes"),
    [
        ("0 0 602 10", "", {1: (602, 10), 2: (1204, 20)}),
        ("-16 -8 32 16", 'data-scale="4"', {1: (32, 16), 2: (64, 32), 4: (128, 64)}),
    ],
)
def test_a_sprite_comes_at_scales_one_and_two_and_what_it_asks(folder, baked, box, root, sizes):
    draw(folder, box=box, root=root)
    bake.bake(folder)
    entry = bake.read_index(baked)["disc"]
    assert (entry["box"], entry["scales"]) == ([int(part) for part in box.split()], list(sizes))
    for scale, size in sizes.items():
        assert pygame.image.load(baked / f"disc@{scale}.webp").size == size


def test_only_edited_and_missing_images_are_baked_again(folder, baked):
    for name in ("edited", "lost", "same"):
        draw(folder, name)
    bake.bake(folder)
    draw(folder, "edited", fill="red")
    (baked / "lost@2.webp").unlink()
    assert bake.bake(folder) == ["edited", "lost"]
    assert bake.stale(folder) == []


def test_line_endings_do_not_make_an_image_stale(folder):
    source = draw(folder)
    bake.bake(folder)
    source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    assert bake.stale(folder) == []


def test_images_go_when_their_source_goes(folder, baked):
    first, second = draw(folder, "first"), draw(folder, "second")
    bake.bake(folder)
    first.unlink()
    assert bake.orphans(folder) == [baked / "first@1.webp", baked / "first@2.webp"]
    bake.bake(folder)
    assert sorted(path.name for path in baked.iterdir()) == [
        "index.json",
        "second@1.webp",
        "second@2.webp",
    ]
    second.unlink()
    bake.bake(folder)
    assert not baked.exists()


def test_a_source_without_a_view_box_is_refused_by_name(folder):
    draw(folder, box="")
    with pytest.raises(ValueError, match=r"disc\.svg needs a viewBox"):
        bake.bake(folder)


def test_a_scaled_sprite_has_no_dark_fringe(folder, baked):
    draw(folder)
    bake.bake(folder)
    disc = pygame.transform.smoothscale(pygame.image.load(baked / "disc@2.webp"), (23, 23))
    pixels = [disc.get_at((x, y)) for x in range(23) for y in range(23)]
    assert min(pixel.g for pixel in pixels if 0 < pixel.a < 255) > 245
