"""How One Clip Wonder's cards play among Normal players. Exits with 1 if a figure is off."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Final, NamedTuple

from benchmarks.running import survey
from game.match.contest import LevelPlayer, play_game
from game.rules.clip import GAME
from game.rules.clip.pieces import GameEnd, Phase
from game.rules.clip.state import Clip
from game.rules.core import win_shares

HANDS: Final = (3, 6)
PLAYABLE: Final = (0.75, 0.92)
FATAL: Final = (0.10, 0.25)
SEAT_EDGE: Final = (0.0, 0.04)


class Record(NamedTuple):
    hands: int
    turns: int
    playable_turns: int
    """Those on which an idea linked straight after the draw, without a `wild`."""
    ending: GameEnd | None
    shares: list[float]


@dataclass(frozen=True, slots=True)
class Balance:
    players: int
    games: int
    hands: float
    usual_length: float
    """The share of games whose number of hands is within `HANDS`."""
    playable: float
    fatal: float
    empty_decks: float
    seats: list[float]

    def misses(self) -> list[str]:
        edge = max(abs(share - 1 / self.players) for share in self.seats)
        figures = {
            "hands": (self.hands, HANDS),
            "playable": (self.playable, PLAYABLE),
            "fatal": (self.fatal, FATAL),
            "seats": (edge, SEAT_EDGE),
        }
        return [name for name, (value, (low, high)) in figures.items() if not low <= value <= high]

    def __str__(self) -> str:
        return (
            f"{self.players} players: {self.hands:.2f} hands ({self.usual_length:.1%} of games "
            f"last {HANDS[0]} to {HANDS[1]}), {self.playable:.1%} of turns playable, "
            f"{self.fatal:.1%} fatal, {self.empty_decks:.1%} out of cards, seats win "
            f"{min(self.seats):.1%} to {max(self.seats):.1%}; "
            f"off target: {', '.join(self.misses()) or 'nothing'}"
        )


def record(players: int, seed: int) -> Record:
    state, playable = Clip(players), []
    for move in play_game(Clip(players), [LevelPlayer("normal")] * players, seed):
        is_draw = state.phase is Phase.DRAW
        state.apply(move)
        if is_draw:
            playable.append(any(map(state.video.links, state.hands[state.turn])))
    return Record(len(state.videos), len(playable), sum(playable), state.ending, win_shares(state))


def balance(records: Sequence[Record]) -> Balance:
    hands, turns, playable_turns, endings, shares = zip(*records, strict=True)
    games, endings = len(records), Counter(endings)
    return Balance(
        players=len(shares[0]),
        games=games,
        hands=mean(hands),
        usual_length=sum(HANDS[0] <= count <= HANDS[1] for count in hands) / games,
        playable=sum(playable_turns) / sum(turns),
        fatal=endings[GameEnd.DEATH] / games,
        empty_decks=endings[GameEnd.EMPTY_DECKS] / games,
        seats=[mean(seat) for seat in zip(*shares, strict=True)],
    )


def main() -> None:
    results = survey(__doc__, GAME.players, record, balance, games=2_000)
    sys.exit(any(result.misses() for result in results))


if __name__ == "__main__":
    main()
