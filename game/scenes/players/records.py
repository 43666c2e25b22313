"""What the statistics' pages share: the players, their results, and who is being looked at."""

from game.match.record import Seat
from game.profile.players import KnownPlayer
from game.profile.players_file import Change
from game.profile.profile import Profile


class Records:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.players = profile.players()
        self.results = profile.results_of(self.players)
        self.voyages = profile.statistics.voyages()
        latest = (own.name for result in reversed(self.results) for own in result.people)
        self.chosen_name = next(latest, "")

    @property
    def chosen(self) -> KnownPlayer | None:
        """None only while there are no players."""
        return self.players.find(self.chosen_name) or next(iter(self.players), None)

    def choose(self, player: KnownPlayer) -> None:
        self.chosen_name = player.name

    def change(self, change: Change) -> None:
        self.players = self._profile.change_players(change)
        self.results = self._profile.results_of(self.players)

    def seat_of(self, name: str) -> Seat | None:
        player = self.players.find(name)
        return player.seat if player else None
