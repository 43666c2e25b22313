"""What the menu and the list of games say of a saved game."""

from game.catalogue import CATALOGUE
from game.profile.listing import SavedGame
from game.rules.core import CHANCE
from game.text import joined, listed, tr


def title_of(saved: SavedGame) -> str:
    if saved.title or saved.game not in CATALOGUE:
        return saved.title or saved.path.name
    return saved.challenge.label if saved.challenge else str(CATALOGUE[saved.game].title)


def progress_of(saved: SavedGame) -> str:
    summary, names = saved.summary, [seat.name for seat in saved.seats]
    if summary is None:
        return ""
    if summary.over:
        winners = listed(names[seat] for seat in summary.winners)
        parts = [tr("Won by {winners}", winners=winners) if winners else tr("Nobody won")]
    else:
        parts = [saved.progress_label]
        if summary.actor is not None and summary.actor not in (CHANCE, *saved.conceded):
            parts.append(tr("{who} to play", who=names[summary.actor]))
    if saved.conceded:
        who = listed(names[seat] for seat in saved.conceded)
        parts.append(tr("Conceded by {who}", who=who))
    if saved.practice or saved.is_marked:
        parts.append(tr("Practice") if saved.practice else tr("Rival taken over"))
    return str(joined(parts, " · "))
