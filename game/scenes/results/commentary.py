"""What the coach says in review of the step that comes next, and the band that shows it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.match.match import Match
from game.rules.core import ALL
from game.scenes.results.mistakes import Advice, advice_on
from game.scenes.results.turning_points import TurningPoint
from game.text import Text, joined, percent, say, tr
from game.thinking.analysis import Analysis, Judged
from game.ui import bars, buttons, palette
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY

BAND_HEIGHT: Final = 100
_TEXT: Final = BODY.but(26)
_BUTTONS_WIDTH: Final = 600


class Comment(NamedTuple):
    text: Text
    shorter: tuple[Text, ...] = ()
    """What to show instead, in turn, if it does not fit."""
    mistake: Judged | None = None


def comment_on(
    match: Match, analysis: Analysis, turns: Sequence[TurningPoint], mark: int, viewer: int
) -> Comment:
    at = analysis.marks[mark]
    if at == len(match.history):
        return Comment(tr("The game is over."))
    seat = match.history[at].actor
    who = match.seats[seat].name
    judged = next((each for each in analysis.judged if each.choice.at == at), None)
    here = [(number, turn) for number, turn in enumerate(turns, 1) if turn.mark == mark]
    heading = say("**Turning point {n}** is next.", n=here[0][0]) if here else ""
    if judged and judged.verdict.is_mistake and viewer in (ALL, seat):
        return _on_mistake(who, advice_on(match, judged), heading)
    if not here:
        return Comment(say("**{who}** is next to play.", who=who))
    # A turning point's words may name a card that this seat never saw.
    _, turn = here[0]
    return Comment(joined([heading, turn.text, turn.change]) if viewer == ALL else heading)


def draw_band(c: Canvas, comment: Comment, actions: Sequence[Action]) -> None:
    """Between the table and the bottom bar. Only a mistake has `actions`."""
    room = bars.between(c)
    band = room._replace(y=room.bottom - BAND_HEIGHT, h=BAND_HEIGHT)
    c.new_layer()
    c.veil(palette.NIGHT, 1, band)
    c.veil(palette.GOOD if actions else palette.BRONZE, 1, band._replace(h=3))
    icon = "common/icon-compass" if actions else "common/icon-log"
    c.sprite_in(icon, Box.around((band.x + 44, band.cy), 34, 34))
    button_strip = Box(band.right - 32 - _BUTTONS_WIDTH, band.cy - 31, _BUTTONS_WIDTH, 64)
    with c.enlarged(False):
        left = buttons.button_row(c, actions, button_strip) if actions else band.right
    with c.enlarged():
        place = Box(band.x + 78, band.y + 6, left - band.x - 102, band.h - 10)
        wordings = [comment.text, *comment.shorter]
        text = next((each for each in wordings if _fits(c, each, place)), wordings[-1])
        c.paragraph(text, place, _TEXT, middle=True, may_cut=True)
    if comment.shorter:
        c.control(Control("comment", place, "", tip=comment.text, focusable=False))


def _fits(c: Canvas, text: Text, place: Box) -> bool:
    """With no more than a little shrinking."""
    with c.enlarged(False):
        return c.measure(text, _TEXT.but(24), place.w)[1] <= place.h


def _on_mistake(who: str, advice: Advice, heading: Text) -> Comment:
    verdict = advice.judged.verdict
    chances = {"before": percent(verdict.best_chance), "after": percent(verdict.chance)}
    cost = tr(
        "{who} chose “{made}”, and fell from {before} to {after}.",
        who=who,
        made=advice.made,
        **chances,
    )
    better = say("Better: **{step}.**", step=advice.better)
    bare_cost = tr("{who} fell from {before} to {after} with this choice.", who=who, **chances)
    openings: tuple[list[Text], ...] = (
        [cost, better],
        [bare_cost, better],
        [bare_cost, say("**The table shows** a better one.")],
    )
    full, *shorter = (joined([joined(opening), advice.reason], "\n") for opening in openings)
    return Comment(joined([full, heading]), tuple(shorter), advice.judged)
