"""The voyage under way, kept among the player's files."""

from functools import partial

from game.match.match import Match
from game.modes.voyage import Voyage, VoyageFile
from game.profile.profile import Profile


class VoyageStore:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._file = VoyageFile(profile.folders.data / "voyage.json")

    def load(self) -> Voyage | None:
        voyage = self._file.load()
        self._profile.notify_once(self._file.notice)
        return voyage

    def save(self, voyage: Voyage) -> None:
        self._profile.pending_writes.write(self._file, partial(self._file.save, voyage))

    def voyage_of(self, match: Match) -> Voyage | None:
        """The voyage that a finished game is a leg of, with the game's points entered."""
        voyage = self.load()
        if voyage is None or not voyage.leg_of(match):
            return None
        if voyage.score(match):
            self.save(voyage)
        return voyage
