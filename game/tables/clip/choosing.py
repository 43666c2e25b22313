"""A person's choice in the making: what is selected, and what the buttons would do with it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Final

from game.rules.clip.cards import Power
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.phases import Phase
from game.rules.clip.powers import Refusal
from game.rules.clip.seats import left_of
from game.rules.clip.view import ClipView
from game.tables.clip import wording
from game.tables.clip.odds import next_flip
from game.text import Text, joined, say
from game.ui.widgets import Action

_REFUSALS: Final = {
    Refusal.AUTOMATIC: "This one reveals itself when its moment comes.",
    Refusal.NOT_YOUR_TURN: "It can be revealed only on your own turn.",
    Refusal.USED_THIS_TURN: "You have used that power in this turn already.",
    Refusal.SPOILER_WAITING: "A Guess What is turned up and waiting already.",
    Refusal.YOU_OWN_NOTHING: "You own no idea in the chain to swap.",
    Refusal.RIVALS_OWN_NOTHING: "No other player owns an idea in the chain.",
}


class Choice:
    def __init__(
        self, view: ClipView, names: Sequence[str], commit: Callable[[str], object]
    ) -> None:
        self.view, self._names, self._commit = view, names, commit
        self.card = ""
        """An idea or a By the Way."""
        self.target: int | None = None
        self.remark: Text = ""
        """Why the last drag came to nothing."""
        self._is_discarding = False
        self._is_own_pick = False
        """The person selected the card, so another press on it confirms."""
        if view.phase is Phase.TURN:
            self._select_likeliest()

    @property
    def idea(self) -> str:
        return self.card if self.card in IDEAS else ""

    @cached_property
    def outlooks(self) -> dict[str, Text]:
        """For each playable idea, the odds of the next flip if nothing else changed before it."""
        view, outlooks = self.view, dict[str, Text]()
        for idea in view.playable():
            after = view.video.after_play(view.turn, idea)
            heading = "With {name} played and **{who}** on camera, the next flip:"
            opening = say(heading, name=IDEAS[idea].name, who=self._names[after.star])
            outlooks[idea] = joined([opening, next_flip(view, after).in_words()], "\n")
        return outlooks

    @property
    def targets(self) -> list[int]:
        is_power = self.card in BY_THE_WAYS and self.view.phase is Phase.TURN
        return self.view.targets(self.card) if is_power else []

    def select(self, card: str) -> None:
        self.card, self.target, self.remark = card, None, ""
        self._is_discarding, self._is_own_pick = False, True

    def suggest(self, move: str) -> None:
        verb, card, *target = [*move.split(), ""]
        self.select(card)
        self.target = int(target[0]) if any(target) else None
        self._is_discarding = verb == "discard"

    def press(self, card: str) -> None:
        """The first press selects, and another confirms."""
        if card != self.card or not self._is_own_pick:
            self.select(card)
        elif not (action := self.actions()[-1]).why_not:
            action.press()

    def press_seat(self, seat: int) -> None:
        if seat == self.target:
            self._commit(f"reveal {self.card} {seat}")
        self.target = seat

    def attempt(self, verb: str, card: str, target: int | None = None) -> bool:
        """Make the move that a drag stands for. If there is none, select the card and say why."""
        move = f"{verb} {card}"
        if legal := next((m for m in (f"{move} {target}", move) if m in self.view.legal), None):
            self._commit(legal)
            return True
        self.select(card)
        self.remark = self.why_not(card)
        return not self.remark

    def why_not(self, card: str) -> Text:
        """Why a card cannot be played or revealed."""
        view = self.view
        if view.phase is Phase.PASS or f"play {card}" in view.legal:
            return ""
        if card in BY_THE_WAYS:
            refusal = view.refusal(card)
            return _REFUSALS[refusal] if refusal else ""
        needs = wording.uses(view.video.loose_end)
        return say("{name} has no **{needs}** on top.", name=IDEAS[card].name, needs=needs)

    def why_not_again(self, card: str) -> Text:
        """Why a press does nothing. An idea that does not link can be selected, to be discarded."""
        is_next_press = card == self.card and self._is_own_pick
        return self.why_not(card) if is_next_press or card in BY_THE_WAYS else ""

    def prompt(self) -> Text:
        view = self.view
        if view.phase is Phase.PASS:
            return say("Keep one By the Way, and **pass the other** to {who}.", who=self._receiver)
        if view.phase is Phase.VOW:
            return say(
                "Not a word from **{who}** until the timer ends!", who=self._names[view.turn]
            )
        if self.card in BY_THE_WAYS:
            return self._power_prompt()
        if not view.playable():
            opening = "No idea of yours has **{needs}** on top, so **discard** one."
        elif Power.WILD in view.used:
            opening = "Chain **any idea**, or discard one."
        else:
            opening = "Chain an idea with **{needs}** on top, or discard one."
        first = say(opening, needs=wording.uses(view.video.loose_end))
        return joined([first, self.remark or self._preview()], "\n")

    def actions(self) -> list[Action]:
        if self.view.phase is Phase.VOW:
            return [
                Action("They spoke!", partial(self._commit, "speak"), "S"),
                Action("On my honour", partial(self._commit, "silence"), primary=True),
            ]
        if self.view.phase is Phase.PASS:
            name = BY_THE_WAYS[self.card].name if self.card else "it on"
            unpicked = "" if self.card else "First pick the card that you will pass."
            return [self._confirm(f"Pass {name}", f"pass {self.card}", unpicked)]
        if self.card in BY_THE_WAYS:
            return [Action("Back", self._select_likeliest, "Backspace"), self._reveal()]
        name, why_not = IDEAS[self.card].name, self.why_not(self.card)
        discard, play = f"discard {self.card}", f"play {self.card}"
        if why_not or self._is_discarding:
            return [
                Action("Play", partial(self._commit, play), "P", why_not=why_not),
                self._confirm(f"Discard {name}", discard, key="D"),
            ]
        return [
            Action("Discard", partial(self._commit, discard), "D"),
            self._confirm(f"Play {name}", play, key="P"),
        ]

    def verdict(self, idea: str) -> str:
        """What playing it does to the camera, in a few words."""
        view = self.view
        if view.video.star == view.turn:
            return "You stay on camera"
        return "Takes the camera" if view.video.takes_camera(idea) else "You stay off camera"

    @property
    def _receiver(self) -> str:
        return self._names[left_of(self.view.turn, self.view.players)]

    def _select_likeliest(self) -> None:
        """The playable idea with the most hits, or else the cheapest one to discard."""
        video, hand = self.view.video, filter(None, self.view.hands[self.view.turn])
        playable = self.view.playable()
        self.select(max(playable, key=video.worth) if playable else min(hand, key=video.worth))
        self._is_own_pick = False

    def _confirm(self, label: str, move: str, why_not: Text = "", key: str = "") -> Action:
        press = partial(self._commit, move)
        return Action(label, press, key, primary=True, why_not=why_not, id="confirm", may_cut=True)

    def _reveal(self) -> Action:
        card, move = BY_THE_WAYS[self.card], f"reveal {self.card}"
        if not self.targets:
            return self._confirm(f"Reveal {card.name}", move, self.why_not(self.card))
        verb = "Aim at" if card.power is Power.AIM else "Swap with"
        if self.target is None:
            return self._confirm(f"{verb}…", move, "First pick one of the lit players.")
        return self._confirm(f"{verb} {self._names[self.target]}", f"{move} {self.target}")

    def _power_prompt(self) -> Text:
        view, card = self.view, BY_THE_WAYS[self.card]
        if self.remark or not self.targets:
            return self.remark or wording.power_in_full(card)
        if card.power is Power.AIM:
            return say("**Pick a player** to be the star until the next flip is over.")
        if self.target is None:
            return say("**Pick a player** to swap latest ideas with.")
        mine, theirs = (view.video.shots[view.video.owned(s)[-1]] for s in (view.turn, self.target))
        given, taken = (
            f"{IDEAS[idea].name} ({wording.thousands(view.video.worth(idea, boosted))})"
            for idea, _, _, boosted in (mine, theirs)
        )
        return say("You give **{given}** and take **{taken}**.", given=given, taken=taken)

    def _preview(self) -> Text:
        view = self.view
        if f"play {self.card}" not in view.legal:
            return self.why_not(self.card) if view.playable() else ""
        idea, preview = IDEAS[self.card], view.preview(self.card)
        if view.video.aimed:
            camera = "The camera is locked on."
        elif view.video.star == view.turn:
            camera = "You stay on camera."
        elif preview.takes_camera:
            camera = "Wince {wince} beats {bar}: you **take the camera**."
        else:
            camera = "Wince {wince} does not beat {bar}: you stay off camera."
        knacks = sum(BY_THE_WAYS[card].hits for card in preview.knacks)
        return say(
            "{name} scores **{hits}**{extra}. " + camera,
            name=idea.name,
            hits=wording.thousands(preview.hits),
            extra=f" + {wording.thousands(knacks)} from a By the Way" if knacks else "",
            wince=idea.wince,
            bar=view.video.bar,
        )
