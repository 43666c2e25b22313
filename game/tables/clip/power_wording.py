"""The By the Ways' powers in words, in brief and in full."""

from typing import Final, NamedTuple

from game.rules.clip.cards import (
    OPTIONAL_POWERS,
    ByTheWay,
    Power,
)
from game.tables.clip.wording import name_of, short_hits, tag_and_use
from game.text import (
    Message,
    Text,
    cached_per_language,
    joined,
    tr,
)


class _PowerText(NamedTuple):
    brief: Message
    full: Message


_POWERS: Final = {
    Power.FAN: _PowerText(
        Message("**{hits}** per **{tag}** idea you own"),
        Message("Reveal at scoring if you own any {tag} ideas. Gain **{hits} hits** for each one."),
    ),
    Power.KNACK: _PowerText(
        Message("**{hits}** when you link by **{use}**"),
        Message("Reveal when you link an idea by **{use}**. Gain **{hits} hits**."),
    ),
    Power.STUMPER: _PowerText(
        Message("**{hits}** if your idea stumps a rival"),
        Message(
            "Reveal when another player discards while you own the last card of the chain."
            " Gain **{hits} hits**."
        ),
    ),
    Power.HAM: _PowerText(
        Message("**{hits}** if you end as the star"),
        Message("Reveal at scoring if you are the star. Gain **{hits} hits**."),
    ),
    Power.MEDIC: _PowerText(
        Message("**{hits}** at any wipeout or death"),
        Message(
            "Reveal when a Guess What brings a wipeout or a death. It saves nobody, but you gain"
            " **{hits} hits**."
        ),
    ),
    Power.SHIELD: _PowerText(
        Message("**{hits}** if you star with no bonus"),
        Message(
            "Reveal when you are the star and a Guess What brings no star bonus."
            " Gain **{hits} hits**, and keep your ideas in a wipeout."
        ),
    ),
    Power.WILD: _PowerText(
        Message("Play **any idea** this turn. +{hits}"),
        Message("Gain {hits} hits, and this turn you may **play any idea**."),
    ),
    Power.BOOST: _PowerText(
        Message("**Double** this turn’s idea. +{hits}"),
        Message("Gain {hits} hits, and the idea that you play this turn **scores double**."),
    ),
    Power.ENCORE: _PowerText(
        Message("Take **another turn**. +{hits}"),
        Message("Gain {hits} hits, and take **another turn** straight after this one."),
    ),
    Power.AIM: _PowerText(
        Message("**Aim the camera** at anyone. +{hits}"),
        Message(
            "Gain {hits} hits and choose any player: the **camera is stuck** on them until the next"
            " flip is over."
        ),
    ),
    Power.SWAP: _PowerText(
        Message("**Swap** latest ideas. +{hits}"),
        Message(
            "Gain {hits} hits, and **swap** the latest idea that you own for another player’s."
        ),
    ),
    Power.SPOILER: _PowerText(
        Message("**See** the next Guess What. +{hits}"),
        Message(
            "Gain {hits} hits, and **turn up the next Guess What** now. It waits for the next flip."
        ),
    ),
}


def power_in_brief(card: ByTheWay) -> Text:
    return _POWERS[card.power].brief.say(hits=short_hits(card.hits), **tag_and_use(card))


def power_in_full(card: ByTheWay) -> Text:
    timing = tr("You may reveal this on your turn.") if card.power in OPTIONAL_POWERS else ""
    return joined([timing, _POWERS[card.power].full.say(hits=card.hits, **tag_and_use(card))])


@cached_per_language
def secret_text(card: ByTheWay) -> str:
    return tr("{name}: {text}", name=name_of(card), text=power_in_full(card))
