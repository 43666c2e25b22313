"""Playing a record's moves through the rules again."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.match.documents import quoted
from game.match.record import BadRecord, Record
from game.rules.core import CHANCE, Event, IllegalMove, IllegalSetup, State
from game.text import tr


@dataclass(frozen=True, slots=True)
class Entry:
    """A move that has been played."""

    move: str
    actor: int
    events: tuple[Event, ...]
    """With all their secrets: never for the screen."""


def replay(record: Record) -> tuple[State, list[Entry]]:
    """The position that the record's moves lead to, and how it came about."""
    try:
        state = record.first_state()
    except IllegalSetup as error:
        raise BadRecord(tr("The game cannot be set up: {cause}.", cause=error)) from None
    history = []
    for number, move in enumerate(record.moves, 1):
        try:
            history.append(play_entry(state, move))
        except IllegalMove:
            raise BadRecord(_refusal(state, str(number), quoted(move))) from None
    return state, history


def play_entry(state: State, move: str) -> Entry:
    actor = state.actor
    events = state.play(move)
    assert actor is not None
    return Entry(move, actor, tuple(events))


def repaired_steps(steps: Sequence[int], history: Sequence[Entry]) -> list[int]:
    """`steps` made to fit the moves. With none, each move of a seat is a step."""
    given = set(steps)
    return [
        index
        for index, entry in enumerate(history)
        if entry.actor != CHANCE
        and (not given or index in given or index == 0 or history[index - 1].actor != entry.actor)
    ]


def _refusal(state: State, number: str, move: str) -> str:
    if state.actor is None:
        return tr(
            "Its move {number}, {move}, is illegal after the end of the game.",
            number=number,
            move=move,
        )
    return tr("Its move {number}, {move}, is illegal at that point.", number=number, move=move)
