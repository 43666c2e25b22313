"""The reason that a hint gives for a step."""

from collections.abc import Sequence
from typing import Final

from game.rules.clip.cards import ByTheWay, Power
from game.rules.clip.moves import Move, Verb, parse_move
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.clip import wording
from game.tables.clip.odds import next_flip
from game.tables.clip.wording import name_of, short_hits
from game.text import Message, Text, joined, listed, percent, say, tr, tr_n

_WORTH_A_WARNING: Final = 0.15
"""The smallest chance of a wipeout that is given as a reason."""

_POWERS: Final = {
    Power.FAN: Message("It pays {hits} per {tag} idea you own."),
    Power.KNACK: Message("It pays {hits} when you link by {use}."),
    Power.STUMPER: Message("It pays {hits} if your idea stumps a rival."),
    Power.HAM: Message("It pays {hits} if you end as the star."),
    Power.MEDIC: Message("It pays {hits} at any wipeout or death."),
    Power.SHIELD: Message("It pays {hits} if you star with no bonus."),
    Power.WILD: Message("It lets you play an idea that does not link."),
    Power.BOOST: Message("It doubles an idea of your choice."),
    Power.ENCORE: Message("It gives you an extra turn."),
    Power.AIM: Message("It lets you choose the star for one flip."),
    Power.SWAP: Message("It trades your latest idea for a rival’s."),
    Power.SPOILER: Message("It shows you the next Guess What."),
}


def reason(view: ClipView, moves: Sequence[str], names: Sequence[str]) -> Text:
    first, last = parse_move(moves[0]), parse_move(moves[-1])
    match first.verb:
        case Verb.PASS:
            return _for_pass(view, first.card)
        case Verb.PLAY:
            return _for_play(view, first.card)
        case Verb.DISCARD:
            return _for_discard(view, first.card)
        case Verb.REVEAL:
            return _for_reveal(view, first, last.card if last.verb is Verb.PLAY else "", names)
    return tr("A dead player wins only by keeping silent.")


def secrets_set_off(view: ClipView, idea: str) -> list[ByTheWay]:
    """The mover's knacks and fans that pay for this idea."""
    knacks = [view.decks.secrets[card] for card in view.preview(idea).knacks]
    tags = view.decks.ideas[idea].tags
    return knacks + [card for card in view.known_secrets(view.turn) if card.tag in tags]


def kept_by_passing(view: ClipView, passed: str) -> ByTheWay:
    [kept] = [card for card in view.known_secrets(view.turn) if card.id != passed]
    return kept


def what_it_does(card: ByTheWay) -> str:
    return _POWERS[card.power].tr(hits=short_hits(card.hits), **wording.tag_and_use(card))


def share_that_follows(view: ClipView, idea: str) -> float:
    """Of the unseen ideas, those that would link to this one."""
    after = view.video.after_play(view.turn, idea)
    following = sum(bool(after.links(other)) for other in view.unseen_ideas)
    return following / max(1, len(view.unseen_ideas))


def ideas_that_set_off(view: ClipView, card: ByTheWay) -> int:
    unseen = (view.decks.ideas[idea] for idea in view.unseen_ideas)
    return sum(card.tag in idea.tags or card.use in idea.top for idea in unseen)


def _for_pass(view: ClipView, passed: str) -> Text:
    kept = kept_by_passing(view, passed)
    rule = joined([say("You keep **{name}**.", name=name_of(kept)), what_it_does(kept)])
    if not (fitting := ideas_that_set_off(view, kept)):
        return rule
    fact = tr_n(
        "{count} idea in {total} can set it off.",
        "{count} ideas in {total} can set it off.",
        fitting,
        total=len(view.unseen_ideas),
    )
    return joined([rule, fact])


def _for_play(view: ClipView, idea: str) -> Text:
    preview, after = view.preview(idea), view.video.after_play(view.turn, idea)
    hits, playable = short_hits(preview.hits), view.playable()
    if paying := secrets_set_off(view, idea):
        return say(
            "It scores {hits}, and {cards} will add **{extra}**.",
            hits=hits,
            cards=listed(map(name_of, paying)),
            extra=short_hits(sum(card.hits for card in paying)),
        )
    if set(playable) == {idea}:
        return say("It is your **only idea that links**, and scores {hits}.", hits=hits)
    if after.star == view.turn:
        return _for_camera(view, after, hits)
    risk = max((_wipeout_risk(view, other) for other in playable), default=0)
    if risk >= _WORTH_A_WARNING:
        return say(
            "It scores {hits} off camera. Another play risks a **{chance}** chance of a wipeout.",
            hits=hits,
            chance=percent(risk),
        )
    if preview.hits == max(view.preview(other).hits for other in playable or [idea]):
        return say("No idea that you can play scores more than its **{hits}**.", hits=hits)
    return say(
        "It scores {hits} and saves a bigger idea. **{share}** of unseen ideas can follow it.",
        hits=hits,
        share=percent(share_that_follows(view, idea)),
    )


def _for_camera(view: ClipView, after: Video, hits: str) -> Text:
    chance, _ = _bonus_and_wipeout(view, after)
    if view.video.star == view.turn:
        return say(
            "It scores {hits} and keeps the camera, with a **{chance}** chance of a bonus.",
            hits=hits,
            chance=chance,
        )
    return say(
        "It scores {hits} and takes the camera, with a **{chance}** chance of a bonus.",
        hits=hits,
        chance=chance,
    )


def _for_discard(view: ClipView, idea: str) -> Text:
    if not (playable := view.playable()):
        uses = wording.any_use(view.video.loose_end)
        stuck = say("None of your ideas links by **{uses}**.", uses=uses)
        return joined([stuck, _why_weakest(view, idea)])
    if risk := min(_wipeout_risk(view, other) for other in playable):
        return say(
            "Any play leaves you on camera with a wipeout risk of **{chance}** or more.",
            chance=percent(risk),
        )
    return say(
        "Your best play scores only **{hits}**, and a discard leaves the chain as it is.",
        hits=short_hits(max(view.preview(other).hits for other in playable)),
    )


def _why_weakest(view: ClipView, idea: str) -> str:
    worth = view.video.worth(idea)
    if worth == min(map(view.video.worth, view.known_ideas(view.turn))):
        return tr("This one is your cheapest, at {hits}.", hits=short_hits(worth))
    return tr_n(
        "This one has only {count} top use to link by.",
        "This one has only {count} top uses to link by.",
        len(view.decks.ideas[idea].top),
    )


def _for_reveal(view: ClipView, reveal: Move, idea: str, names: Sequence[str]) -> Text:
    """`idea` is the one that the step goes on to play, if any."""
    video, secret = view.video, view.decks.secrets[reveal.card]
    name = name_of(view.decks.ideas[idea]) if idea else ""
    match secret.power, reveal.target:
        case Power.BOOST, _ if idea:
            hits = short_hits(video.worth(idea, boosted=True))
            return say("It doubles {name} to **{hits}**.", name=name, hits=hits)
        case Power.WILD, _ if idea and not video.links(idea):
            hits = short_hits(video.worth(idea))
            return say(
                "It lets you play {name} with no link, for **{hits}**.", name=name, hits=hits
            )
        case Power.AIM, int(target):
            return _for_aim(view, target, idea, names)
        case Power.SWAP, int(target):
            given, taken = (wording.latest_idea(video, seat) for seat in (view.turn, target))
            return say("You give {given} and take **{taken}**.", given=given, taken=taken)
        case Power.ENCORE, _:
            return say("Another turn is **another idea**, and the card is lost if the video ends.")
        case Power.SPOILER, _:
            return say(
                "It gains {hits}, and you choose your play **knowing the next flip**.",
                hits=short_hits(secret.hits),
            )
    return say(
        "It gains **{hits}** now, and nothing if the video ends first.",
        hits=short_hits(secret.hits),
    )


def _for_aim(view: ClipView, target: int, idea: str, names: Sequence[str]) -> Text:
    aimed = view.video._replace(star=target, aimed=True)
    good, bad = _bonus_and_wipeout(view, aimed.after_play(view.turn, idea) if idea else aimed)
    if target == view.turn:
        return say(
            "With you on camera, the chance of a bonus is **{good}**, and of a wipeout **{bad}**.",
            good=good,
            bad=bad,
        )
    return say(
        "With {who} on camera, the chance of a bonus is **{good}**, and of a wipeout **{bad}**.",
        who=names[target],
        good=good,
        bad=bad,
    )


def _bonus_and_wipeout(view: ClipView, video: Video) -> tuple[str, str]:
    odds = next_flip(view, video)
    return percent(odds.chance(odds.bonus)), percent(odds.chance(odds.wipeout))


def _wipeout_risk(view: ClipView, idea: str) -> float:
    """The mover's own risk at the next flip after playing `idea`."""
    after = view.video.after_play(view.turn, idea)
    if after.star != view.turn:
        return 0
    odds = next_flip(view, after)
    return odds.chance(odds.wipeout)
