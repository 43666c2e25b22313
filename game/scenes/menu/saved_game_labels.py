"""What the menu and the list of games say of a saved game."""

from game.catalogue import CATALOGUE
from game.profile.listing import SavedGame
from game.text import joined, listed, tr


def title_of(saved: SavedGame) -> str:
    if saved.title or saved.game not in CATALOGUE:
        return saved.title or saved.path.name
    return str(CATALOGUE[saved.game].title)


def progress_of(saved: SavedGame) -> str:
    summary, names = saved.summary, dict(enumerate(seat.name for seat in saved.seats))
    if summary is None:
        return ""
    if summary.over:
        winners = [names[seat] for seat in summary.winners if seat in names]
        return tr("Won by {winners}", winners=listed(winners)) if winners else tr("Nobody won")
    turn = tr("{who} to play", who=names[summary.actor]) if summary.actor in names else ""
    return str(
        joined([saved.progress_label, turn, tr("Practice") if saved.practice else ""], " · ")
    )
