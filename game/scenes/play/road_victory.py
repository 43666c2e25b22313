"""The end of the Road: the player on the podium, and a last word from every rogue."""

from functools import partial
from typing import Final

from game.ai.rogues import ROGUES
from game.match.record import Seat
from game.match.seat_format import with_distinct_colours
from game.modes.road.challenges import FINALE, islands
from game.modes.road.progress import RoadProgress, most_stars
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration
from game.scenes.common.podium import Finisher
from game.scenes.common.screen import Screen
from game.scenes.common.story_cards import StoryCard, StoryCards
from game.tables.plaque import PLAYER_LABELS
from game.text import Message, Text, joined, say, tr, tr_n
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas

_CARDS_ON_THE_LEFT: Final = 4
_TOASTS: Final = (
    ("barnacle", "glad", Message("All that way, friend, and without a scarf!")),
    ("pip", "glad", Message("I made you a cake! It’s only a bit on fire!")),
    ("rusty", "glad", Message("Bet my boots on you, partner. Now I own four.")),
    ("mad-meg", "cross", Message("Nobody beats you but ME. Hear that? NOBODY!")),
    ("dame-ledger", "calm", Message("I have moved you from debts to assets.")),
    ("flash", "shocked", Message("Chat, I knew them BEFORE they were famous.")),
    ("vesper", "glad", Message("Do enjoy the chair, darling. I loosened one leg.")),
)
"""Each is a rogue's id, their mood and their words."""


class RoadVictoryScene(Screen):
    def __init__(self, app: App, player: Seat, progress: RoadProgress) -> None:
        super().__init__(app)
        self._player, self._progress = player, progress
        [finale] = islands()[FINALE]
        _, admiral = with_distinct_colours([player, *finale.rival_seats()], 2)
        stars = tr_n("{count} star", "{count} stars", progress.stars())
        finishers = [
            Finisher(player, 1, has_won=True, note=stars),
            Finisher(admiral, 2, has_won=False, note=str(PLAYER_LABELS[admiral.player])),
        ]
        self._celebration = Celebration(self.stack, "voyage", finishers, "corsairs/ship-{}")
        self._left, self._right = StoryCards("first-toast"), StoryCards("later-toast")

    def announcement(self) -> Text:
        return joined([self._headline(), self._sentence()], "\n")

    def description(self) -> list[Text]:
        cards = [joined([card.title, card.text], "\n") for card in self._cards()]
        return [self.announcement(), *cards]

    def update(self, seconds: float) -> bool:
        return self._celebration.update(seconds * self.app.settings.speed)

    def skip(self) -> bool:
        return self._celebration.skip()

    def draw(self, c: Canvas) -> None:
        self._celebration.draw(c, self._headline(), self._sentence())
        if self._celebration.revealed:
            cards, (left, right) = self._cards(), self._celebration.side_columns(c)
            self._left.draw(c, left, tr("A toast"), cards[:_CARDS_ON_THE_LEFT])
            self._right.draw(c, right, tr("And another"), cards[_CARDS_ON_THE_LEFT:])
        navigator = self.app.navigator
        to_road = partial(navigator.show_road, self._player.name)
        actions = [
            Action(tr("Menu"), navigator.show_menu, "Esc", id="menu"),
            Action(tr("Credits"), navigator.show_credits, "C", id="credits"),
            Action(tr("Back to the Road"), to_road, primary=True, id="road"),
        ]
        bars.bottom_bar(c, "", actions)
        status = say(
            "**{stars}** of {most} stars · {who}",
            stars=self._progress.stars(),
            most=most_stars(),
            who=self._player.name,
        )
        bars.top_bar(c, tr("The Rogues’ Road"), status, [], may_cut=True)

    def _headline(self) -> str:
        is_whole = self._progress.has_every_star
        return tr("Every star is yours!") if is_whole else tr("The Road is yours!")

    def _sentence(self) -> Text:
        return say("**{who}** takes the head of the Rogues’ Table.", who=self._player.name)

    def _cards(self) -> list[StoryCard]:
        """The toasts, and then what is left to win."""
        cards = [
            StoryCard(
                str(ROGUES[rogue].name),
                tr("“{words}”", words=words),
                f"faces/{rogue}-{mood}",
                None,
            )
            for rogue, mood, words in _TOASTS
        ]
        if left := most_stars() - self._progress.stars():
            text = tr_n(
                "{count} star is still to be won.", "{count} stars are still to be won.", left
            )
            cards.append(StoryCard(tr("The Road goes on"), text, "chart/star", None))
        return cards
