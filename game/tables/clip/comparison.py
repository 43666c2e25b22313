"""The coach's objection to a step: it and the better one, on the point where they differ."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.clip.cards import Power
from game.rules.clip.moves import Move, Verb, parse_move
from game.rules.clip.view import ClipView
from game.tables.clip import advice
from game.tables.clip.odds import next_flip
from game.tables.clip.wording import name_of, short_hits
from game.text import Text, joined, percent, say, tr

_TELLING_CHANCE: Final = 0.05
"""Odds that differ by less than this are not given as a reason."""
_LIKELY_ENDING: Final = 0.2
_HITS_A_FLIP: Final = 100_000
"""About what a bonus or a wipeout is worth, to put odds and hits in one order."""


class _Prospects(NamedTuple):
    """The mover's, after a play. Off camera, neither a bonus nor a wipeout can come."""

    hits: int
    bonus: float
    wipeout: float


def objection(
    view: ClipView, made: Sequence[str], better: Sequence[str], names: Sequence[str]
) -> Text:
    own, best = parse_move(made[0]), parse_move(better[0])
    why = advice.reason(view, better, names)
    if own.verb is Verb.REVEAL and all(parse_move(move).card != own.card for move in better):
        return _against_revealing(view, own, advice.reason(view, made, names))
    match own.verb, best.verb:
        case Verb.PASS, Verb.PASS:
            return _against_pass(view, own.card, best.card)
        case Verb.PLAY, Verb.PLAY:
            return _against_play(view, own.card, best.card)
        case Verb.PLAY | Verb.DISCARD, Verb.REVEAL:
            return joined([why, _against_waiting(view, own)])
        case Verb.DISCARD, Verb.PLAY:
            return joined([why, tr("A discard scores nothing.")])
    return why


def _against_revealing(view: ClipView, reveal: Move, gain: Text) -> Text:
    name, odds = name_of(card := view.decks.secrets[reveal.card]), next_flip(view)
    if card.power is Power.AIM or odds.ending == odds.cards:
        return joined([say("**{name}** did too little here.", name=name), gain])
    return say(
        "**{name}** could wait for a better moment: the video outlasts the next flip"
        " **{chance}** of the time.",
        name=name,
        chance=percent(1 - odds.chance(odds.ending)),
    )


def _against_pass(view: ClipView, own: str, passed: str) -> Text:
    kept, own_kept = (advice.kept_by_passing(view, card) for card in (passed, own))
    new, old = (advice.ideas_that_set_off(view, card) for card in (kept, own_kept))
    if new > old > 0:
        return say(
            "Keep **{name}**: {new} of the unseen ideas can set it off, against {old} for {other}.",
            name=name_of(kept),
            other=name_of(own_kept),
            new=percent(new / len(view.unseen_ideas)),
            old=percent(old / len(view.unseen_ideas)),
        )
    return joined(
        [
            say("Keep **{name}**.", name=name_of(kept)),
            advice.what_it_does(kept),
            tr("You kept {name}.", name=name_of(own_kept)),
            advice.what_it_does(own_kept),
        ]
    )


def _against_waiting(view: ClipView, own: Move) -> Text:
    odds = next_flip(view)
    if odds.chance(odds.ending) < _LIKELY_ENDING:
        hits = _prospects(view, own.card).hits if own.verb is Verb.PLAY else 0
        return tr("Without it, you scored {hits}.", hits=short_hits(hits))
    return say(
        "Kept back, the card is lost if the next flip ends the video: a **{chance}** chance.",
        chance=percent(odds.chance(odds.ending)),
    )


def _against_play(view: ClipView, own: str, idea: str) -> Text:
    old, new = _prospects(view, own), _prospects(view, idea)
    hits = {"new": short_hits(new.hits), "old": short_hits(old.hits)}
    gains = {
        say("It scores **{new}, not {old}**.", **hits): (new.hits - old.hits) / _HITS_A_FLIP,
        say(
            "Your chance of a bonus is **{new}, not {old}**.",
            new=percent(new.bonus),
            old=percent(old.bonus),
        ): new.bonus - old.bonus,
        say(
            "Your risk of a wipeout is **{new}, not {old}**.",
            new=percent(new.wipeout),
            old=percent(old.wipeout),
        ): old.wipeout - new.wipeout,
    }
    telling = [text for text, gain in gains.items() if gain >= _TELLING_CHANCE]
    if not telling:
        return _for_what_follows(view, own, idea)
    telling.sort(key=lambda text: -gains[text])
    price = tr("That is worth scoring {new} instead of {old}.", **hits)
    return joined([*telling[:2], price if new.hits < old.hits else ""])


def _for_what_follows(view: ClipView, own: str, idea: str) -> Text:
    """Of two plays that do as well now, one leaves a harder link or a better hand."""
    old, new = (advice.share_that_follows(view, each) for each in (own, idea))
    if old - new >= _TELLING_CHANCE:
        return say(
            "It is harder to follow: **{new} of unseen ideas link to it, not {old}**.",
            new=percent(new),
            old=percent(old),
        )
    return say(
        "It does no better now, but **keeps {name}** for a later turn.",
        name=name_of(view.decks.ideas[own]),
    )


def _prospects(view: ClipView, idea: str) -> _Prospects:
    hits = view.preview(idea).hits + sum(card.hits for card in advice.secrets_set_off(view, idea))
    after = view.video.after_play(view.turn, idea)
    if after.star != view.turn:
        return _Prospects(hits, 0, 0)
    odds = next_flip(view, after)
    return _Prospects(hits, odds.chance(odds.bonus), odds.chance(odds.wipeout))
