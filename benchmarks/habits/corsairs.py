"""What tells the rogues apart in Quarreling Corsairs."""

from typing import Final

from benchmarks.playtests import PlayedGame, Share
from game.ai.corsairs import standings
from game.rules.corsairs.components import ACTIONS
from game.rules.corsairs.events import Dug, Fought, Plundered, Sold

_EARLY_PIECES_LEFT: Final = 4
"""A sale is early while at least so many pieces are buried."""


def habits(played: PlayedGame, seat: int) -> dict[str, Share]:
    own = [
        (move.before, event)
        for move in played.history
        for event in move.events
        if isinstance(event, Dug | Fought | Plundered | Sold) and event.seat == seat
    ]
    attacks = [event.attack for _, event in own if isinstance(event, Fought)]
    sales = [
        (before.view(None), event.sale.tiles) for before, event in own if isinstance(event, Sold)
    ]
    early = sum(tiles for view, tiles in sales if len(view.buried_pieces) >= _EARLY_PIECES_LEFT)
    digs = [(before.view(None), event.spot) for before, event in own if isinstance(event, Dug)]
    snatched = sum(
        any(
            standings.distances(view, rival)[spot] < ACTIONS
            for rival in range(view.players)
            if rival != seat
        )
        for view, spot in digs
    )
    return {
        "attacks a game": Share(len(attacks), 1),
        "attacks at evens or worse": Share(sum(it.chance <= 0.5 for it in attacks), len(attacks)),
        "chests a game": Share(sum(isinstance(event, Plundered) for _, event in own), 1),
        "tiles sold early": Share(early, sum(tiles for _, tiles in sales)),
        "digs within a rival's reach": Share(snatched, len(digs)),
    }
