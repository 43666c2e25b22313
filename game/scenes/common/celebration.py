"""The stage on which a game or a voyage is won: a headline, the podium and confetti."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.scenes.common import confetti
from game.scenes.common.podium import Finisher, Podium
from game.text import Text, listed, tr, tr_n
from game.ui import bars, palette
from game.ui.canvas import Canvas
from game.ui.geometry import SCREEN, Box, clamp
from game.ui.motion import LINEAR, Animation, Motion, Timeline
from game.ui.scene_stack import SceneStack
from game.ui.typeset import BODY, GILT

_LEFT_COLUMN: Final = Box(32, 204, 404, 660)
"""As far down as the plates on the floor."""
_HEADLINE: Final = Box(460, 96, 1000, 124)
_LONGEST_HEADLINE: Final = 38
_SENTENCE: Final = BODY.but(28)


def winners_headline(names: Sequence[str]) -> str:
    """Names that would not fit are left to the podium."""
    if not names:
        return tr("Nobody wins!")
    named = tr_n("{who} wins!", "{who} win!", len(names), who=listed(names))
    return named if len(names) == 1 or len(named) <= _LONGEST_HEADLINE else tr("It’s a tie!")


class Celebration:
    def __init__(
        self, stack: SceneStack, stage: str, finishers: Sequence[Finisher], mascot: str = ""
    ) -> None:
        """`stage` is a game's id, or "voyage"."""
        self._stack, self._stage = stack, stage
        self._podium = Podium(finishers, mascot)
        winners = [finisher.seat for finisher in finishers if finisher.has_won]
        has_people = any(finisher.seat.is_person for finisher in finishers)
        self.is_festive = any(seat.is_person or not has_people for seat in winners)
        """False if nobody won, or the computer beat every person."""
        self.revealed = 0.0
        """From 0 to 1, as the headline fades in."""
        self._risen = self._scattered = 0.0
        self._timeline = Timeline()
        self._timeline.play(self._entrance())
        if stack.reduced_motion:
            self._timeline.finish()

    @property
    def winners(self) -> list[str]:
        return [finisher.seat.name for finisher in self._podium.finishers if finisher.has_won]

    def description(self) -> list[Text]:
        return [finisher.label for finisher in self._podium.finishers]

    def update(self, seconds: float) -> bool:
        was_playing = self._timeline.is_playing
        self._timeline.advance(seconds)
        return was_playing

    def skip(self) -> bool:
        """Only the entrance takes a press: nobody has to wait for the confetti."""
        is_entering = self.revealed < 1
        if is_entering:
            self._timeline.finish()
        return is_entering

    def side_columns(self, c: Canvas) -> tuple[Box, Box]:
        """What the stage leaves free on the left and the right, below the bunting."""
        left = _LEFT_COLUMN
        if self._podium.left_edge >= left.right:
            left = left._replace(h=bars.between(c).bottom - 8 - left.y)
        return left, left._replace(x=SCREEN.w - left.right)

    def draw(self, c: Canvas, headline: str, sentence: Text) -> None:
        c.backdrop(f"victory/stage-{self._stage}")
        if self.is_festive:
            c.sprite("victory/bunting", (c.bounds.x, c.bounds.y + 70))
            c.sprite("victory/bunting", (c.bounds.right, c.bounds.y + 70), flip=True)
            if self._scattered:
                confetti.draw_confetti(c, self._scattered)
        else:
            c.veil(palette.NIGHT, 0.4)
        self._podium.draw(c, self._risen)
        if self.revealed:
            _draw_headline(c, headline, self.revealed)
            _draw_sentence(c, sentence, self.revealed)

    def _entrance(self) -> Animation:
        yield Motion(1.3, update=partial(setattr, self, "_risen"), ease=LINEAR)
        self._stack.speaker.play("fanfare" if self.is_festive else "defeat")
        seconds = confetti.SECONDS if self.is_festive else 0.3

        def celebrate(t: float) -> None:
            self._scattered, self.revealed = t, clamp(t * seconds / 0.3)

        yield Motion(seconds, update=celebrate, ease=LINEAR)


def _draw_headline(c: Canvas, headline: str, revealed: float) -> None:
    with c.enlarged(False):
        width = c.measure(headline, GILT)[0]
        style = GILT.but(round(clamp(GILT.size * _HEADLINE.w / width, 44, 120)))
        box = _HEADLINE.moved(0, -24 * (1 - revealed))
        c.text(headline, box, style, "centre", may_cut=True, alpha=revealed)


def _draw_sentence(c: Canvas, sentence: Text, revealed: float) -> None:
    """Two enlarged lines would hide the winner's head, so it grows only while it fits on one."""
    room = _HEADLINE.w - 64
    with c.enlarged(False):
        growth = clamp(0.98 * room / c.measure(sentence, _SENTENCE)[0], 1, c.text_size)
        style = _SENTENCE.but(int(_SENTENCE.size * growth))
        width, height = c.measure(sentence, style, room)
        strip = Box(_HEADLINE.cx - width / 2 - 32, 240, width + 64, clamp(height + 16, 54, 90))
        c.box(strip, palette.NIGHT, 27, edge="#F0C768", alpha=revealed)
        c.paragraph(sentence, strip.inset(26, 6), style, "centre", middle=True, alpha=revealed)
