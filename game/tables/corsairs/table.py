"""The atoll's table: what is drawn, and what each button does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.rules.core import Event
from game.rules.corsairs.components import ACTIONS, MOST_POINTS, RUM_POINTS, Phase
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import animations, board, cabin, figures, notes, reckoning, tags
from game.tables.corsairs.dialogs import Dialog, Fight, IdleTurn, LastDig, Market
from game.tables.corsairs.figures import Figure
from game.tables.corsairs.helm import Helm, Orders
from game.tables.corsairs.layout import BOARD, CENTRES, TAGS
from game.tables.table import Host, Table
from game.text import Text, joined, say
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.motion import SMOOTH, Animation, Ease, Motion
from game.ui.widgets import Action
from game.ui.words import counted

_HOP = 26


class CorsairsTable(Table[CorsairsView]):
    def __init__(self, host: Host, view: CorsairsView) -> None:
        self.facing_left = [CENTRES[pirate.ship][0] > BOARD.cx for pirate in view.pirates]
        super().__init__(host, view)

    def settle(self) -> None:
        self.stances = figures.arranged(self.view, self.facing_left)
        self.reckoned = float(self.view.players)
        self.dialog: Dialog | None = None
        names = [seat.name for seat in self.seats]
        orders = Orders(self.commit, self._use_here()) if self.moves else None
        self.helm = Helm(self.view, names, orders)

    def draw(self, c: Canvas) -> None:
        view, helm = self.view, self.helm
        c.backdrop("corsairs/atoll", sides="corsairs/sea")
        if not self.dialog:
            helm.draw_reach(c)
        board.draw_features(c, view)
        helm.offer(c)
        if view.players < len(TAGS):
            board.draw_legend(c)
        tags.draw_tags(c, view, self.seats)
        x, y = self.stances[self._led_figure(c)].at
        c.glow((x, y - 16), 92, 84, palette.LIT, 0.8)
        figures.draw_figures(c, view, self.seats, self.stances)
        c.new_layer(modal=bool(self.dialog) or view.phase is Phase.OVER)
        if self.dialog:
            c.veil(alpha=0.45)
            self.dialog.draw(c)
        elif view.phase is Phase.OVER:
            reckoning.draw_reckoning(c, view, self.seats, self.reckoned)
        else:
            helm.draw_marks(c)
            self._draw_dragged(c)
        c.new_layer()
        cabin.draw_cabin(c, view, self.seats, self.commit if self.moves else None)

    def prompt(self) -> Text:
        if self.dialog:
            return self.dialog.prompt()
        deadline = notes.deadline(self.view)
        return joined([deadline and say("**{deadline}**", deadline=deadline), self._guidance()])

    def actions(self) -> list[Action]:
        if dialog := self.dialog:
            back = Action("Back", self._close, "B", primary=dialog.is_warning)
            return [*dialog.actions(), back] if back.primary else [back, *dialog.actions()]
        view, advice = self.view, self.helm.advice
        pirate = view.pirates[view.mover]
        gain = counted(min(RUM_POINTS, MOST_POINTS - pirate.points), "attack point")
        actions = [
            Action("Dig", self._dig, "D", why_not=notes.refusal(view.why_not_dig())),
            Action(
                "Sell", partial(self._open, Market), "S", why_not=notes.refusal(view.why_not_sell())
            ),
            Action(
                "Attack",
                partial(self._open, Fight),
                "A",
                why_not=notes.refusal(view.why_no_attacks()),
            ),
            Action(
                "Rum",
                partial(self.commit, "rum"),
                "M",
                why_not=notes.refusal(view.why_not_rum()),
                tip=f"Gain {gain}." if "rum" in self.moves else "",
            ),
            Action("End turn", self._end_turn, "E"),
        ]
        if not pirate.is_aboard:
            label = "Move captain" if self.helm.steers_ship else "Move ship"
            tip = "Your ship can sail alone while your captain is ashore. You can also drag it."
            actions.insert(0, Action(label, self._change_figure, "V", tip=tip, id="steer"))
        if advice:
            return [*actions, Action("Do it", partial(self.commit, *advice), primary=True)]
        likeliest = self._next_thing()
        return [replace(action, primary=action.label == likeliest) for action in actions]

    def animate(self, event: Event, after: CorsairsView) -> Animation:
        return animations.animate(self, event, after)

    def suggest(self, moves: Sequence[str]) -> None:
        self.dialog = None
        self.helm.advise(moves)

    def amend(self, seat: int, **changes: Any) -> None:
        """Change what is shown of one pirate, on the way to the next view."""
        pirates = list(self.view.pirates)
        pirates[seat] = pirates[seat]._replace(**changes)
        self.view = replace(self.view, pirates=tuple(pirates))

    def glide(
        self, view: CorsairsView, seconds: float, ease: Ease = SMOOTH, hopper: Figure | None = None
    ) -> Motion:
        """Every figure goes to its place in `view`, and a crowd makes room or closes up."""
        starts, ends = self.stances, figures.arranged(view, self.facing_left)

        def move(t: float) -> None:
            self.stances = {
                figure: starts[figure].towards(end, t, _HOP if figure == hopper else 0)
                for figure, end in ends.items()
            }

        return Motion(seconds, update=move, ease=ease)

    def _led_figure(self, c: Canvas) -> Figure:
        is_afloat = self.helm.leads_ship(c) or self.view.pirates[self.view.mover].is_aboard
        return Figure("ship" if is_afloat else "captain", self.view.mover)

    def _draw_dragged(self, c: Canvas) -> None:
        if drag := self.helm.drag(c):
            figure = self._led_figure(c)
            held = self.stances[figure]._replace(at=(drag.at[0], drag.at[1] + 20))
            figures.draw_figure(c, figure, held, self.seats, 0.85)

    def _next_thing(self) -> str:
        """The label of the button that most likely comes next."""
        view = self.view
        if "dig" in self.moves:
            return "Dig"
        if view.pirates[view.mover].goods and not view.why_not_sell():
            return "Sell"
        return "End turn" if view.why_no_attacks() else "Attack"

    def _guidance(self) -> Text:
        if self.helm.advice:
            return say("Press **Do it** to follow the hint, or play your own way.")
        if self.helm.steers_ship:
            return say("Pick a lit space to send your **ship** there alone.")
        if warning := notes.losing_dig(self.view):
            return warning
        if (deed := self._next_thing()) != "End turn":
            return say("**{deed}** here, or pick a lit space to go there.", deed=deed)
        return say("**Pick a lit space** to go there. Each dot costs an action.")

    def _use_here(self) -> Callable[[], object] | None:
        """What a press on the captain's own space does."""
        deeds: dict[str, Callable[[], object]] = {
            "Dig": self._dig,
            "Sell": partial(self._open, Market),
            "Attack": partial(self._open, Fight),
        }
        return deeds.get(self._next_thing())

    def _dig(self) -> None:
        if self.view.ending_chance() == 1 and notes.losing_dig(self.view):
            self._open(LastDig)
        else:
            self.commit("dig")

    def _end_turn(self) -> None:
        if self.view.actions == ACTIONS:
            self._open(IdleTurn)
        else:
            self.commit("end")

    def _open(self, kind: type[Dialog]) -> None:
        self.dialog = kind(self.view, self.seats, self.commit)

    def _close(self) -> None:
        self.dialog = None

    def _change_figure(self) -> None:
        self.helm.steers_ship = not self.helm.steers_ship
