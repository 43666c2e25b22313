"""Guided lessons: a prepared game, and what is said along the way."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from game.match.match import Match
from game.profile.record_files import read_record
from game.text import Message, Rich, tr, translate


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    """One idea. Words between `**` are stressed."""
    spotlight: tuple[str, ...] = ()
    """The controls meant, by their ids; `*` stands for anything."""
    moves: tuple[str, ...] = ()
    """What the learner has to play. With none, they only read."""
    wrong: str = ""
    """What they are told if they play something else."""
    button: str | None = None
    """The id of the gold button while none plays `moves` at once. By default, the table's own."""
    is_preselected: bool = False
    """The table begins with `moves` selected, as after a hint."""

    @property
    def note(self) -> Rich:
        return Message(self.say).say()

    @property
    def correction(self) -> str:
        return translate(self.wrong) or tr("Not quite. Try what the note says.")


class _Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    start: int
    """How many moves of the prepared game are played before the lesson begins."""
    step: tuple[Step, ...]


class Lesson:
    """Holds the learner to the prepared game until the steps run out."""

    def __init__(self, folder: Path, game_id: str) -> None:
        script = msgspec.toml.decode((folder / f"{game_id}.toml").read_bytes(), type=_Script)
        record = read_record(folder / f"{game_id}.rogue")
        self._prepared, record.moves = record.moves, record.moves[: script.start]
        record.practice = True
        record.seats[0] = replace(record.seats[0], saved_name=tr("Rookie"))
        self.match = Match(record)
        self._forget_steps()
        self.steps = script.step
        self.number = 0
        self._verdicts: dict[tuple[int, tuple[str, ...]], bool] = {}

    @property
    def step(self) -> Step | None:
        return self.steps[self.number] if self.number < len(self.steps) else None

    def read_on(self) -> None:
        self.number += 1

    def is_taught(self, moves: Sequence[str]) -> bool:
        """Whether `moves` come to what the step asks."""
        key = self.number, tuple(moves)
        if key not in self._verdicts:
            taught = self.step.moves if self.step else ()
            self._verdicts[key] = bool(taught) and self._lead_to_same_view(moves, taught)
        return self._verdicts[key]

    def attempt(self, moves: list[str]) -> bool:
        """Play the step and the prepared replies, if `moves` are what is taught."""
        match, step = self.match, self.step
        if step is None or not self.is_taught(moves):
            return False
        match.follow(step.moves)
        for move in self._prepared[len(match.history) :]:
            if match.actor in match.people:
                break
            match.follow([move])
        self._forget_steps()
        self.number += 1
        return True

    def _forget_steps(self) -> None:
        """Prepared moves are nobody's steps: undo and the coach both leave them alone."""
        self.match.record.steps.clear()

    def _lead_to_same_view(self, *attempts: Sequence[str]) -> bool:
        views = []
        for moves in attempts:
            state = self.match.state_at(len(self.match.history))
            for move in moves:
                state.play(move)
            views.append(state.view(self.match.actor))
        return views[0] == views[1]
