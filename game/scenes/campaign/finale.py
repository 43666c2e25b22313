"""The end of a voyage: its champions on the podium, and who won at each port."""

from game.catalogue import CATALOGUE
from game.modes.voyage import Leg, Voyage
from game.rules.core import finishing_places
from game.scenes.campaign.voyage_standings import champions_sentence, points_by_game, points_label
from game.scenes.common.app import App
from game.scenes.common.celebration import Celebration, winners_headline
from game.scenes.common.podium import Finisher
from game.scenes.common.screen import Screen
from game.scenes.common.story_cards import StoryCard, StoryCards
from game.text import Text, joined, listed, say_n, tr, tr_n
from game.ui import bars
from game.ui.buttons import Action
from game.ui.canvas import Canvas


class FinaleScene(Screen):
    def __init__(self, app: App, voyage: Voyage, new_voyage: Action) -> None:
        super().__init__(app)
        self._voyage, self._new_voyage = voyage, new_voyage
        totals, champions = voyage.totals(), voyage.champions()
        finishers = [
            Finisher(
                voyage.seats[seat],
                place,
                has_won=seat in champions,
                note=points_label(totals[seat]),
                tip=points_by_game(voyage, seat),
            )
            for seat, place in enumerate(finishing_places(totals, champions))
        ]
        self._celebration = Celebration(self.stack, "voyage", finishers, "corsairs/ship-{}")
        self._ports = [self._port(leg) for leg in voyage.legs]
        self._left, self._right = StoryCards("first-port"), StoryCards("later-port")

    def announcement(self) -> Text:
        return champions_sentence(self._voyage)

    def description(self) -> list[Text]:
        ports = [joined([port.title, port.text], "\n") for port in self._ports]
        return [self.announcement(), *self._celebration.description(), *ports]

    def update(self, seconds: float) -> bool:
        return self._celebration.update(seconds * self.app.settings.speed)

    def skip(self) -> bool:
        return self._celebration.skip()

    def draw(self, c: Canvas) -> None:
        celebration, half = self._celebration, (len(self._ports) + 1) // 2
        celebration.draw(c, winners_headline(celebration.winners), self.announcement())
        if celebration.revealed:
            left, right = celebration.side_columns(c)
            self._left.draw(c, left, tr("Outward bound"), self._ports[:half])
            self._right.draw(c, right, tr("Homeward bound"), self._ports[half:])
        actions = [
            Action(tr("Menu"), self.app.navigator.show_menu, "Esc", id="menu"),
            Action(tr("Chart"), self.stack.pop, "C", id="chart"),
            self._new_voyage,
        ]
        bars.bottom_bar(c, "", actions)
        games = len(self._voyage.legs)
        status = tr_n("Home after {count} game", "Home after {count} games", games)
        bars.top_bar(c, tr("The Voyage"), status, [])

    def _port(self, leg: Leg) -> StoryCard:
        winners = [self._voyage.seats[seat] for seat in leg.winners]
        who = listed(seat.name for seat in winners)
        text = say_n("**{who}** won.", "**{who}** won.", len(winners), who=who)
        return StoryCard(
            str(CATALOGUE[leg.game].title),
            text if winners else tr("Nobody won."),
            f"chart/island-{leg.game}",
            winners[0].colour if len(winners) == 1 else None,
        )
