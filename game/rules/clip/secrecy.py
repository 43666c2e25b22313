"""The one place that decides what a viewer may know."""

from collections.abc import Sequence

from game.rules.clip.phases import Phase
from game.rules.clip.position import Position
from game.rules.clip.seats import left_of
from game.rules.clip.view import Cards, ClipView
from game.rules.core import Viewer, is_privy


def view_of(state: Position, viewer: Viewer, legal: tuple[str, ...]) -> ClipView:
    piles, passes = state.piles, _known_passes(state, viewer)
    hands, hidden_ideas = _mask(state.hands, viewer, known=())
    secrets, hidden_secrets = _mask(state.secrets, viewer, known=passes)
    if state.phase is Phase.PASS:
        hidden_secrets += [card for card in state.passes if card and card not in passes]
    return ClipView(
        seat=viewer,
        actor=state.actor,
        legal=legal,
        rules=state.rules,
        state_type=type(state),
        phase=state.phase,
        dealer=state.dealer,
        turn=state.turn,
        video=state.video,
        videos=state.videos,
        hands=hands,
        secrets=secrets,
        passes=passes,
        spent=state.spent,
        ruled_out=tuple(state.ruled_out),
        used=state.used,
        waiting=state.waiting,
        discards=piles.discards,
        reshuffled=piles.reshuffled,
        ideas_left=len(piles.ideas),
        secrets_left=len(piles.secrets),
        guess_whats=tuple(piles.guess_whats),
        unseen_ideas=tuple(sorted(piles.ideas + hidden_ideas)),
        unseen_secrets=tuple(sorted(piles.secrets + hidden_secrets)),
        gains=tuple(state.gains),
        banks=tuple(state.banks),
        ending=state.ending,
        dead=state.dead,
        vows=state.vows,
        winners=tuple(state.winners()),
    )


def _known_passes(state: Position, viewer: Viewer) -> Cards:
    """A giver knows a pass at once, and its receiver when it arrives."""
    has_arrived = state.phase is not Phase.PASS
    return tuple(
        card
        if is_privy(viewer, giver) or (has_arrived and viewer == left_of(giver, state.players))
        else None
        for giver, card in enumerate(state.passes)
    )


def _mask(
    holdings: Sequence[tuple[str, ...]], viewer: Viewer, known: Cards
) -> tuple[tuple[Cards, ...], list[str]]:
    """Each seat's cards as the viewer sees them, and the cards that this hides."""
    shown: list[Cards] = []
    hidden: list[str] = []
    for seat, cards in enumerate(holdings):
        if is_privy(viewer, seat):
            shown.append(cards)
        else:
            shown.append(tuple(card if card in known else None for card in cards))
            hidden += [card for card in cards if card not in known]
    return tuple(shown), hidden
