"""Expert's choice for a person, from that person's own view."""

from game.rules.core import View
from game.tables.event_animator import EventAnimator
from game.text import Text, joined, say
from game.thinking.worker import Decision, Worker


class Hint:
    def __init__(self, worker: Worker, view: View, seed: int) -> None:
        self.text: Text = "Thinking…"
        self._view = view
        self._decision: Decision | None = Decision(worker, view, "expert", seed)

    def show_on(self, animator: EventAnimator) -> bool:
        """Select its moves on the table, once they have come. True at that one call."""
        if not self._decision or not (moves := self._decision.moves):
            return False
        self._decision, story, view = None, animator.story, self._view
        step = say("**{step}.**", step=story.step(view, moves))
        self.text = joined([step, story.reason(view, moves)])
        animator.table.suggest(moves)
        return True

    def cancel(self) -> None:
        if self._decision:
            self._decision.cancel()
