"""The fact of a position that speaks for a step."""

from collections.abc import Sequence
from typing import Final

from game.rules.clip.cards import ByTheWay, Power
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.video import Video
from game.rules.clip.view import ClipView
from game.tables.clip import wording
from game.tables.clip.odds import next_flip
from game.tables.clip.wording import thousands
from game.text import Text, joined, listed, percent, say
from game.ui.words import counted

_WORTH_A_WARNING: Final = 0.15


def reason(view: ClipView, moves: Sequence[str], names: Sequence[str]) -> Text:
    verb, card, *target = [*moves[0].split(), ""]
    match verb:
        case "pass":
            return _for_pass(view, card)
        case "play":
            return _for_play(view, card)
        case "discard":
            return _for_discard(view, card)
        case "reveal":
            return _for_reveal(view, card, int(target[0] or view.turn), moves[-1], names)
    return "A dead player wins only by keeping silent."


def objection(
    view: ClipView, made: Sequence[str], better: Sequence[str], names: Sequence[str]
) -> Text:
    verb, card, *_ = [*made[0].split(), ""]
    if verb == "reveal" and not any(move.startswith(f"reveal {card}") for move in better):
        is_aim = BY_THE_WAYS[card].power is Power.AIM
        why = reason(view, made if is_aim else better, names)
        return joined([say("Keep **{name}** for later.", name=BY_THE_WAYS[card].name), why])
    ideas = [step[0].removeprefix("play ") for step in (better, made)]
    if all(idea in IDEAS for idea in ideas):
        return joined(_prospects(view, idea) for idea in ideas)
    return reason(view, better, names)


def _prospects(view: ClipView, idea: str) -> Text:
    after = view.video.after_play(view.turn, idea)
    odds, extra = next_flip(view, after), sum(card.hits for card in _set_off_by(view, idea))
    text = "{name}: **{hits}" + (" + {extra}**, " if extra else "**, ")
    text += "{good} bonus, {bad} wipeout." if after.star == view.turn else "off camera."
    return say(
        text,
        name=IDEAS[idea].name,
        hits=thousands(view.preview(idea).hits),
        extra=thousands(extra),
        good=percent(odds.chance(odds.bonus)),
        bad=percent(odds.chance(odds.wipeout)),
    )


def _set_off_by(view: ClipView, idea: str) -> list[ByTheWay]:
    """The mover's knacks and fans that this idea pays for."""
    held = [BY_THE_WAYS[card] for card in view.secrets[view.turn] if card]
    knacks = [BY_THE_WAYS[card] for card in view.preview(idea).knacks]
    return knacks + [card for card in held if card.tag in IDEAS[idea].tags]


def _for_pass(view: ClipView, passed: str) -> Text:
    [kept] = [BY_THE_WAYS[card] for card in view.secrets[view.turn] if card and card != passed]
    rule = joined([say("You keep {name}:", name=kept.name), wording.power_in_brief(kept)])
    unseen = [IDEAS[idea] for idea in view.unseen_ideas]
    fitting = sum(kept.tag in idea.tags or kept.use in idea.top for idea in unseen)
    fact = f", which {fitting} of the {len(unseen)} ideas left can set off." if fitting else "."
    return joined([rule, fact], "")


def _for_play(view: ClipView, idea: str) -> Text:
    preview, after = view.preview(idea), view.video.after_play(view.turn, idea)
    hits, odds = thousands(preview.hits), next_flip(view, after)
    if paying := _set_off_by(view, idea):
        extra, cards = sum(card.hits for card in paying), listed(card.name for card in paying)
        text = "It scores {hits}, and {cards} will add **{extra}**."
        return say(text, hits=hits, extra=thousands(extra), cards=cards)
    if set(view.playable()) == {idea}:
        return say("It is your **only idea that links**, and scores {hits}.", hits=hits)
    if after.star == view.turn:
        text = "It scores {hits} and {verb} the camera, where a bonus is now **{p}** likely."
        verb = "keeps" if view.video.star == view.turn else "takes"
        return say(text, hits=hits, verb=verb, p=percent(odds.chance(odds.bonus)))
    others = [view.video.after_play(view.turn, other) for other in view.playable()]
    risk = max((_danger(view, each) for each in others if each.star == view.turn), default=0)
    if risk >= _WORTH_A_WARNING:
        text = "It scores {hits} off camera, where another play makes a wipeout **{p}** likely."
        return say(text, hits=hits, p=percent(risk))
    if preview.hits == max(view.preview(other).hits for other in view.playable() or [idea]):
        return say("No idea that you can play scores more than its **{hits}**.", hits=hits)
    following = sum(bool(after.links(other)) for other in view.unseen_ideas)
    share = percent(following / max(1, len(view.unseen_ideas)))
    text = "It scores {hits}, saves a bigger idea, and **{share}** of unseen ideas can follow it."
    return say(text, hits=hits, share=share)


def _for_discard(view: ClipView, idea: str) -> Text:
    if not view.playable():
        text = "Nothing of yours links by **{uses}**. {why}"
        return say(text, uses=wording.uses(view.video.loose_end), why=_why_dull(view, idea))
    plays = [view.video.after_play(view.turn, other) for other in view.playable()]
    if risk := min(_danger(view, after) if after.star == view.turn else 0 for after in plays):
        text = "Any play leaves you on camera with a wipeout risk of **{p}** or more."
        return say(text, p=percent(risk))
    best = max(view.preview(other).hits for other in view.playable())
    text = "Your best play scores only **{hits}**, and a discard leaves the chain as it is."
    return say(text, hits=thousands(best))


def _why_dull(view: ClipView, idea: str) -> str:
    hand, worth = [held for held in view.hands[view.turn] if held], view.video.worth(idea)
    if worth == min(map(view.video.worth, hand)):
        return f"None is worth less than this one’s {thousands(worth)}."
    return f"This one has only {counted(len(IDEAS[idea].top), 'top use')} to link by."


def _for_reveal(view: ClipView, card: str, target: int, last: str, names: Sequence[str]) -> Text:
    video, secret = view.video, BY_THE_WAYS[card]
    idea = last.removeprefix("play ")
    match secret.power:
        case Power.BOOST if idea in IDEAS:
            text = "It doubles {name} to **{hits}**."
            return say(text, name=IDEAS[idea].name, hits=thousands(video.worth(idea, True)))
        case Power.WILD if idea in IDEAS and not video.links(idea):
            text = "It lets {name} in without a link, for **{hits}**."
            return say(text, name=IDEAS[idea].name, hits=thousands(video.worth(idea)))
        case Power.AIM:
            aimed = video._replace(star=target, aimed=True)
            odds = next_flip(view, aimed.after_play(view.turn, idea) if idea in IDEAS else aimed)
            text = "With {who} on camera, a bonus is **{good}** likely and a wipeout **{bad}**."
            good, bad = (percent(odds.chance(count)) for count in (odds.bonus, odds.wipeout))
            return say(
                text, who="you" if target == view.turn else names[target], good=good, bad=bad
            )
        case Power.SWAP:
            given, taken = (
                f"{IDEAS[shot.idea].name} ({thousands(video.worth(shot.idea, shot.boosted))})"
                for shot in (video.shots[video.owned(seat)[-1]] for seat in (view.turn, target))
            )
            return say("You give {given} and take **{taken}**.", given=given, taken=taken)
        case Power.ENCORE:
            return say("Another turn is **another idea**, and the card is lost if the video ends.")
        case Power.SPOILER:
            text = "It gains {hits}, and you choose your play **knowing the next flip**."
            return say(text, hits=thousands(secret.hits))
    text = "It gains **{hits}** now, and nothing if the video ends first."
    return say(text, hits=thousands(secret.hits))


def _danger(view: ClipView, video: Video) -> float:
    odds = next_flip(view, video)
    return odds.chance(odds.wipeout)
