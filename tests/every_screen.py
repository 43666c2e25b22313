"""One of each screen, as crowded as it can be."""

from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random
from unittest.mock import patch

import msgspec

from game.ai.rogues import ROGUES
from game.match.names import default_seats
from game.match.record import Seat, SeatChange
from game.modes.road.challenges import all_challenges
from game.modes.road.judging import run_of
from game.modes.voyage import Voyage
from game.profile.results import Champion, VoyageResult
from game.profile.settings import Setup
from game.profile.statistics import DailyAttempt
from game.rules import GAMES
from game.scenes.campaign.daily import DailyScene
from game.scenes.campaign.finale import FinaleScene
from game.scenes.campaign.planning import PlanningScene
from game.scenes.campaign.road import RoadScene
from game.scenes.campaign.voyage import VoyageScene
from game.scenes.common.choose_rogue import ChooseRogueScene
from game.scenes.common.player_dialogs import ChoosePlayerScene, LookScene, NameScene
from game.scenes.common.recording import Recorder
from game.scenes.common.seat_plan import SeatPlan
from game.scenes.common.spelling import SpellingScene
from game.scenes.menu.controls_help import ControlsScene
from game.scenes.menu.credits import CreditsScene
from game.scenes.menu.saved_games import SavedGamesScene
from game.scenes.menu.settings import SettingsScene
from game.scenes.play.concede import ConcedeScene
from game.scenes.play.hand_over import HandOverScene
from game.scenes.play.lesson_complete import LessonCompleteScene
from game.scenes.play.log import LogScene
from game.scenes.play.pause import PauseScene
from game.scenes.play.play import PlayScene
from game.scenes.play.road_dialogs import RoadEndingScene, RoadGoalsScene
from game.scenes.play.road_victory import RoadVictoryScene
from game.scenes.players.statistics import StatisticsScene
from game.scenes.results.another_game import AnotherGameScene
from game.scenes.results.coach import CoachScene
from game.scenes.results.results import ResultsScene
from game.scenes.results.review import ReviewScene
from game.scenes.rulebook.card_browser import CardBrowserScene
from game.scenes.rulebook.rulebook import RulebookScene
from game.scenes.rulebook.summary import SummaryScene
from game.scenes.setup.options_page import OptionsScene
from game.scenes.setup.rule_choice import RuleChoice
from game.scenes.setup.setup import SetupScene
from game.scenes.unsaved import UnsavedScene
from game.tables.registry import TABLES
from game.text import listed, tr
from game.thinking import analysis
from game.ui.buttons import Action
from game.ui.forms import Entry
from tests.driving import InstantWorker, crowded, running
from tests.players_support import result

_CROWDED_DAILY = date(2027, 9, 30)
"""One Clip Wonder against two rogues, on a day with a long name."""


def _screens_of_a_game(app, game, names):
    match, unfinished = crowded(game.id, names=names), crowded(game.id, 0.5, names=names)
    match.record.id, players = game.id, len(match.seats)
    Recorder(app.profile).record_result(match)
    for each in (match, unfinished):
        Recorder(app.profile).save(each)
    app.settings.setups[game.id] = Setup(match.seats, options=match.record.options)
    yield SetupScene(app, game.id)
    for end in (0, -1):
        options = {option.name: option.values[end] for option in GAMES[game.id].options}
        yield OptionsScene(app, RuleChoice(GAMES[game.id], options), players)
    yield RulebookScene(app, game.id, options, None)
    everything = {each.id: range(players) for each in game.achievements}
    results = ResultsScene(app, match, everything)
    coach = CoachScene(app, match, results.analysis)
    for scene in (results, coach):
        scene.update(60)
        yield scene
    yield AnotherGameScene(app, match)
    mistakes = results.analysis.mistakes()
    yield ReviewScene(app, match, results.analysis, mistakes[0].choice.at if mistakes else 0)
    yield LogScene(app, match, 0)
    if game.list_cards:
        yield CardBrowserScene(app, game.list_cards(match.record.rules()))
    play = PlayScene(app, unfinished, is_new=False)
    if play.audience.awaiting_hand_over is not None:
        yield (
            play
            if game.secrets_area
            else HandOverScene(app, unfinished, play.audience, print, print)
        )


def _know_thirty_players(app, names):
    """They have all met tonight, won voyages, and the first has a long streak at the Daily."""
    profile, today = app.profile, app.profile.today()
    crowd = [*dict.fromkeys(names), *(f"{number} {names[0]}"[:24] for number in range(30))][:30]
    games = [
        result(*pair, "Rusty*", won=(0, 2), entered=round(profile.now()))
        for pair in product(crowd[:1], crowd[1:])
    ]
    days = [today - timedelta(ago) for ago in range(12)]
    games += (dailies := [result(crowd[0]) for _ in days])
    attempts = [DailyAttempt(day, crowd[0], it.id) for day, it in zip(days, dailies, strict=True)]
    champions = tuple(Champion(name, "human") for name in crowd[:4])
    voyages = [VoyageResult(str(number), today, champions, 25) for number in range(5)]
    document = {"games": games, "attempts": attempts, "voyages": voyages}
    profile.folders.data.mkdir(parents=True, exist_ok=True)
    (profile.folders.data / "statistics.json").write_bytes(msgspec.json.encode(document))
    group = [Seat(name, "human", number) for number, name in enumerate(crowd[:6])]
    profile.change_players(lambda players: players.seat_group(group))
    for name in ("1", "2", "3"):
        profile.change_players(
            lambda players, old=name + names[1][1:]: (
                players.add(old) or players.merge(old, crowd[0])
            )
        )


def _screens_of_the_group(app):
    players = app.profile.players()
    first, second, *_ = players
    yield SetupScene(app, "corsairs")
    yield ChoosePlayerScene(app, first.name, players, print)
    yield NameScene(app, first.name, print, first)
    yield LookScene(app, lambda: second.seat, print, lambda: "")
    rogues = default_seats([f"hard:{rogue}" for rogue in list(ROGUES)[2:]])
    app.settings.remember_setup("clip", Setup(rogues))
    yield SetupScene(app, "clip")
    plan = SeatPlan(app.profile, range(2, 7))
    plan.set_player(plan.places[1], "hard")
    yield ChooseRogueScene(app, plan, plan.places[1])
    for page in range(4):
        statistics = StatisticsScene(app)
        statistics.show_page(page)
        yield statistics


def screens_of_the_road(app, names, stops):
    """The chart with each of `stops` chosen, and its cards."""
    person = Seat(names[0], "human", 0)
    for stop in stops:
        match, before = stop.start(person, seed=1), app.road.progress(person.name)
        yield RoadScene(app, person.name, stop)
        yield RoadGoalsScene(app, stop, match, run_of(stop, match))
        yield RoadEndingScene(app, stop, match, before)
    yield RoadVictoryScene(app, person, app.road.progress(person.name))


def _screens(app, names):
    _know_thirty_players(app, names)
    yield from _screens_of_the_group(app)
    yield from screens_of_the_road(app, names, all_challenges()[::10])
    for game in TABLES.values():
        yield from _screens_of_a_game(app, game, names)
    match = crowded("clip", 0.5, names=names)
    seats = [replace(seat, colour=index) for index, seat in enumerate(match.seats[:4])]
    voyage = Voyage.planned(seats, list(TABLES))
    for leg in voyage.legs[:-1]:
        leg.points = [5, 5, 1, 0]
    yield VoyageScene(app, deepcopy(voyage))
    voyage.legs[-1].points = [2, 2, 2, 2]
    yield VoyageScene(app, voyage)
    play = Action(tr("Play"), print, primary=True, id="play")
    finale = FinaleScene(app, voyage, play)
    finale.update(60)
    yield finale
    for leg in voyage.legs:
        yield SummaryScene(app, leg.game, leg.options, 4, listed(names[:4]), [play])
    yield PauseScene(app, match, print)
    yield LessonCompleteScene(app, tr("Lesson complete"), listed(names), [play])
    yield ConcedeScene(app, match, print)
    marked = voyage.match_for(voyage.legs[0])
    marked.record.seat_changes.append(SeatChange(0, 1, "easy"))
    marked.concede(0)
    Recorder(app.profile).save(marked)
    yield PauseScene(app, marked, print)
    yield SpellingScene(app, Entry("name", names[1], names[0], 24))
    simple = (SavedGamesScene, SettingsScene, DailyScene, PlanningScene)
    for scene in (*simple, ControlsScene, CreditsScene, UnsavedScene):
        yield scene(app)


def _wild_chances(record, move_counts):
    """Stands in for the estimates, which are slow. Chances that leap about crowd the chart more."""
    weights = {
        at: [Random(at + seat).random() for seat in range(len(record.seats))] for at in move_counts
    }
    return {at: [weight / sum(row) for weight in row] for at, row in weights.items()}


_VERDICTS = {}


def _judge_once(record, choices, judge=analysis.judge):
    """Verdicts are slow, and the same in every language."""
    key = record.game, *(choice.at for choice in choices)
    if key not in _VERDICTS:
        _VERDICTS[key] = judge(record, choices)
    return _VERDICTS[key]


@contextmanager
def every_screen(home, names, language=""):
    """The scene stack at the menu, and the scenes to show over it."""
    # A few verdicts fill the panels as well as hundreds would.
    every_choice = analysis._choices
    few = patch.object(analysis, "_choices", lambda *game: every_choice(*game)[4:40:9])
    quick = patch.multiple(analysis, estimate=_wild_chances, judge=_judge_once)
    with running(home) as robot, few, quick:
        robot.app.worker, robot.app.settings.language = InstantWorker(), language
        robot.app.profile.today = lambda: _CROWDED_DAILY
        robot.app.save_settings()
        scenes = list(_screens(robot.app, names))
        robot.app.navigator.show_menu()
        yield robot.stack, scenes
