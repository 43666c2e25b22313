"""The prompt and the buttons of a person's turn, and what each does to the selection or plays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Final

from game.rules.corsairs.components import ACTIONS, GOODS, Attack, Sale, points_after_rum
from game.rules.corsairs.moves import DIG, END, RUM
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names, tips
from game.tables.corsairs.display import Dialog, Display
from game.text import Text, joined, percent, say, say_n, stressed, tr, tr_n
from game.ui.buttons import Action

_BUTTON_WIDTHS: Final = {
    "move-ship": 196,
    "move-captain": 196,
    "dig": 164,
    "sell": 168,
    "attack": 204,
    "rum": 176,
    "end-turn": 186,
}
"""Fixed, so that no button moves during a turn."""


class TurnInput:
    def __init__(
        self, display: Display, players: Sequence[str], commit: Callable[..., object]
    ) -> None:
        self._display, self._players, self._commit = display, players, commit

    def prompt(self) -> Text:
        view = self._display.view
        match self._display.selection.dialog:
            case Dialog.MARKET:
                return say_n(
                    "**Pick a stack to sell**, or sell all your goods. You have {count} action.",
                    "**Pick a stack to sell**, or sell all your goods. You have {count} actions.",
                    view.actions,
                )
            case Dialog.ATTACK:
                return say("**Choose your dice.** Each costs an attack point, win or lose.")
            case Dialog.LAST_DIG:
                return say("You may do better to **go back** and earn more first.")
            case Dialog.IDLE_TURN:
                return say("**Go back** to play, or pass.")
        return joined([stressed(tips.deadline(view)), self._guidance()])

    def actions(self) -> list[Action]:
        back = Action(tr("Back"), partial(self._open, None), "B", id="back")
        # In a warning Enter goes back, so that a double press does no harm.
        safe_back = replace(back, primary=True)
        match self._display.selection.dialog:
            case Dialog.MARKET:
                return [back, self._sell_all_action()]
            case Dialog.ATTACK:
                return [back, *self._attack_actions()]
            case Dialog.LAST_DIG:
                dig = partial(self._commit, DIG)
                return [Action(tr("Dig anyway"), dig, "Y", id="confirm", moves=[DIG]), safe_back]
            case Dialog.IDLE_TURN:
                end = partial(self._commit, END)
                return [Action(tr("Pass"), end, "E", id="confirm", moves=[END]), safe_back]
        return self._turn_actions()

    def suggest(self, moves: Sequence[str]) -> None:
        selection = self._display.selection
        selection.hint, selection.is_hint_fresh = tuple(moves), True
        selection.dialog, selection.moves_ship = None, False

    def pick_attack(self, attack: Attack) -> None:
        """The first press selects, and another rolls."""
        if attack == self._display.selection.attack:
            self._commit(attack.move)
        else:
            self._display.selection.attack = attack

    def likeliest_press(self) -> Callable[[], object] | None:
        """What a press on the captain's own space does."""
        presses = {"dig": self._dig, "sell": self._sell, "attack": self._attack}
        return presses.get(self._likeliest_action())

    def _likeliest_action(self) -> str:
        """The id of the button that most likely comes next, if any does.

        It is never End turn: a turn with no action left ends by itself.
        """
        view = self._display.view
        if not (view.why_not_dig() or _dig_may_end_in_defeat(view)):
            return "dig"
        if view.pirates[view.mover].goods and not view.why_not_sell():
            return "sell"
        if _can_attack_in_full(view, drinks=0):
            return "attack"
        is_unarmed = not view.pirates[view.mover].points
        return "rum" if is_unarmed and _can_attack_in_full(view, drinks=1) else ""

    def _guidance(self) -> Text:
        view = self._display.view
        if self._display.selection.hint:
            return say("Press **Do it**, or play your own way.")
        if self._display.selection.moves_ship:
            return say("Pick where your **ship** sails alone.")
        if warning := tips.losing_dig_warning(view):
            return warning
        match self._likeliest_action():
            case "dig":
                return say("**Dig** here, or move on.")
            case "sell":
                return say("**Sell** here, or move on.")
            case "rum":
                return say("Drink **rum** to attack here, or move on.")
        if attacks := view.attacks():
            return self._attack_guidance(_strongest(attacks))
        return say_n(
            "**{count} action left.** Pick a bright space.",
            "**{count} actions left.** Pick a bright space.",
            view.actions,
        )

    def _attack_guidance(self, attack: Attack) -> Text:
        chance = percent(attack.chance)
        if attack.victim is None:
            return say("**Attack** the galleon ({chance}), or move on.", chance=chance)
        who = self._players[attack.victim]
        return say("**Attack** {who} ({chance}), or move on.", who=who, chance=chance)

    def _turn_actions(self) -> list[Action]:
        why_not_dig = tips.refusal(self._display.view.why_not_dig())
        hint = self._display.selection.hint
        likeliest = "" if hint or self._display.selection.moves_ship else self._likeliest_action()
        actions = [
            replace(action, primary=action.id == likeliest, width=_BUTTON_WIDTHS[action.id])
            for action in (
                self._steer_action(),
                Action(tr("Dig"), self._dig, "D", why_not=why_not_dig, id="dig", moves=[DIG]),
                self._sell_action(),
                self._attack_action(),
                self._rum_action(),
                Action(tr("End turn"), self._end_turn, "E", id="end-turn", moves=[END]),
            )
        ]
        return self._with_hint(actions, hint) if hint else actions

    def _with_hint(self, actions: list[Action], hint: Sequence[str]) -> list[Action]:
        """Its button borrows the place of one that cannot be pressed, so that no other moves."""
        press = partial(self._commit, *hint)
        follow = Action(tr("Do it"), press, primary=True, id="follow-hint", moves=hint)
        for index, action in enumerate(actions):
            if action.why_not:
                actions[index] = replace(follow, width=action.width)
                return actions
        return [follow, *actions]

    def _sell_action(self) -> Action:
        view, sale = self._display.view, self._only_sale()
        return Action(
            tr("Sell"),
            self._sell,
            "S",
            why_not=tips.refusal(view.why_not_sell()),
            tip=tips.about_sale(sale) if sale else "",
            id="sell",
            moves=[sale.move] if sale else [],
        )

    def _attack_action(self) -> Action:
        view, attack = self._display.view, self._only_attack()
        tip = attack and joined([tips.about_stakes(view, attack.victim), tips.about_odds(attack)])
        return Action(
            tr("Attack"),
            self._attack,
            "A",
            why_not=tips.refusal(view.why_no_attacks()),
            tip=tip or "",
            id="attack",
            moves=[attack.move] if attack else [],
        )

    def _rum_action(self) -> Action:
        view = self._display.view
        points = view.pirates[view.mover].points
        gain = points_after_rum(points) - points
        tip = tr_n("Gain {count} attack point.", "Gain {count} attack points.", gain)
        return Action(
            tr("Rum"),
            partial(self._commit, RUM),
            "M",
            why_not=tips.refusal(view.why_not_rum()),
            tip=tip if gain else "",
            id="rum",
            moves=[RUM],
        )

    def _steer_action(self) -> Action:
        if self._display.selection.moves_ship:
            return Action(tr("Move captain"), self._change_figure, "V", id="move-captain")
        is_aboard = self._display.view.pirates[self._display.view.mover].is_aboard
        return Action(
            tr("Move ship"),
            self._change_figure,
            "V",
            tip=tr("Your ship can sail alone while your captain is ashore. You can also drag it."),
            why_not=tr("Your captain is aboard, so the two sail together.") if is_aboard else "",
            id="move-ship",
        )

    def _sell_all_action(self) -> Action:
        view = self._display.view
        goods = [sale for sale in view.pirates[view.mover].sales() if sale.item in GOODS]
        best = sorted(goods, key=attrgetter("premium"), reverse=True)[: view.actions]
        moves = [sale.move for sale in best]
        sell = partial(self._commit, *moves)
        if not best:
            why_not = tr("You have no goods. A piece scores its 8 without being sold.")
            return Action(tr("Sell all"), sell, primary=True, why_not=why_not, id="confirm")
        gold = sum(sale.gold for sale in best)
        if len(best) == len(goods):
            label = tr("Sell all for {gold}", gold=gold)
        else:
            label = tr_n(
                "Sell {count} stack for {gold}",
                "Sell {count} stacks for {gold}",
                len(best),
                gold=gold,
            )
        terms = (
            tr("{gold} for {goods}", gold=sale.gold, goods=names.kind(sale.item)) for sale in best
        )
        tip = say(
            "{sum} = **{gold} gold**, for {actions}. Pieces of eight stay in your hold.",
            sum=" + ".join(terms),
            gold=gold,
            actions=names.actions(len(best)),
        )
        return Action(label, sell, primary=True, tip=tip, id="confirm", moves=moves)

    def _attack_actions(self) -> list[Action]:
        attack = self._display.selection.attack
        assert attack is not None
        label = tr_n("Roll {count} die", "Roll {count} dice", attack.dice)
        press = partial(self._commit, attack.move)
        roll = Action(label, press, primary=True, id="confirm", width=300, moves=[attack.move])
        strongest = {each.victim: each for each in self._display.view.attacks()}
        if len(strongest) == 1:
            return [roll]
        victims = list(strongest)
        following = strongest[victims[(victims.index(attack.victim) + 1) % len(victims)]]
        pick = partial(self.pick_attack, following)
        return [Action(tr("Next target"), pick, "N", id="next-target"), roll]

    def _dig(self) -> None:
        if _dig_may_end_in_defeat(self._display.view):
            self._open(Dialog.LAST_DIG)
        else:
            self._commit(DIG)

    def _end_turn(self) -> None:
        if self._display.view.actions == ACTIONS:
            self._open(Dialog.IDLE_TURN)
        else:
            self._commit(END)

    def _only_sale(self) -> Sale | None:
        """With nothing to choose, no dialog opens."""
        sales = self._display.view.pirates[self._display.view.mover].sales()
        return sales[0] if len(sales) == 1 else None

    def _only_attack(self) -> Attack | None:
        attacks = self._display.view.attacks()
        return attacks[0] if len(attacks) == 1 else None

    def _sell(self) -> None:
        if sale := self._only_sale():
            self._commit(sale.move)
        else:
            self._open(Dialog.MARKET)

    def _attack(self) -> None:
        if attack := self._only_attack():
            self._commit(attack.move)
            return
        self._display.selection.attack = _strongest(self._display.view.attacks())
        self._open(Dialog.ATTACK)

    def _open(self, dialog: Dialog | None) -> None:
        self._display.selection.dialog = dialog

    def _change_figure(self) -> None:
        self._display.selection.moves_ship = not self._display.selection.moves_ship


def _strongest(attacks: Sequence[Attack]) -> Attack:
    return max(attacks, key=attrgetter("dice"))


def _can_attack_in_full(view: CorsairsView, drinks: int) -> bool:
    """Here, and with every attack point: a lone ship's one die is not urged on anybody."""
    pirate = view.pirates[view.mover]
    attacks = view.attacks_after(pirate.position, drinks) if drinks < view.actions else []
    return any(attack.dice == points_after_rum(pirate.points, drinks) for attack in attacks)


def _dig_may_end_in_defeat(view: CorsairsView) -> bool:
    return view.ending_chance() == 1 and bool(tips.losing_dig_warning(view))
