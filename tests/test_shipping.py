"""What the build takes from its dependencies, and the notices that go with it."""

import sys
from importlib import metadata
from xml.etree import ElementTree

import pygame
import pytest

from game import __version__
from game.ui import art
from game.ui.assets import package_folder
from shipping import contents, installer, notices


def files_of(*packages):
    return [str(file.locate()) for name in packages for file in metadata.files(name)]


def test_the_package_has_the_version_that_the_app_reports():
    assert f'\nversion = "{__version__}"\n' in (contents.ROOT / "pyproject.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("version", "numbers"),
    [("1.2.3", (1, 2, 3, 0)), ("1.2", (1, 2, 0, 0)), ("1.2.3rc4", (1, 2, 3, 0))],
)
def test_windows_gets_four_numbers_for_any_version(version, numbers):
    assert installer.version_numbers(version) == numbers


def test_twemojis_private_folder_has_every_picture_by_its_code_points():
    names = {file.stem for file in contents.twemoji_files()}
    assert len(names) > 4000
    assert {"1f99c", "2694", "1f3f4-200d-2620-fe0f", "1f1e9-1f1ea"} <= names
    assert ElementTree.fromstring(art.emoji_file("🦜").read_bytes()).tag.endswith("svg")


def test_the_apps_pack_of_emoji_gives_the_same_pictures(tmp_path, monkeypatch):
    def pictures():
        art._twemoji.cache_clear()
        art.emoji_file.cache_clear()
        return [pygame.image.tobytes(art.emoji(each, 40), "RGBA") for each in wanted]

    wanted = ["🦜", "⚔️", "🏴‍☠️"]
    files = [art.emoji_file(each) for each in wanted]
    monkeypatch.setattr(contents, "twemoji_files", lambda: files)
    monkeypatch.setattr(art.PICTURES.__class__, "get", lambda _self, _key, make: make())
    contents.pack_twemoji(tmp_path)
    with monkeypatch.context() as frozen:
        frozen.setattr(art, "shipped", lambda _: tmp_path)
        frozen.setattr(art, "twemoji_folder", None)
        packed, missing = pictures(), art.emoji_file("A")
    assert (packed, missing) == (pictures(), None)


def test_the_notices_name_what_is_bundled_and_nothing_else():
    text = notices.notices(
        [*files_of("pygame-ce"), str(package_folder("filelock") / "__init__.py")]
    )
    titles = [section.partition("\n=")[0] for section in text.split("\n\n") if "\n==" in section]
    for name in ("filelock ", "filelock: ", "pygame-ce ", "SDL", "FreeType", "libpng", "Ogg"):
        assert any(title.startswith(name) for title in titles), name
    assert not any(title.startswith(("numpy", "pytest", "GLib")) for title in titles)


def test_every_native_library_of_the_wheels_has_a_notice():
    sources = [*files_of("pygame-ce", "numpy", "prismatoid"), "/usr/lib/libnew.so.1"]
    assert notices.libraries_without_notice(sources) == ["libnew.so.1"]


@pytest.mark.parametrize(
    ("name", "is_used"),
    [
        ("libstdc++.so.6", False),
        ("libgcc_s.so.1", False),
        ("libz.so.1", False),
        ("libpython3.11.so.1.0", True),
        ("babel/locale-data/de.dat", True),
        ("babel/locale-data/en_001.dat", True),
        ("babel/locale-data/it.dat", False),
        ("babel/global.dat", True),
    ],
)
def test_the_systems_libraries_and_other_languages_are_left_out(monkeypatch, name, is_used):
    monkeypatch.setattr(sys, "platform", "linux")
    assert contents.is_used(name) == is_used
