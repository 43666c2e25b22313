"""The prompt and the buttons of a person's turn, and what each does to the selection or plays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter

from game.rules.corsairs.components import ACTIONS, GOODS, MOST_POINTS, RUM_POINTS, Attack
from game.rules.corsairs.moves import DIG, END, RUM
from game.tables.corsairs import names, tips
from game.tables.corsairs.display import Dialog, Display
from game.text import Text, joined, say, say_n, stressed, tr, tr_n
from game.ui.widgets import Action


class TurnInput:
    def __init__(self, display: Display, commit: Callable[..., object]) -> None:
        self._display, self._commit = display, commit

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
                return [Action(tr("Dig anyway"), dig, "Y", id="confirm"), safe_back]
            case Dialog.IDLE_TURN:
                end = partial(self._commit, END)
                return [Action(tr("Pass"), end, "E", id="confirm"), safe_back]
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
        presses = {"dig": self._dig, "sell": self._open_market, "attack": self._open_attack}
        return presses.get(self._likeliest_action())

    def _likeliest_action(self) -> str:
        """The id of the button that most likely comes next."""
        view = self._display.view
        if not view.why_not_dig():
            return "dig"
        if view.pirates[view.mover].goods and not view.why_not_sell():
            return "sell"
        return "end-turn" if view.why_no_attacks() else "attack"

    def _guidance(self) -> Text:
        if self._display.selection.hint:
            return say("Press **Do it** to follow the hint, or play your own way.")
        if self._display.selection.moves_ship:
            return say("Pick a lit space to send your **ship** there alone.")
        if warning := tips.losing_dig_warning(self._display.view):
            return warning
        match self._likeliest_action():
            case "dig":
                return say("**Dig** here, or pick a lit space to go there.")
            case "sell":
                return say("**Sell** here, or pick a lit space to go there.")
            case "attack":
                return say("**Attack** here, or pick a lit space to go there.")
        return say("**Pick a lit space** to go there. Each dot costs an action.")

    def _turn_actions(self) -> list[Action]:
        view, refusal = self._display.view, tips.refusal
        actions = [
            Action(tr("Dig"), self._dig, "D", why_not=refusal(view.why_not_dig()), id="dig"),
            Action(
                tr("Sell"), self._open_market, "S", why_not=refusal(view.why_not_sell()), id="sell"
            ),
            Action(
                tr("Attack"),
                self._open_attack,
                "A",
                why_not=refusal(view.why_no_attacks()),
                id="attack",
            ),
            self._rum_action(),
            Action(tr("End turn"), self._end_turn, "E", id="end-turn"),
        ]
        if not view.pirates[view.mover].is_aboard:
            actions.insert(0, self._steer_action())
        if hint := self._display.selection.hint:
            follow = partial(self._commit, *hint)
            return [*actions, Action(tr("Do it"), follow, primary=True, id="follow-hint")]
        likeliest = self._likeliest_action()
        return [replace(action, primary=action.id == likeliest) for action in actions]

    def _rum_action(self) -> Action:
        view = self._display.view
        gain = min(RUM_POINTS, MOST_POINTS - view.pirates[view.mover].points)
        tip = tr_n("Gain {count} attack point.", "Gain {count} attack points.", gain)
        return Action(
            tr("Rum"),
            partial(self._commit, RUM),
            "M",
            why_not=tips.refusal(view.why_not_rum()),
            tip=tip if gain else "",
            id="rum",
        )

    def _steer_action(self) -> Action:
        return Action(
            tr("Move captain") if self._display.selection.moves_ship else tr("Move ship"),
            self._change_figure,
            "V",
            tip=tr("Your ship can sail alone while your captain is ashore. You can also drag it."),
            id="steer",
        )

    def _sell_all_action(self) -> Action:
        view = self._display.view
        goods = [sale for sale in view.pirates[view.mover].sales() if sale.item in GOODS]
        best = sorted(goods, key=attrgetter("premium"), reverse=True)[: view.actions]
        sell = partial(self._commit, *(sale.move for sale in best))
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
        return Action(label, sell, primary=True, tip=tip, id="confirm")

    def _attack_actions(self) -> list[Action]:
        attack = self._display.selection.attack
        assert attack is not None
        label = tr_n("Roll {count} die", "Roll {count} dice", attack.dice)
        roll = Action(label, partial(self._commit, attack.move), primary=True, id="confirm")
        strongest = {each.victim: each for each in self._display.view.attacks()}
        if len(strongest) == 1:
            return [roll]
        victims = list(strongest)
        following = strongest[victims[(victims.index(attack.victim) + 1) % len(victims)]]
        pick = partial(self.pick_attack, following)
        return [Action(tr("Next target"), pick, "N", id="next-target"), roll]

    def _dig(self) -> None:
        view = self._display.view
        if view.ending_chance() == 1 and tips.losing_dig_warning(view):
            self._open(Dialog.LAST_DIG)
        else:
            self._commit(DIG)

    def _end_turn(self) -> None:
        if self._display.view.actions == ACTIONS:
            self._open(Dialog.IDLE_TURN)
        else:
            self._commit(END)

    def _open_market(self) -> None:
        self._open(Dialog.MARKET)

    def _open_attack(self) -> None:
        self._display.selection.attack = max(self._display.view.attacks(), key=attrgetter("dice"))
        self._open(Dialog.ATTACK)

    def _open(self, dialog: Dialog | None) -> None:
        self._display.selection.dialog = dialog

    def _change_figure(self) -> None:
        self._display.selection.moves_ship = not self._display.selection.moves_ship
