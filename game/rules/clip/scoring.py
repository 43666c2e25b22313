"""Banking a hand, and deciding the game."""

from itertools import chain

from game.rules.clip import events
from game.rules.clip.cards import Power
from game.rules.clip.phases import GameEnd
from game.rules.clip.position import Position
from game.rules.clip.seats import ranking, turn_order
from game.rules.clip.video import Tally
from game.rules.core import Log


def bank_hand(state: Position, log: Log) -> None:
    """Reveal hams and fans, bank everybody's hits and take the cards back."""
    video = state.video
    for seat in turn_order(state.dealer, state.players):
        if seat == video.star:
            state.trigger(seat, (Power.HAM,), events.Cause(), log)
        _reveal_fans(state, seat, log)
    old_banks = state.banks
    state.banks = [
        bank + state.gains[seat] + video.hits_of(seat) for seat, bank in enumerate(old_banks)
    ]
    if log is not None:
        tallies = video.tallies()
        earnings = tuple(
            _earnings(state, tallies, seat, bank) for seat, bank in enumerate(old_banks)
        )
        log.append(events.Scored(len(state.videos) + 1, video, earnings, state.videos))
    state.videos += (video,)
    state.piles.take_back(chain(*state.hands), chain(*state.secrets))
    state.clear_seats()


def game_end(state: Position) -> GameEnd | None:
    """Why no hand follows the one just banked."""
    if state.dead:
        return GameEnd.DEATH
    if max(state.banks) >= state.rules.hits_to_win:
        return GameEnd.TARGET
    return None if state.piles.can_deal(state.players) else GameEnd.EMPTY_DECKS


def vowing(state: Position) -> tuple[int, ...]:
    """Who must choose between silence and speaking, in order."""
    order = ranking(state.banks, state.video.star)
    if len(state.dead) == state.players:
        return order
    return order[:1] if order[0] in state.dead else ()


def winners(state: Position) -> list[int]:
    first, runner_up, *_ = ranking(state.banks, state.video.star)
    silent = [seat for seat, vow in zip(vowing(state), state.vows, strict=True) if vow]
    has_forfeited = state.vows == (False,)
    return sorted(silent) or [runner_up if has_forfeited else first]


def _reveal_fans(state: Position, seat: int, log: Log) -> None:
    decks = state.rules.decks
    for card in state.secrets[seat]:
        if decks.secrets[card].power is not Power.FAN:
            continue
        owned = (shot.idea for shot in state.video.shots if shot.owner == seat)
        ideas = tuple(idea for idea in owned if decks.secrets[card].tag in decks.ideas[idea].tags)
        if ideas:
            hits = state.spend(seat, card, times=len(ideas))
            if log is not None:
                log.append(events.Triggered(seat, card, Power.FAN, hits, events.Cause(ideas)))


def _earnings(
    state: Position, tallies: tuple[Tally, ...], seat: int, old_bank: int
) -> events.Earnings:
    secrets = tuple(spent for spent in state.spent if spent.seat == seat)
    return events.Earnings(
        ideas=tuple(tally for tally in tallies if tally.owner == seat),
        secrets=secrets,
        bonuses=state.gains[seat] - sum(spent.hits for spent in secrets),
        old_bank=old_bank,
        bank=state.banks[seat],
    )
