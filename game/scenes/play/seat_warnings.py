"""What a change of seats would cost, said before it is made."""

from collections.abc import Sequence

from game.match.counting import is_weaker
from game.match.record import HUMAN, DailyChallenge, Record, VoyageLeg
from game.text import tr


def seat_warning(record: Record, players: Sequence[str]) -> str:
    """The gravest consequence of giving the seats to `players`; empty if there is none."""
    own = record.people_at_start
    if record.practice or not own:
        return ""
    conceded = {each.seat for each in record.concessions}
    rivals = {seat: player for seat, player in enumerate(players) if seat not in own}
    if record.was_taken_over or HUMAN in rivals.values():
        return _for_take_over(record)
    if any(players[seat] != HUMAN for seat in own if seat not in conceded):
        return _for_hand_over(record)
    if any(is_weaker(player, record.first_player(seat)) for seat, player in rivals.items()):
        return _for_lower_level(record)
    if any(player != record.first_player(seat) for seat, player in rivals.items()):
        return tr("A win counts against the weakest level that has moved in a seat.")
    return ""


def _for_take_over(record: Record) -> str:
    if record.was_taken_over:
        fact = tr("This game is marked, since a person took over a rival.")
    else:
        fact = tr("Taking over a rival marks this game for good, even if you make no move.")
    if isinstance(record.challenge, VoyageLeg):
        cost = tr("It earns no win, achievement or Voyage points. A loss still counts.")
    else:
        cost = tr("It earns no win or achievement. A loss still counts.")
    return f"{fact} {cost}"


def _for_hand_over(record: Record) -> str:
    if isinstance(record.challenge, VoyageLeg):
        return tr(
            "Once the computer has moved for you, you earn no win, achievement or Voyage points."
            " A loss still counts."
        )
    return tr(
        "Once the computer has moved for you, you earn no win or achievement. A loss still counts."
    )


def _for_lower_level(record: Record) -> str:
    match record.challenge:
        case DailyChallenge():
            return tr("Once a rival has moved at a lower level, this Daily cannot be won.")
        case VoyageLeg():
            return tr("Once a rival has moved at a lower level, this leg earns no Voyage points.")
    return tr("A win counts against the weakest level that has moved in a seat.")
