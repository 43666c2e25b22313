"""One Clip Wonder's jokes: flips, finished videos, their titles and comments, and the poster."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random
from string import Formatter

import pygame
import pytest

from game.match.audience import beats_between
from game.match.press_guard import GUARD_SECONDS
from game.rules import ALL, CHANCE
from game.rules.clip import events
from game.rules.clip.cards import EffectKind, Tag
from game.rules.clip.video import Shot, Video
from game.tables.clip import layout
from game.tables.clip.display import Playback
from game.tables.clip.drawing.video.player import draw_player
from game.tables.clip.screenplay import material
from game.tables.clip.screenplay.comments import closing_comments
from game.tables.clip.screenplay.scenes import MOST_CLIPS, screenplay_of
from game.tables.clip.screenplay.titles import patterns_of, title_of
from game.tables.event_animator import EventAnimator
from game.tables.game_log import tell
from game.tables.story import finish_of
from game.text.languages import ENGLISH, use_language
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.sound import Speaker
from tests.clip_support import DECKS
from tests.driving import (
    LONG_NAMES,
    NAMES,
    layout_faults,
    match_of,
    running,
    screen_text,
    sit,
    without_pictures,
)
from tests.pseudo_language import NAMES as CYRILLIC_NAMES
from tests.pseudo_language import pseudo_language
from tests.support import random_moves
from tests.tables.clip_desk import deal


@cache
def finished(players=3, seed=1):
    return match_of("clip", random_moves("clip", players, seed, {}), ["human"] * players)


def first_move_with(match, kind):
    return next(index for index, event in match.events(ALL) if isinstance(event, kind))


def showing(kind, watchers=1, **hooks):
    """An animator at the start of the first move that has such an event, and the event."""
    match = finished()
    at = first_move_with(match, kind)
    animator = EventAnimator(match, match.view_at(at, None), Speaker(), **hooks)
    animator.play(beats_between(match, at, at + 1, None), watchers=watchers)
    return animator, next(each for each in match.history[at].events if isinstance(each, kind))


def scored(ideas, players=3):
    """A hand in which the players chained these ideas in turn."""
    shots = (Shot(ideas[0]), *(Shot(idea, at % players) for at, idea in enumerate(ideas[1:])))
    video = Video(DECKS, 0, shots, flipped=("spca-called",), met=1)
    earnings = [
        events.Earnings(
            tuple(tally for tally in video.tallies() if tally.owner == seat),
            (),
            100_000,
            0,
            video.hits_of(seat) + 100_000,
        )
        for seat in range(players)
    ]
    return events.Scored(1, video, tuple(earnings))


def drawn(play, seats, chapter, time, size=(1024, 640), *, reduced_motion=False):
    c = Canvas.for_window(art.blank(size))
    c.reduced_motion = reduced_motion
    draw_player(c, Playback(play, chapter, time), seats)
    return c


def at_the_sums(robot):
    """Three people have watched their first video, and skipped to its end."""
    whole = finished()
    at = first_move_with(whole, events.Scored)
    start = max(index for index in range(at + 1) if whole.history[index].actor != CHANCE)
    scene = sit(robot, match_of("clip", whole.record.moves[:start], ["human"] * 3))
    scene.match.follow(whole.record.moves[start : at + 1])
    scene.loop.show_new_moves()
    robot.wait(60)
    robot.wait(GUARD_SECONDS)
    robot.press("go-on")
    robot.wait(GUARD_SECONDS)
    robot.key(pygame.K_SPACE)
    robot.wait(GUARD_SECONDS)
    return scene


def test_every_idea_has_a_noise_and_a_comment_and_the_material_is_sound():
    ideas, comments, titles = map(material.read, ("ideas", "comments", "titles"))
    assert ideas.keys() == DECKS.ideas.keys()
    assert all(entry["noise"] for entry in ideas.values())
    remarks = [*ideas.values(), *comments["comments"]]
    assert max(Counter(remark["comment"] for remark in remarks).values()) == 1
    assert all(each.get("handle") or each["by"] in comments["regulars"] for each in remarks)
    assert all(art.emoji_file(regular["picture"]) for regular in comments["regulars"].values())
    facts = {"", *Tag, *EffectKind, "banned", "flat-battery", "short", "long"}
    entries = [*remarks, *titles["titles"], *titles["labels"]]
    assert {entry.get("when", "") for entry in entries} <= facts
    fields = {field for each in remarks for _, field, _, _ in Formatter().parse(each["comment"])}
    assert fields == {None, "star"}


@pytest.mark.parametrize("length", [1, 2, 3, 9])
def test_nothing_repeats_in_a_game_of_twelve_videos(length):
    for seed in range(5):
        deck = Random(seed).sample(sorted(DECKS.ideas), 108)
        videos = [scored(deck[length * at :][:length]).video for at in range(12)]
        patterns, labels = zip(*patterns_of(videos), strict=True)
        assert len(set(patterns)) == len(set(labels)) == 12
        said = [closing_comments(video, videos[:at], "Kit") for at, video in enumerate(videos)]
        texts = [comment.text for comments in said for comment in comments]
        assert len(set(texts)) == len(texts) and all(said)


def test_a_game_that_outlasts_the_material_still_has_titles():
    videos = tuple(scored([idea]).video for idea in list(DECKS.ideas)[:50])
    assert DECKS.ideas[videos[-1].shots[0].idea].name in title_of(videos[-1], videos[:-1]).words


def test_the_log_the_video_and_the_results_give_the_same_titles():
    match = finished()
    finish, log = finish_of(match), "\n".join(tell(match))
    titles = [str(screenplay_of(event, NAMES).title) for event in finish.every(events.Scored)]
    story = EventAnimator(match, finish.view, Speaker()).story
    assert [highlight.text for highlight in story.highlights(finish)] == titles
    assert len(titles) > 1 and all(title in log for title in titles)


def test_the_sums_and_the_counter_come_to_what_is_banked():
    for event in finish_of(finished(6)).every(events.Scored):
        play, totals = screenplay_of(event, NAMES), [each.total for each in event.earnings]
        assert [sum(term.hits for term in terms) for terms in play.sums] == totals
        moments = [(at, time / 10) for at in range(len(play.scenes)) for time in range(11)]
        counts = [Playback(play, *moment).hits for moment in moments]
        assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, sum(totals))


def test_a_long_chain_shows_its_highlights_in_order_with_everybody_in_one():
    *clips, finale = screenplay_of(scored(list(DECKS.ideas)[:25], 6), NAMES).scenes
    assert len(clips) == MOST_CLIPS and {clip.performer for clip in clips} == set(range(6))
    assert all(first.place < second.place for first, second in pairwise([*clips, finale]))


def test_every_scene_fits_the_smallest_window():
    seats, ideas = match_of("clip", [], ["human"] * 6, names=LONG_NAMES).seats, list(DECKS.ideas)
    for chain in (*(ideas[at : at + 6] for at in range(0, 108, 6)), ideas[:31]):
        play = screenplay_of(scored(chain, 6), LONG_NAMES)
        for chapter in range(len(play.scenes)):
            assert layout_faults(drawn(play, seats, chapter, 1.0)) == []


def test_a_video_is_translated():
    seats = match_of("clip", [], ["human"] * 3, names=CYRILLIC_NAMES).seats
    with pseudo_language() as shown:
        play = screenplay_of(scored(["angry-goose", "haiku", "rocket"]), CYRILLIC_NAMES)
        for chapter in range(len(play.scenes)):
            drawn(play, seats, chapter, 1.0, (192, 108))
    assert shown.untranslated() == []


@pytest.mark.parametrize("is_reduced", [True, False])
def test_with_reduced_motion_a_scene_is_a_still(is_reduced):
    play, seats = screenplay_of(scored(["hammer", "rocket"]), NAMES), finished().seats
    frames = (drawn(play, seats, 1, t, (192, 108), reduced_motion=is_reduced) for t in (0.1, 0.4))
    first, second = (pygame.image.tobytes(c.finish(), "RGB") for c in frames)
    assert (first == second) == is_reduced


def test_an_ideas_joke_is_spoken_and_stays_under_the_film():
    spoken = []
    animator, event = showing(events.Played, narrate=spoken.append)
    animator.advance(60)
    c = Canvas.for_window(art.blank((1024, 640)))
    animator.draw(c)
    joke = DECKS.ideas[event.idea].joke
    [written] = [each for each in c.written if joke in each.text]
    assert joke in str(spoken[0]) and not written.box.overlaps(layout.HAND)


def test_among_computers_a_joke_stays_in_sight_long_enough_to_read(tmp_path):
    seen = Counter()
    with running(tmp_path) as robot:
        scene = sit(robot, match_of("clip", deal(), ["easy"] * 3))
        while len(seen) < 6:
            scene.update(0.05)
            display = scene.animator.table.display
            if display.view.video.shots and not (display.spotlight or display.playback):
                seen[display.view.video.shots[-1].idea] += 0.05
    _starter, *told, _newest = seen
    assert all(seen[idea] >= len(DECKS.ideas[idea].joke) / 25 - 0.05 for idea in told)


def test_a_flip_is_checked_in_the_middle_of_the_screen():
    animator, event = showing(events.Flipped)
    animator.advance(1)
    assert animator.table.display.spotlight.card.card == event.card
    assert layout.CENTRE_STAGE.cx == 960 and layout.CENTRE_STAGE.h > 1.4 * layout.GUESS_WHAT.h


def test_a_video_is_spoken_unless_it_is_skipped():
    spoken = []
    animator, event = showing(events.Scored, narrate=spoken.append)
    before = list(spoken)
    animator.skip()
    assert spoken == before and "paid" in str(animator.wait.spoken)
    animator.wait.replay()
    animator.resume()
    animator.advance(600)
    heard = " ".join(map(str, spoken))
    for scene in screenplay_of(event, NAMES).scenes:
        assert str(scene.subtitle) in heard and scene.comments[0].text in heard


@pytest.mark.parametrize("watchers", [0, 1])
def test_the_sums_wait_only_for_a_person(watchers):
    animator, _ = showing(events.Scored, watchers)
    animator.advance(3600)
    assert animator.is_waiting == bool(animator.table.display.playback) == bool(watchers)


def test_at_the_sums_a_clip_can_be_seen_again_and_the_video_replayed(tmp_path):
    with running(tmp_path) as robot:
        display = at_the_sums(robot).animator.table.display
        robot.press("scene:0")
        assert str(display.playback.screenplay.scenes[0].subtitle) in screen_text(robot)
        assert display.playback.has_ended and layout_faults(robot.stack.canvas) == []
        robot.press("replay")
        assert not display.playback.has_ended


def test_the_poster_is_saved_under_a_safe_name_and_overwrites_nothing(tmp_path):
    with running(tmp_path) as robot:
        scene = at_the_sums(robot)
        robot.press("save-poster")
        [poster] = (tmp_path / "exports").glob("*.png")
        assert pygame.image.load(poster).size == (1680, 2100)
        assert str(poster) in screen_text(robot)
        robot.press("ok")
        assert scene.animator.is_waiting
        for _ in range(2):
            scene.animator.table.host.save_picture("../A + B = ???", art.blank((4, 4)))
    names = {path.name for path in (tmp_path / "exports").iterdir()}
    assert names == {poster.name, "A + B =.png", "A + B = (2).png"}


def test_the_poster_has_the_same_name_in_every_language(tmp_path):
    with running(tmp_path) as robot, without_pictures():
        at_the_sums(robot)
        try:
            use_language("zh")
            robot.press("save-poster")
        finally:
            use_language(ENGLISH)
    assert [path.name for path in (tmp_path / "exports").iterdir()] == ["One Clip Wonder.png"]


def test_a_poster_that_cannot_be_saved_says_why(tmp_path):
    (tmp_path / "exports").write_text("a file in the way")
    with running(tmp_path) as robot:
        scene = at_the_sums(robot)
        robot.press("save-poster")
        assert str(tmp_path / "exports") in str(robot.stack.notice)
        assert robot.stack.scene is scene and scene.animator.is_waiting


@pytest.mark.parametrize(
    ("moves", "presses", "move"),
    [
        (deal()[:6], ["secret:yum", "confirm"], "pass yum"),
        (deal()[:6], ["secret:yum", "secret:yum"], "pass yum"),
        (deal(), ["confirm"], "play hammer"),
        (deal(), ["idea:groin", "confirm"], "play groin"),
        (deal(), ["idea:haiku", "discard"], "discard haiku"),
    ],
)
def test_a_usual_turn_takes_at_most_three_presses(tmp_path, moves, presses, move):
    match = match_of("clip", moves, ["human"] * 3)
    with running(tmp_path) as robot:
        scene = sit(robot, match)
        robot.wait(GUARD_SECONDS)
        for press in ("take-screen", *presses):
            robot.press(press)
        robot.wait(60)
        assert match.record.moves[len(moves)] == move
        assert scene.audience.awaiting_hand_over == 1
        assert "take-screen" in (control.id for control in robot.controls)


@pytest.mark.parametrize(("owner", "noise"), [(None, "WIPEOUT!"), (0, "CUT!")])
def test_the_finale_shows_no_wipeout_that_the_star_shrugged_off(owner, noise):
    event = scored(["duct-tape", "hammer"])
    video = event.video.with_owners({1: owner})._replace(met=0)
    assert screenplay_of(replace(event, video=video), NAMES).scenes[-1].noise == noise
