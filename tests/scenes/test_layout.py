"""Every screen, at every size, with the most players, the longest names and the largest text."""

from dataclasses import replace

import pygame
import pytest

from game.modes.voyage import Voyage
from game.profile.settings import Setup
from game.scenes.campaign.daily import DailyScene
from game.scenes.campaign.voyage import PlanningScene, VoyageScene
from game.scenes.common.spelling import SpellingScene
from game.scenes.menu.about import ControlsScene, CreditsScene
from game.scenes.menu.saved_games import SavedGamesScene
from game.scenes.menu.settings import SettingsScene
from game.scenes.menu.setup import SetupScene
from game.scenes.play.log import LogScene
from game.scenes.play.pause import PauseScene
from game.scenes.players.statistics import StatisticsScene
from game.scenes.results.achievements import Earned, EarnedScene
from game.scenes.results.results import ResultsScene
from game.scenes.results.review import ReviewScene
from game.scenes.rulebook.rulebook import RulebookScene
from game.tables.registry import TABLES
from game.thinking import analysis
from game.ui.forms import Entry
from tests.driving import LONG_NAMES, SIZES, InstantWorker, crowded, layout_faults, running


def screens(app):
    """Each scene is shown over the menu."""
    for game in TABLES.values():
        match = crowded(game.id)
        match.record.id = game.id
        app.count(match)
        app.save(match)
        app.save(crowded(game.id, 0.5))
        app.settings.setups[game.id] = Setup(match.seats)
        yield SetupScene(app, game)
        results = ResultsScene(app, match)
        results.update(60)
        yield results
        mistakes = results.analysis.mistakes()
        yield ReviewScene(app, match, results.analysis, mistakes[0].choice.at if mistakes else 0)
        yield LogScene(app, match, 0)
    seats = [replace(seat, colour=index) for index, seat in enumerate(match.seats[:4])]
    voyage = Voyage.planned(seats, list(TABLES))
    for leg in voyage.legs:
        leg.points = [5, 5, 1, 0]
    yield VoyageScene(app, voyage)
    yield PauseScene(app, match, print)
    yield RulebookScene(app, game.id)
    yield EarnedScene(app, [Earned(LONG_NAMES[0], feat) for feat in game.achievements])
    yield SpellingScene(app, Entry("name", "Name", LONG_NAMES[0], 24))
    simple = (SavedGamesScene, StatisticsScene, SettingsScene, DailyScene, PlanningScene)
    for scene in (*simple, ControlsScene, CreditsScene):
        yield scene(app)


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home")) as robot, pytest.MonkeyPatch.context() as patch:
        robot.app.worker = InstantWorker()
        # A few verdicts fill the panels as well as hundreds would.
        every_choice = analysis._choices
        patch.setattr(analysis, "_choices", lambda *game: every_choice(*game)[4:40:9])
        scenes = list(screens(robot.app))
        robot.app.show_menu()
        yield robot.stack, scenes


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_is_cut_or_overlaps(shown, size):
    stack, scenes = shown
    stack.text_size, menu, faults = 1.5, stack.scenes[0], []
    stack.resize(pygame.Surface(size))
    for scene in (menu, *scenes):
        stack.scenes = [menu, scene]
        stack.draw()
        faults += [f"{type(scene).__name__}: {fault}" for fault in layout_faults(stack.canvas)]
    assert faults == []


def test_whatever_can_be_pressed_can_be_reached_by_keys(shown):
    stack, scenes = shown
    menu, unreached = stack.scenes[0], []
    stack.resize(pygame.Surface(SIZES[0]))
    for scene in (menu, *scenes):
        stack.scenes = [menu, scene]
        stack.draw()
        controls, stops = scene.focus.controls, []
        for _ in controls:
            scene.focus.key_down(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
            stops.append(scene.focus.focused)
        # The arrows choose among a picker's parts, and the keys type what the pencil would spell.
        wholes = [stop.box for stop in stops if stop.adjust or stop.capture]
        unreached += [
            f"{type(scene).__name__}: {control.id}"
            for control in controls
            if (control.press or control.adjust) and not (control.key or control in stops)
            if not any(box.holds(control.box.centre) for box in wholes)
            if not control.id.startswith("box:")  # The arrows turn the menu's shelf.
        ]
    assert unreached == []
