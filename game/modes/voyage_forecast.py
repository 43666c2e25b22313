"""What lies ahead on a voyage: how long it will take, and who has a game to learn."""

from collections.abc import Iterable, Sequence

from game.catalogue import CATALOGUE
from game.match.record import Seat
from game.profile.career import Career
from game.profile.profile import Profile
from game.text import tr


def likely_minutes(games: Iterable[str]) -> int:
    """From the middle of the time on each game's box, to the nearest five minutes."""
    minutes = sum(sum(CATALOGUE[game].duration) / 2 for game in games)
    return 5 * int(minutes / 5 + 0.5)


def likely_length(games: Iterable[str]) -> str:
    hours, minutes = divmod(likely_minutes(games), 60)
    if not hours:
        return tr("{minutes} min", minutes=minutes)
    if not minutes:
        return tr("{hours} h", hours=hours)
    return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)


def newcomers(seats: Sequence[Seat], game: str, profile: Profile) -> list[str]:
    """The people of whom the statistics have no game of this kind."""
    players = profile.players()
    results = profile.results_of(players)
    people = [seat.name for seat in seats if seat.is_person]
    return [name for name in people if not Career(results, players.current_name(name), game).games]
