"""What the statistics' pages share: the players, their results, and who is being looked at."""

from game.ai.core import LEVELS
from game.ai.rogues import ROGUES
from game.match.record import HUMAN, Seat
from game.profile.players import KnownPlayer
from game.profile.players_file import Change
from game.profile.profile import Profile


class Records:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.players = profile.players()
        self.results = profile.results_of(self.players)
        self.voyages = profile.statistics.voyages()
        seats = (seat for result in self.results for seat in result.seats)
        self._rogue_ids = {seat.name: seat.rogue for seat in seats if seat.rogue in ROGUES}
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

    def person(self, name: str) -> Seat:
        player = self.players.find(name)
        return player.seat if player else Seat(name, HUMAN, 0)

    def computer(self, name: str) -> Seat:
        """From the name in the statistics. A rogue gets a face, and a name in this language."""
        return Seat(name, LEVELS[0], 1, rogue=self._rogue_ids.get(name))
