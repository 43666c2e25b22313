"""The bottom bar for a selection: what to do now, and the buttons."""

from functools import partial
from typing import Final

from game.rules.clip.cards import Power
from game.rules.clip.moves import Move, Verb, spell_move
from game.rules.clip.phases import Phase
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.tables.clip import power_wording, wording
from game.tables.clip.advice import secrets_set_off
from game.tables.clip.selection import Selection
from game.tables.clip.wording import name_of, short_hits
from game.text import Text, joined, say, tr
from game.ui.buttons import Action

_CONFIRM_WIDTH: Final = 480
_DISCARD_WIDTH: Final = 270
_KEYS: Final = {Verb.PLAY: "P", Verb.DISCARD: "D"}


def prompt(selection: Selection) -> Text:
    view, seats = selection.view, selection.display.seats
    if view.phase is Phase.PASS:
        receiver = seats[left_of(view.turn, view.players)].name
        return say("**Pick a By the Way to pass** to {who}. You keep the other.", who=receiver)
    if view.phase is Phase.VOW:
        return say("Not a word from **{who}** until the timer ends!", who=seats[view.turn].name)
    if selection.secret:
        return selection.remark or _power_prompt(selection)
    return joined([_turn_prompt(selection), selection.remark or _preview(selection)], "\n")


def actions(selection: Selection) -> list[Action]:
    view = selection.view
    if view.phase is Phase.VOW:
        speak, silence = (partial(selection.make, verb) for verb in (Verb.SPEAK, Verb.SILENCE))
        return [
            Action(tr("They spoke!"), speak, "S", id="speak"),
            Action(tr("On my honour"), silence, primary=True, id="silence"),
        ]
    if view.phase is Phase.PASS:
        return [_pass_action(selection)]
    if selection.secret:
        back = Action(tr("Back"), selection.put_secret_back, "Backspace", id="deselect")
        return [back, _discard_action(selection), _reveal_action(selection)]
    return [_discard_action(selection), _play_action(selection)]


def _turn_prompt(selection: Selection) -> Text:
    view, uses = selection.view, wording.any_use(selection.view.video.loose_end)
    if selection.revealable and not view.playable():
        return say(
            "No idea of yours has **{uses}** on top. Reveal a lit By the Way, or **discard**.",
            uses=uses,
        )
    if not view.playable():
        return say("No idea of yours has **{uses}** on top, so **discard** one.", uses=uses)
    if Power.WILD in view.used:
        return say("Chain **any idea**, or discard one.")
    if selection.revealable:
        return say("Chain an idea with **{uses}** on top, or first reveal a By the Way.", uses=uses)
    return say("Chain an idea with **{uses}** on top, or discard one.", uses=uses)


def _power_prompt(selection: Selection) -> Text:
    view = selection.view
    card = view.decks.secrets[selection.card]
    if not selection.targets:
        return power_wording.power_in_full(card)
    if card.power is Power.AIM:
        return say("**Pick a player** to be the star until the next flip is over.")
    if selection.target is None:
        return say("**Pick a player** to swap latest ideas with.")
    given, taken = (wording.latest_idea(view.video, seat) for seat in (view.turn, selection.target))
    return say("You give **{given}** and take **{taken}**.", given=given, taken=taken)


def _preview(selection: Selection) -> Text:
    view, idea = selection.view, selection.card
    if not selection.can_play(idea):
        return selection.why_not(idea) if view.playable() else ""
    return joined([_score_preview(view, idea), _camera_preview(view, idea)])


def _score_preview(view: ClipView, idea: str) -> Text:
    name, hits = name_of(view.decks.ideas[idea]), short_hits(view.preview(idea).hits)
    if not (extra := sum(card.hits for card in secrets_set_off(view, idea))):
        return say("{name} scores **{hits}**.", name=name, hits=hits)
    return say(
        "{name} scores **{hits}** + {extra} from a By the Way.",
        name=name,
        hits=hits,
        extra=short_hits(extra),
    )


def _camera_preview(view: ClipView, idea: str) -> Text:
    video, wince = view.video, view.decks.ideas[idea].wince
    if video.aimed:
        return tr("The camera is locked on.")
    if video.star == view.turn:
        return tr("You stay on camera.")
    if video.takes_camera(idea):
        return say(
            "Wince {wince} beats {bar}: you **take the camera**.", wince=wince, bar=video.bar
        )
    return tr("Wince {wince} does not beat {bar}: you stay off camera.", wince=wince, bar=video.bar)


def _confirm(selection: Selection, label: str, why_not: Text = "") -> Action:
    return _button(selection, "confirm", label, selection.move, why_not, primary=True)


def _button(
    selection: Selection, action_id: str, label: str, move: Move, why_not: Text, *, primary: bool
) -> Action:
    return Action(
        label,
        partial(selection.make, *move),
        _KEYS.get(move.verb, ""),
        primary=primary,
        why_not=why_not,
        id=action_id,
        may_cut=True,
        width=_DISCARD_WIDTH if move.verb is Verb.DISCARD else _CONFIRM_WIDTH,
        moves=() if why_not else (spell_move(*move),),
    )


def _pass_action(selection: Selection) -> Action:
    if not selection.card:
        return _confirm(selection, tr("Pass it on"), tr("First pick the card that you will pass."))
    name = name_of(selection.view.decks.secrets[selection.card])
    return _confirm(selection, tr("Pass {name}", name=name))


def _reveal_action(selection: Selection) -> Action:
    card = selection.view.decks.secrets[selection.card]
    if not selection.targets:
        label = tr("Reveal {name}", name=name_of(card))
        return _confirm(selection, label, selection.why_not(card.id))
    is_aim = card.power is Power.AIM
    if selection.target is None:
        label = tr("Aim at…") if is_aim else tr("Swap with…")
        return _confirm(selection, label, tr("First pick one of the lit players."))
    who = selection.display.seats[selection.target].name
    label = tr("Aim at {who}", who=who) if is_aim else tr("Swap with {who}", who=who)
    return _confirm(selection, label)


def _play_action(selection: Selection) -> Action:
    idea, is_primary = selection.idea, not selection.is_discard_due
    label = tr("Play {name}", name=name_of(selection.view.decks.ideas[idea]))
    move, why_not = Move(Verb.PLAY, idea), selection.why_not(idea)
    return _button(selection, "confirm", label, move, why_not, primary=is_primary)


def _discard_action(selection: Selection) -> Action:
    move = Move(Verb.DISCARD, selection.idea)
    why_not = "" if selection.idea else tr("First pick the idea that you will discard.")
    is_primary = selection.is_discard_due
    return _button(selection, "discard", tr("Discard"), move, why_not, primary=is_primary)
