"""The voyage under way, kept among the player's files."""

from functools import partial

from game.match.match import Match
from game.modes.voyage import Leg, Voyage, VoyageFile
from game.profile.profile import Profile
from game.profile.results import Champion, VoyageResult


class VoyageStore:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._file = VoyageFile(profile.folders.data / "voyage.json")
        profile.result_listeners.append(self.voyage_of)

    def load(self) -> Voyage | None:
        voyage = self._file.load()
        self._profile.notify_once(self._file.notice)
        if voyage:
            voyage.follow_players(self._profile.players())
        return voyage

    def save(self, voyage: Voyage) -> None:
        self._profile.pending_writes.write(self._file, partial(self._file.save, voyage))
        if voyage.champions() and any(seat.is_person for seat in voyage.seats):
            self._record_champions(voyage)

    def saved_game_of(self, leg: Leg) -> str:
        """The id of the leg's save; empty if it has none."""
        # Looking for a copy reads every save, so only a leg that has been begun is looked for.
        if leg.begun or self._profile.library.has(leg.id):
            return self._profile.find_match(leg.id)
        return ""

    def note_begun(self, identity: str) -> bool:
        """Remember that this game has been played. True if it is the leg under way."""
        voyage = self.load()
        if voyage is None or (leg := voyage.next_leg) is None or leg.id != identity:
            return False
        if not leg.begun:
            leg.begun = True
            self.save(voyage)
        return True

    def voyage_of(self, match: Match) -> Voyage | None:
        """The voyage that a game is a leg of, with the game's points entered if it is over."""
        voyage = self.load()
        if voyage is None or not voyage.leg_of(match):
            return None
        if voyage.score(match):
            self.save(voyage)
        return voyage

    def _record_champions(self, voyage: Voyage) -> None:
        profile, seats = self._profile, [voyage.seats[seat] for seat in voyage.champions()]
        champions = tuple(Champion(seat.saved_name, seat.player) for seat in seats)
        result = VoyageResult(voyage.legs[0].id, profile.today(), champions, max(voyage.totals()))
        profile.pending_writes.write(result, partial(profile.statistics.add_voyage, result))
