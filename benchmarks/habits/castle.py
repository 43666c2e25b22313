"""The Last Castle: what a rogue takes and throws away, and where they put the chapel."""

from benchmarks.playtests import PlayedGame, Share
from game.rules.castle.moves import Discard, Take, parse_move
from game.rules.castle.pieces import LEVEL, TOP_LEVEL

_TAKE = str(Take())


def habits(played: PlayedGame, seat: int) -> dict[str, Share]:
    """The first three are shares of the turns on which such a card could be taken."""
    passed, hoarded, showy, gifts = [], [], [], []
    for before, move, _ in played.history:
        if before.actor != seat:
            continue
        view, takes = before.view(seat), move == _TAKE
        if isinstance(play := parse_move(move), Discard):
            gifts.append(view.obstacle((seat + 1) % view.players, play.card) is None)
        if _TAKE not in view.legal:
            continue
        card = view.discards[-1]
        if card not in LEVEL or card in view.hands[seat]:
            continue
        if view.obstacle(seat, card) is None:
            passed.append(not takes)
        elif not view.is_useless(seat, card):
            (showy if LEVEL[card] == TOP_LEVEL else hoarded).append(takes)
    chapel = played.end.chapel
    has_capped = chapel is not None and chapel.seat == seat and chapel.level < TOP_LEVEL
    return {
        "passes up a discard that fits": _share(passed),
        "takes a lower card for later": _share(hoarded),
        "takes a tower card for later": _share(showy),
        "discards that the next player can build": _share(gifts),
        "takes a discard in return for one": _share(_repayments(played, seat)),
        "games capped below the towers": Share(has_capped, 1),
    }


def _repayments(played: PlayedGame, seat: int) -> list[bool]:
    """Whether the seat took, on each turn from a rival taking its discard until it took one too."""
    repayments, is_owed, has_discarded = [], False, False
    for before, move, _ in played.history:
        if before.actor != seat:
            is_owed |= has_discarded and move == _TAKE
        elif is_owed and _TAKE in before.moves():
            repayments.append(move == _TAKE)
            is_owed = move != _TAKE
        has_discarded = before.actor == seat and isinstance(parse_move(move), Discard)
    return repayments


def _share(flags: list[bool]) -> Share:
    return Share(sum(flags), len(flags))
