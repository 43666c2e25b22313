"""One Clip Wonder's table: what drags, clicks and keys do, and what it says."""

from random import Random

import pygame
import pytest

from game.ai import choose
from game.match.match import Match
from game.match.names import default_seats
from game.rules import ALL, CHANCE, GAMES
from game.rules.clip import events
from game.rules.clip.cards import HAZARDS, Power
from game.rules.clip.video import Shot, Tally, Video
from game.scenes.play.lesson import LessonScene
from game.tables.clip import layout, wording
from game.tables.clip.achievements import ACHIEVEMENTS
from game.tables.clip.odds import next_flip
from game.tables.clip.screenplay.titles import title_of
from game.tables.clip.story import ClipStory
from game.tables.event_animator import EventAnimator
from game.tables.registry import TABLES
from game.tables.story import Finish, finish_of
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.sound import Speaker
from tests.clip_support import DECKS
from tests.driving import (
    NAMES,
    crowded,
    layout_faults,
    match_of,
    running,
    sit,
    still,
    without_pictures,
)

HAND = ("hammer", "groin", "haiku", "church", "museum")
"""After Duct Tape, the first two link."""


class Desk:
    """A table with real input handling, whose moves are noted but not played."""

    def __init__(self, moves, seat=0):
        self.match, self.played, self.refusals = match_of("clip", moves, ["human"] * 3), [], []
        view = self.match.view(seat)
        self.animator = EventAnimator(self.match, view, Speaker(), self.played.extend)
        self.animator.rest(view, view.legal)
        self.table, self.focus = self.animator.table, Focus(self._use)
        self.draw()

    def draw(self):
        # Far smaller than a window, since only the controls matter here.
        c = Canvas.for_window(art.blank((192, 108)), self.focus)
        self.animator.draw(c)
        buttons = [
            action.control(layout.WIDE_PANEL.moved(0, 900)) for action in self.table.actions()
        ]
        self.focus.set_controls(c.controls + buttons)

    def drag(self, start, end=None):
        self.focus.button_down(self.focus.find(start).box.centre)
        self.focus.button_up(self.focus.find(end or start).box.centre)
        self.draw()

    def keys(self, *names):
        for name in names:
            code = pygame.K_RETURN if name == "Enter" else ord(name)
            self.focus.key_down(pygame.Event(pygame.KEYDOWN, key=code, mod=0))
            self.draw()

    def _use(self, control):
        if control.why_not:
            self.refusals.append(str(control.why_not))
        elif control.press:
            control.press()


def deal(kept="yum", received="goth-phase"):
    """The moves up to seat 0's first turn, with `HAND` and these By the Ways."""
    secrets = (kept, "never-lost", "student-driver", "raised-by-wolves", "hi-mom", received)
    others = [idea for idea in DECKS.ideas if idea not in (*HAND, "duct-tape")][:8]
    return [
        *(f"secret {card}" for card in secrets),
        *(f"pass {card}" for card in secrets[1::2]),
        *(f"idea {idea}" for idea in (*HAND[:4], *others, "duct-tape", HAND[4])),
    ]


def played_until(is_wanted, moves=()):
    """The moves of the first random game that comes to a wanted state."""
    for seed in range(500):
        rng, state, played = Random(seed), GAMES["clip"].start(3, {}), list(moves)
        for move in played:
            state.apply(move)
        while state.actor is not None:
            if state.actor != CHANCE and is_wanted(state):
                return played, state.actor
            plays = [move for move in state.moves() if move.startswith("play")]
            played.append(rng.choice(plays) if plays else state.random_move(rng))
            state.apply(played[-1])
    raise AssertionError("no game came to that")


def at_vow():
    return played_until(lambda state: "silence" in state.moves())


@pytest.mark.parametrize(
    ("gestures", "move"),
    [
        ([("idea:groin", "next-clip")], "play groin"),
        ([("idea:groin",), ("idea:groin",)], "play groin"),
        ([("idea:groin",), ("next-clip",)], "play groin"),
        ([("idea:groin", "discards")], "discard groin"),
        ([("idea:haiku",), ("discards",)], "discard haiku"),
        ([("secret:grrlz", "next-clip")], "reveal grrlz"),
        ([("secret:grrlz",), ("secret:grrlz",)], "reveal grrlz"),
        ([("secret:possessed", "plaque:1")], "reveal possessed 1"),
        ([("secret:possessed",), ("plaque:0",), ("plaque:0",)], "reveal possessed 0"),
    ],
)
def test_drags_and_clicks_make_their_move(gestures, move):
    desk = Desk(deal("grrlz", "possessed"))
    for gesture in gestures:
        assert desk.played == []
        desk.drag(*gesture)
    assert desk.played == [move]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("2 Enter", "play groin"),
        ("2 d", "discard groin"),
        ("3 d", "discard haiku"),
        ("a Enter", "reveal grrlz"),
        ("b 3 Enter", "reveal possessed 2"),
    ],
)
def test_keys_make_their_move(keys, move):
    desk = Desk(deal("grrlz", "possessed"))
    desk.keys(*keys.split())
    assert desk.played == [move]


def test_one_click_never_plays_the_idea_that_was_selected_for_the_player():
    desk = Desk(deal())
    desk.drag(f"idea:{desk.table.selection.card}")
    assert desk.played == []


def test_the_buttons_keep_their_places_whatever_is_selected(tmp_path):
    with running(tmp_path) as robot, without_pictures():
        sit(robot, match_of("clip", deal("grrlz", "possessed"), ["human", "easy", "easy"]))
        places = set()
        for name in ("idea:groin", "idea:haiku", "secret:grrlz", "secret:possessed", "plaque:1"):
            robot.press(name)
            places |= {(k.id, k.box) for k in robot.controls if k.id in ("discard", "confirm")}
    assert len(places) == 2


def test_enter_discards_only_when_nothing_else_can_be_done():
    def is_stuck(state):
        return {move.split()[0] for move in state.moves()} == {"discard"}

    desk = Desk(deal())
    desk.keys("3", "Enter")
    assert (desk.played, desk.refusals) == ([], ["Haiku has no Stunts on top."])
    desk = Desk(*played_until(is_stuck))
    desk.keys("Enter")
    assert desk.played[0].startswith("discard")


@pytest.mark.parametrize(("secret", "played"), [("grrlz", []), ("fix-it-in-post", ["reveal"])])
def test_with_no_link_enter_reveals_a_wild_and_passes_over_no_other_power(secret, played):
    moves, unlinked = deal(secret), ("haiku", "church", "museum")
    spare = [
        f"idea {idea.id}"
        for idea in DECKS.ideas.values()
        if "stunt" not in idea.top and idea.id not in unlinked and f"idea {idea.id}" not in moves
    ]
    moves[9:11] = spare[:2]
    desk = Desk(moves)
    desk.keys("Enter")
    assert [move.split()[0] for move in desk.played] == played


def test_the_largest_text_reaches_the_scores_and_the_labels(tmp_path):
    match, heights = crowded("clip", 0.5), []
    for text_size in (1.0, 1.5):
        canvas = still(tmp_path, match, match.actor, (1024, 640), text_size).canvas
        assert layout_faults(canvas) == []
        written = {each.text: each.box.h for each in canvas.written}
        score = f"{max(match.view(None).banks):,}"
        heights.append([written[text] for text in (score, "Wince to beat", "Flips left", "Bin")])
    assert all(large > 1.2 * usual for usual, large in zip(*heights, strict=True))


def test_the_recap_names_the_victims_and_forgets_the_plays_of_a_finished_video():
    story = ClipStory(NAMES, GAMES["clip"].rules(3))
    swap = events.Swapped(1, 2, "hammer", 1, "groin", 2)
    happened = [events.Drew(0, None), _GRAB, swap, events.WipedOut(0, (1,), 60_000, False)]
    assert [(str(news.line.text), news.victims) for news in story.recap(happened)] == [
        ("Anne took the camera with Groin.", (1,)),
        ("Max took Groin from Mabel.", (2,)),
        ("Anne wiped out and lost 60k.", (0,)),
    ]
    paid = tuple(events.Earnings((), (), 0, 0, bank) for bank in (0, 90_000, 10_000))
    news = story.recap([*happened, events.Scored(1, Video(DECKS, 0), paid)])
    assert [str(each.line.text) for each in news] == [
        "Anne wiped out and lost 60k.",
        "Max led video 1 with 90k.",
    ]


@pytest.mark.parametrize(
    ("tip", "applies"),
    [
        ("clip-locked-on", lambda state: state.video.aimed),
        ("clip-spoiler", lambda state: state.waiting),
        ("clip-ban", lambda state: state.video.banned),
        ("clip-double", lambda state: state.video.doubled),
        ("clip-last-flip", lambda state: len(state.video.flipped) == 4),
    ],
)
def test_a_rule_gets_a_tip_that_points_at_it_when_it_matters(tip, applies):
    desk = Desk(*played_until(lambda state: applies(state) and "discard" in str(state.moves())))
    story = desk.animator.story
    [shown] = [each for each in story.rule_tips(desk.table.view) if each.id == tip]
    assert desk.focus.find(shown.control)
    assert story.rule_tips(match_of("clip", deal(), ["human"] * 3).view(0)) == []


def test_the_gold_button_of_each_lesson_step_is_the_step_or_there_is_none(tmp_path):
    def gold():
        actions = scene.actions()
        return [tuple(action.moves) for action in actions if action.primary and not action.why_not]

    with running(tmp_path) as robot, without_pictures():
        robot.stack.start(scene := LessonScene(robot.app, "clip"))
        for step in scene.lesson.steps:
            while not scene.step:
                scene.update(60)
                if scene.animator.is_waiting:
                    scene.loop.resume()
            robot.wait(1)
            assert scene.step is step and gold() in ([], [step.moves])
            if not gold():
                robot.press(f"secret:{step.moves[0].split()[1]}")
                assert gold() == [step.moves]
            robot.key(pygame.K_RETURN)


def test_a_pass_goes_only_to_the_next_player():
    desk = Desk(deal()[:6])
    desk.keys("Enter")
    desk.drag("secret:yum", "plaque:2")
    assert (desk.played, desk.refusals) == ([], ["First pick the card that you will pass."])
    desk.drag("secret:yum", "plaque:1")
    assert desk.played == ["pass yum"]


def test_an_idea_that_does_not_link_says_why_and_is_not_discarded():
    desk = Desk(deal())
    desk.drag("idea:haiku", "next-clip")
    assert "Haiku has no Stunts on top." in str(desk.table.prompt())
    desk.drag("idea:haiku")
    assert (desk.played, desk.refusals) == ([], ["Haiku has no Stunts on top."])


def test_a_power_that_cannot_be_revealed_says_why():
    desk = Desk(deal("yum", "im-infectious"))
    desk.drag("secret:yum")
    desk.drag("secret:im-infectious")
    assert "reveals itself" in desk.refusals[0]
    assert "You own no idea" in desk.refusals[1]


@pytest.mark.parametrize("takes", [True, False])
def test_the_preview_says_whether_a_play_takes_the_camera(takes):
    def plays(state):
        ideas = state.view(state.actor).playable() if state.video.star != state.actor else ()
        return [idea for idea in ideas if state.video.takes_camera(idea) == takes]

    moves, seat = played_until(plays)
    desk = Desk(moves, seat)
    state = desk.match.state_at(len(moves))
    idea = plays(state)[0]
    desk.drag(f"idea:{idea}")
    played = state.play(f"play {idea}")[0]
    assert (played.star == seat) == takes == ("take the camera" in str(desk.table.prompt()))
    assert f"scores {played.hits // 1000}k" in str(desk.table.prompt())


def test_the_preview_follows_the_card_that_is_being_dragged():
    desk = Desk(deal())
    for idea in HAND[:2]:
        desk.focus.button_down(desk.focus.find(f"idea:{idea}").box.centre)
        desk.focus.point_at(layout.FILM.centre)
        desk.draw()
        desk.table.update(0.01)
        assert f"{DECKS.ideas[idea].name} scores" in str(desk.table.prompt())


def test_a_hint_goes_on_after_its_reveal():
    desk = Desk(deal("grrlz"))
    desk.table.suggest(["reveal grrlz", "discard groin"])
    for _ in range(2):
        next(action for action in desk.table.actions() if action.primary).press()
        desk.match.step(desk.played[-1:])
        desk.animator.rest(desk.match.view(0), desk.match.view(0).legal)
    assert desk.played == ["reveal grrlz", "discard groin"]


def test_a_plaque_gives_the_sum_of_the_hits_at_stake():
    desk = Desk([*deal("grrlz"), "reveal grrlz", "play hammer"])
    idea, secret = 2 * DECKS.ideas["hammer"].hits, DECKS.secrets["grrlz"].hits
    total = f"Hammer {idea // 1000}k + Grrlz {secret // 1000}k = {idea + secret:,}"
    assert total in str(desk.focus.find("plaque:0").tip)


@pytest.mark.parametrize("moves", [deal()[:6], deal("grrlz", "possessed")], ids=["pass", "turn"])
def test_drawing_changes_nothing(moves):
    def draw():
        c = Canvas.for_window(art.blank((192, 108)))
        table.draw(c)
        return pygame.image.tobytes(c.finish(), "RGB")

    def state():
        return repr(table.display), repr(vars(table.selection))

    match = match_of("clip", moves, ["human"] * 3)
    table = EventAnimator(match, match.view(0), Speaker()).table
    table.ask(match.view(0).legal)
    before = state()
    assert draw() == draw()
    assert state() == before


@pytest.mark.parametrize(
    ("goal", "label"), [(500_000, "500k"), (1_000_000, "1M"), (1_250_000, "1.25M")]
)
def test_the_table_and_the_story_name_the_hits_to_win(tmp_path, goal, label):
    options = {"hits-to-win": goal}
    match = Match.start("clip", default_seats(["easy"] * 3), options, seed=3)
    story = TABLES["clip"].story_for(match.record)
    assert story.status(match.view(0)).endswith(f"first to {goal:,} hits")
    while not match.is_over:
        match.step(choose(match.view(match.actor), "easy"))
    finish = finish_of(match)
    [end] = finish.every(events.GameEnded)
    assert f"reached {goal:,} hits" in str(story.ending(finish))
    assert f"reached {goal:,} hits" in str(story.tell(end).text)
    assert wording.short_goal(goal) == label
    six = match_of("clip", [], ["human"] * 6, options)
    assert layout_faults(still(tmp_path, six, 0, (1024, 640)).canvas) == []


@pytest.mark.parametrize("power", Power)
def test_a_hint_to_pass_says_what_the_kept_card_does(power):
    dealt = deal()[:6]
    kept = next(c for c in DECKS.secrets.values() if c.power is power and c.id not in str(dealt))
    view = match_of("clip", deal(kept.id)[:6], ["human"] * 3).view(0)
    reason = ClipStory(NAMES, view.rules).reason(view, ["pass never-lost"])
    assert str(reason).startswith(f"You keep {kept.name}. It ")


def test_a_step_of_several_moves_is_told_in_order():
    desk = Desk(deal("grrlz", "possessed"))
    moves = ["reveal grrlz", "reveal possessed 0", "play hammer"]
    assert desk.animator.story.step(desk.table.view, moves) == (
        "Reveal Grrlz now. Use Possessed on yourself. Then play Hammer"
    )


def test_a_long_film_winds_back_to_its_starter():
    moves, seat = played_until(lambda state: len(state.video.shots) == 9)
    desk = Desk(moves, seat)
    first, *_, last = (f"shot:{shot.idea}" for shot in desk.table.view.video.shots)
    assert desk.focus.find(last) and not desk.focus.find(first)
    desk.keys("[", "[")
    assert desk.focus.find(first) and not desk.focus.find(last)


def test_the_odds_of_a_flip_are_those_of_playing_out_every_card():
    moves, _ = played_until(lambda s: s.video.flipped and s.actor == s.dealer and not s.waiting)
    state = match_of("clip", moves, ["human"] * 3).state_at(len(moves))
    state.play(next(move for move in state.moves() if move.startswith("discard")))
    flips = [{type(event) for event in state.copy().play(move)} for move in state.moves()]
    kinds = (events.Bonus, events.WipedOut, events.Died, events.HandEnded)
    counts = [sum(kind in flip for flip in flips) for kind in kinds]
    assert list(next_flip(state.view(None))) == [len(flips), *counts]


def test_the_view_remembers_which_outcome_was_met():
    state, rng, seen = GAMES["clip"].start(3, {}), Random(1), set()
    while state.actor is not None:
        for event in state.play(state.random_move(rng)):
            if isinstance(event, events.Flipped):
                met = event.met
            elif isinstance(event, events.FilmingResumed | events.Scored):
                assert getattr(event, "video", state.video).met == met
                seen.add(met)
    assert len(seen) > 1


def test_the_vow_is_redrawn_once_a_second_and_ends_in_silence():
    desk = Desk(*at_vow())
    assert sum(desk.table.update(0.25) for _ in range(4 * 299)) == 299
    assert desk.played == []
    desk.table.update(1)
    assert desk.played == ["silence"]


@pytest.mark.parametrize(("key", "move"), [("s", "speak"), ("Enter", "silence")])
def test_the_vow_can_be_broken_or_taken_on_trust(key, move):
    desk = Desk(*at_vow())
    desk.keys(key)
    assert desk.played == [move]


def test_leaving_the_table_keeps_the_vow(tmp_path):
    match = match_of("clip", at_vow()[0], ["human"] * 3)
    with running(tmp_path) as robot:
        sit(robot, match)
        robot.app.navigator.show_menu()
    assert match.record.moves[-1] == "silence"


def test_the_ending_says_what_the_vow_came_to():
    moves, seat = played_until(lambda s: "silence" in s.moves() and len(s.dead) == 1)
    for vow, words in (("silence", "kept the vow"), ("speak", "spoke")):
        finish = finish_of(match_of("clip", [*moves, vow], ["human"] * 3))
        ending = str(ClipStory(NAMES, GAMES["clip"].rules(3)).ending(finish))
        assert words in ending and NAMES[seat] in ending and NAMES[finish.winners[0]] in ending


def test_everybody_takes_the_vow_after_a_group_fatality():
    moves = deal()[:9]
    fillers = iter(idea for idea in DECKS.ideas if idea not in ("laser", "rocket", "evil-genius"))
    hands = ["laser", *[""] * 3, "rocket", *[""] * 7, "evil-genius"]
    moves[2] = "secret fix-it-in-post"
    moves += [f"idea {idea or next(fillers)}" for idea in hands]
    turns = ["play laser"], ["reveal fix-it-in-post", "play rocket"]
    moves += [move for turn in turns for move in (f"idea {next(fillers)}", *turn)]
    moves += [
        f"idea {(last := next(fillers))}",
        f"discard {last}",
        "event found-some-nuclear-waste",
    ]
    for key in ("Enter", "s", "Enter"):
        desk = Desk(moves, match_of("clip", moves, ["human"] * 3).actor)
        assert desk.focus.find("vow")
        desk.keys(key)
        moves += desk.played
    finish = finish_of(match_of("clip", moves, ["human"] * 3))
    assert str(ClipStory(NAMES, GAMES["clip"].rules(3)).ending(finish)).endswith(
        "2 ghosts kept the vow of silence."
    )


def test_an_automatic_power_says_why_it_fired():
    match = match_of("clip", [*deal("former-olympian"), "play hammer"], ["human"] * 3)
    [event] = [event for _, event in match.events(ALL) if isinstance(event, events.Triggered)]
    assert str(ClipStory(NAMES, GAMES["clip"].rules(3)).tell(event).text).endswith(
        "for linking Hammer by Stunts."
    )


def test_a_title_names_the_three_most_painful_ideas_and_how_it_ended():
    ideas = sorted(HAND, key=lambda idea: DECKS.ideas[idea].wince)
    video = Video(DECKS, 0, tuple(Shot(idea, 1) for idea in ideas), flipped=("spca-called",))
    named = [DECKS.ideas[idea].name in str(title_of(video)) for idea in ideas]
    assert named == [False, False, True, True, True]
    assert DECKS.guess_whats["spca-called"].outcomes[0].effects[0].kind == "wipeout"
    assert str(title_of(video)).endswith("(GONE WRONG)")
    assert not str(title_of(video._replace(met=1))).endswith("(GONE WRONG)")


def _scored(ideas=(), doubled=False, secrets=0):
    tallies = tuple(Tally(0, idea, 0, 1, doubled, False, 1) for idea in ideas)
    return events.Scored(
        1, Video(DECKS, 0), (events.Earnings(tallies, (None,) * secrets, 0, 0, 0),)
    )


_HAZARDS = [idea.id for idea in DECKS.ideas.values() if HAZARDS & set(idea.tags)]
_GRAB = events.Played(0, "groin", 1, (), False, 1, old_star=1, star=0, old_bar=0, bar=9)
_BONUS = events.Bonus(0, 100_000)
_FEATS = {
    "scene-stealer": ([_GRAB, _BONUS], [_GRAB, events.FilmingResumed(0, 4), _BONUS]),
    "double-feature": ([_scored(HAND[:2], True)], [_scored(HAND[:1], True)] * 2),
    "oversharer": ([_scored(secrets=2)], [_scored(secrets=1)] * 2),
    "danger-money": ([_scored(_HAZARDS[:3])], [_scored([*_HAZARDS[:2], "hammer"])]),
    "not-a-scratch": ([events.WipedOut(0, (1,), 1, True)], [events.WipedOut(0, (1,), 1, False)]),
}


@pytest.mark.parametrize("feat", ACHIEVEMENTS, ids=lambda feat: feat.id)
def test_an_achievement_is_earned_by_its_task_and_not_by_a_near_miss(feat):
    view = GAMES["clip"].start(3, {}).view(ALL)
    earned = [feat.is_earned(Finish(view, story, [], [0]), 0) for story in _FEATS[feat.id]]
    assert earned == [True, False]


def test_the_odds_panel_follows_the_selected_play_also_after_a_flip():
    def odds_after(state, idea):
        after = state.copy()
        after.play(f"play {idea}")
        return next_flip(after.view(None))

    def has_risky_play(state):
        if not state.video.flipped or state.waiting or state.actor == state.dealer:
            return False
        now = next_flip(state.view(None))
        plays = state.view(state.actor).playable()
        return not now.wipeout and any(odds_after(state, idea).wipeout for idea in plays)

    moves, seat = played_until(has_risky_play)
    desk = Desk(moves, seat)
    state = desk.match.state_at(len(moves))
    for idea in state.hands[seat]:
        desk.drag(f"idea:{idea}")
        is_play = f"play {idea}" in state.moves()
        odds = odds_after(state, idea) if is_play else next_flip(state.view(None))
        assert desk.table.selection.slot.odds == odds
        tip = str(desk.focus.find("guess-what").tip)
        assert f"wiped out: {odds.wipeout} of" in tip and f"dies: {odds.death} of" in tip
