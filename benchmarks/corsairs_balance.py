"""The balance of Quarreling Corsairs when Hard plays every seat."""

from collections import Counter
from dataclasses import dataclass
from statistics import mean, quantiles
from typing import Final, NamedTuple

from benchmarks.running import survey
from game.match.contest import LevelPlayer, WinShare, play_game, win_share
from game.rules.core import Event, win_shares
from game.rules.corsairs import GAME, events
from game.rules.corsairs.atoll import ISLANDS
from game.rules.corsairs.pieces import GOODS
from game.rules.corsairs.state import Corsairs

BIG_ISLANDS: Final = ISLANDS["D"] + ISLANDS["H"]
OPENING_ROUNDS: Final = 5


class Record(NamedTuple):
    """One game."""

    rounds: int
    shares: list[float]
    actions: Counter[str]
    gold: Counter[str]
    facts: dict[str, float]


@dataclass(frozen=True, slots=True)
class Balance:
    players: int
    games: int
    rounds: float
    usual_rounds: tuple[float, float]
    """The 10th and 90th percentiles."""
    seats: list[WinShare]
    actions: dict[str, float]
    """Each kind's part of all actions."""
    gold: dict[str, float]
    """Each source's part of all scores."""
    facts: dict[str, float]
    """Means over the games."""

    def __str__(self) -> str:
        low, high = self.usual_rounds
        return "\n  ".join(
            [
                f"{self.players} players, {self.games} games: "
                f"{self.rounds:.1f} rounds ({low:.0f} to {high:.0f})",
                "wins by seat: " + ", ".join(map(str, self.seats)),
                "actions: " + ", ".join(f"{name} {x:.1%}" for name, x in self.actions.items()),
                "gold: " + ", ".join(f"{name} {x:.1%}" for name, x in self.gold.items()),
                *(f"{name}: {value:.3f}" for name, value in self.facts.items()),
            ]
        )


def record(players: int, seed: int) -> Record:
    state = Corsairs(players)
    moves = play_game(Corsairs(players), [LevelPlayer("hard")] * players, seed)
    happened = [(state.round, event) for move in moves for event in state.play(move)]
    actions, gold = Counter[str](), Counter[str]()
    for _, event in happened:
        actions.update(_actions(event))
        gold.update(_gold(event))
    return Record(state.round, win_shares(state), actions, gold, _facts(state, happened))


def _actions(event: Event) -> dict[str, int]:
    match event:
        case events.Sold():
            return {"sell" if event.sale.item in GOODS else "sell a piece": 1}
        case events.Fought():
            return {"raid" if event.attack.victim is None else "rob": 1}
        case events.Rested():
            return {"unused": event.actions_unused}
    verbs = {events.Sailed: "sail", events.Walked: "walk", events.Dug: "dig", events.Drank: "rum"}
    return {verb: 1 for kind, verb in verbs.items() if isinstance(event, kind)}


def _gold(event: Event) -> dict[str, int]:
    match event:
        case events.Sold():
            return {"sales": event.sale.gold}
        case events.Plundered():
            return {"galleons": event.gold}
        case events.Repaired():
            return {"galleons": -event.gold}
        case events.Finished():
            _, goods, pieces = map(sum, zip(*event.scores, strict=True))
            return {"pieces": pieces, "unsold": goods}
    return {}


def _facts(state: Corsairs, happened: list[tuple[int, Event]]) -> dict[str, float]:
    """`happened` is every event of a finished game, each with its round."""
    digs = [event for _, event in happened if isinstance(event, events.Dug)]
    fights = [(round_, event) for round_, event in happened if isinstance(event, events.Fought)]
    robberies = [round_ for round_, fight in fights if fight.attack.victim is not None]
    is_capped = bool(state.view(None).buried_pieces)
    runner_up, winner = sorted(state.scores())[-2:]
    return {
        "ended by the round limit": is_capped,
        "ended at the X": not is_capped and state.cross is not None,
        "won by the last digger": not is_capped and digs[-1].seat in state.winners(),
        "winning score": winner,
        "winning margin": winner - runner_up,
        "digs on the big islands": mean(dig.spot in BIG_ISLANDS for dig in digs),
        "robberies": len(robberies),
        "no robbery": not robberies,
        "no robbery in the opening": all(round_ > OPENING_ROUNDS for round_ in robberies),
        "attacks with one die": sum(fight.attack.dice == 1 for _, fight in fights),
        "attacks": len(fights),
        "chests left": sum(state.chests),
    }


def balance(records: list[Record]) -> Balance:
    rounds, shares, actions, gold, facts = zip(*records, strict=True)
    low, *_, high = quantiles(rounds, n=10)
    return Balance(
        players=len(shares[0]),
        games=len(records),
        rounds=mean(rounds),
        usual_rounds=(low, high),
        seats=[win_share(seat) for seat in zip(*shares, strict=True)],
        actions=_parts(actions),
        gold=_parts(gold),
        facts={name: mean(float(game[name]) for game in facts) for name in facts[0]},
    )


def _parts(counts: tuple[Counter[str], ...]) -> dict[str, float]:
    totals = Counter[str]()
    for count in counts:
        totals.update(count)
    return {name: amount / totals.total() for name, amount in totals.most_common()}


def main() -> None:
    survey(__doc__, GAME.players, record, balance, games=150)


if __name__ == "__main__":
    main()
