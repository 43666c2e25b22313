"""Repainting only what changed, remembering what was drawn, and the caches behind both."""

from functools import partial
from random import Random
from threading import Event
from weakref import WeakSet

import pygame
import pytest
from pygame import Surface

from game.ui import art, shapes
from game.ui.cache import _THREAD, PICTURES, OutOfTime, PictureCache, time_limit
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.focus import Focus
from game.ui.geometry import Box
from game.ui.prewarming import Prewarmer
from game.ui.stamps import DirtyRectPainter, Stamp, paint

SIZE = (300, 200)


def tile(colour, size=(40, 30)):
    picture = art.blank(size)
    picture.fill(colour)
    return picture


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_repainted_surface_is_the_same_as_one_painted_afresh():
    rng, surface = Random(0), Surface(SIZE)
    glass, ground, stamps = DirtyRectPainter(surface), Stamp(tile("navy", SIZE), 0, 0), []
    tiles = [tile(colour) for colour in ("red", "#00FF0080", "#FFFFFF20")]
    for _ in range(300):
        match rng.choice(["add", "add", "remove", "raise", "repeat"]) if stamps else "add":
            case "add":
                at, clip = (rng.randint(-20, 290), rng.randint(-20, 190)), (50, 50, 120, 90)
                new = Stamp(rng.choice(tiles), *at, rng.choice([90, 255]), rng.choice([None, clip]))
                stamps.insert(rng.randint(0, len(stamps)), new)
            case "remove":
                stamps.remove(rng.choice(stamps))
            case "raise":
                stamps.append(stamps.pop(rng.randrange(len(stamps))))
            case "repeat":
                stamps.append(rng.choice(stamps))
        shake = rng.choice([(0, 0), (0, 0), (5, -3), (-4, 0)])
        frame = [ground, *(stamp.moved(*shake) for stamp in (ground, *stamps))]
        glass.show(frame, shake)
        paint(fresh := Surface(SIZE), frame)
        assert rgb(surface) == rgb(fresh)


def test_what_did_not_change_is_not_painted_again():
    surface, ground, red = Surface(SIZE), Stamp(tile("navy", SIZE), 0, 0), tile("red")
    glass = DirtyRectPainter(surface)
    glass.show([ground, Stamp(red, 0, 0)])
    surface.set_at((250, 150), "white")
    glass.show([ground, Stamp(red, 10, 0)])
    assert surface.get_at((250, 150)) == pygame.Color("white")
    assert surface.get_at((5, 5)) == pygame.Color("navy")


@pytest.mark.parametrize("throw", [(7, 5), (-7, 5), (0, -5)])
def test_a_shaken_picture_leaves_no_gap_and_its_controls_stay(throw):
    c, box = Canvas(Surface(SIZE), 1), Box(100, 100, 40, 30)
    with c.shaken(*throw):
        c.stamp(tile("navy", SIZE))
        c.stamp(tile("red"), (100, 100))
        c.control(Control("tile", box, "Tile"))
    surface = c.finish()
    assert not pygame.mask.from_threshold(surface, "black", (1, 1, 1)).count()
    red = pygame.mask.from_threshold(surface, "red", (1, 1, 1))
    assert red.get_bounding_rects() == [box.moved(*throw)]
    assert c.controls[0].box == box


def test_a_remembered_drawing_is_worked_out_again_only_when_something_differs():
    calls = []

    @cached_draw
    def label(c, text):
        calls.append(text)
        return c.text(text, Box(0, 0, 200, 40))

    def frame(last, text="Anne", dy=0):
        c = Canvas(Surface(SIZE), 1)
        c.follow(last)
        with c.shifted(0, dy):
            return c, label(c, text)

    first, place = frame(Canvas(Surface(SIZE), 1))
    second, same_place = frame(first)
    assert (second.stamps, second.written, same_place) == (first.stamps, first.written, place)
    assert calls == ["Anne"]
    higher = Canvas(Surface(SIZE), 1)
    higher.follow(second)
    higher.new_layer()
    label(higher, "Anne")
    assert [written.layer for written in (*second.written, *higher.written)] == [0, 1]
    frame(second, dy=10)
    frame(second, "Max")
    assert calls == ["Anne", "Anne", "Max"]


def following(last, focus=None):
    c = Canvas(last.surface, 1, focus=focus)
    c.follow(last)
    return c


def test_a_cached_drawing_offers_its_control_again_and_follows_its_hover():
    focus, hovers = Focus(), []

    @cached_draw
    def button(c):
        hovers.append(c.control(Control("go", Box(0, 0, 9, 9), "Go")).hovered)

    c = Canvas(Surface(SIZE), 1)
    for pointer in (None, None, (5, 5), (6, 6), None):
        focus.point_at(pointer)
        c = following(c, focus)
        button(c)
        focus.set_controls(c.controls)
        assert [control.id for control in c.controls] == ["go"]
    assert hovers == [False, True, False]


def test_the_unchanged_parts_of_a_cached_drawing_are_skipped_when_it_changes():
    drawn = []
    part = cached_draw(lambda _c, name: drawn.append(name))
    whole = cached_draw(lambda c, name: [part(c, "same"), part(c, name)])
    c = Canvas(Surface(SIZE), 1)
    for name in ("old", "old", "new"):
        whole(c := following(c), name)
    assert drawn == ["same", "old", "new"]


def test_a_cached_drawing_may_not_add_scenery():
    water = cached_draw(lambda c: c.ambient(lambda _c, _seconds: None))
    with pytest.raises(AssertionError, match="may add no scenery"):
        water(Canvas(Surface(SIZE), 1))


def test_prewarming_makes_a_picture_a_frame_shows_nothing_and_then_stops(monkeypatch):
    made, attempts, prewarmer = [], [], Prewarmer()
    monkeypatch.setattr("time.perf_counter", lambda: len(made))  # A picture takes a second.

    def draw(p):
        attempts.append(p)
        for part in range(3):
            p.stamp(PICTURES.get((draw, part), lambda n=part: made.append(n) or tile("red")))

    for count in (1, 2, 3, 3):
        c = Canvas(Surface(SIZE), 1)
        c.prewarm(draw)
        prewarmer.finish_frame(c, started_at=len(made))
        assert made == list(range(count)) and not c.stamps
    assert len(attempts) == 3


def test_prewarming_skips_a_frame_that_is_slow_for_this_machine(monkeypatch):
    monkeypatch.setattr("time.perf_counter", lambda: 0)
    prewarmer, used = Prewarmer(), []
    for milliseconds in (20, 20, 30, 21):
        c = Canvas(Surface(SIZE), 1)
        c.prewarm(lambda _c, length=milliseconds: used.append(length))
        prewarmer.finish_frame(c, started_at=-milliseconds / 1000)
    assert used == [20, 20, 21]


def test_prewarming_starts_with_what_was_asked_for_last(monkeypatch):
    started, prewarmer = [], Prewarmer()
    monkeypatch.setattr("time.perf_counter", lambda: len(started))

    def endless(name, _c):
        started.append(name)
        raise OutOfTime

    faces, card = partial(endless, "faces"), partial(endless, "card")
    for wanted in ([faces], [faces, card], [faces, card], [faces]):
        c = Canvas(Surface(SIZE), 1)
        c.to_prewarm += wanted
        prewarmer.finish_frame(c, started_at=len(started))
    assert started == ["faces", "card", "card", "faces"]


def test_what_was_prewarmed_is_not_laid_out_again_when_it_is_shown(monkeypatch):
    monkeypatch.setattr("time.perf_counter", lambda: 0)
    layouts, prewarmer = [], Prewarmer()
    card = cached_draw(lambda c: layouts.append(c.box(Box(0, 0, 9, 9), "red")))
    c = Canvas(Surface(SIZE), 1)
    for _ in range(3):
        (c := following(c)).prewarm(card)
        prewarmer.finish_frame(c, started_at=0)
    card(c := following(c))
    assert len(layouts) == len(c.stamps) == 1


def test_prewarming_does_not_wait_for_a_slow_picture_and_it_is_made_once():
    cache, may_finish, made = PictureCache(1), Event(), []

    def make():
        may_finish.wait(30)
        made.append(tile("red"))
        return made[-1]

    for _ in range(2):
        with pytest.raises(OutOfTime), time_limit(float("inf")):
            cache.get_slow("sky", make)
    may_finish.set()
    assert [cache.get_slow("sky", make)] == made


def test_a_slow_picture_that_is_never_shown_is_forgotten_like_any_other():
    cache, may_finish, made = PictureCache(0), Event(), WeakSet()

    def make():
        may_finish.wait(30)
        made.add(picture := tile("red"))
        return picture

    with pytest.raises(OutOfTime), time_limit(float("inf")):
        cache.get_slow("sky", make)
    may_finish.set()
    _THREAD.submit(int).result()
    assert len(made) == 1
    cache.trim([])
    assert not made


def test_a_full_cache_forgets_the_oldest_picture_that_is_not_on_screen():
    cache = PictureCache(1)
    shown, old, new = (cache.get(key, lambda: art.blank((1000, 1000))) for key in "abc")
    cache.trim([Stamp(shown, 0, 0)])
    kept = [cache.get(key, lambda: art.blank((1, 1))) for key in "abc"]
    assert kept[0] is shown and kept[1] is not old and kept[2] is new


@pytest.mark.parametrize(("radius", "edge"), [(0, None), (14.5, "#FFFFFF"), (99, "#FF0000")])
def test_a_wide_box_made_from_a_narrow_one_has_the_same_ends(radius, edge):
    look = radius, ("#102030", "#8090A0"), edge, 3, 0
    wide, short = shapes.rounded((900, 40), *look), shapes.rounded((44, 40), *look)
    for x in range(22):
        for column, own in ((x, x), (899 - x, 43 - x), (450, 22)):
            for y in range(40):
                assert tuple(wide.get_at((column, y))) == pytest.approx(
                    tuple(short.get_at((own, y))), abs=3
                )
