"""A card that explains a rule to each player, the first time that it matters to them."""

from typing import Final

from game.match.match import Match
from game.match.validation import tidy
from game.rules.core import View
from game.scenes.common.app import App
from game.tables.event_animator import EventAnimator
from game.tables.story import RuleTip
from game.text import Text, joined, tr
from game.ui import buttons, palette, tips, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import PLAY_AREA, Box, clamp
from game.ui.typeset import INKED, LABEL

_READ_SECONDS: Final = 3.0
"""One that was on show for less comes again."""
_KEY: Final = "O"
_TEXT_WIDTHS: Final = (500, 350)


class RuleTips:
    """At most one for each choice. They are kept by player: which were seen could tell a secret."""

    def __init__(self, app: App, match: Match, animator: EventAnimator) -> None:
        self._profile, self._match, self._animator = app.profile, match, animator
        self._view: View | None = None
        self._tip: RuleTip | None = None
        self._name = ""
        self._seconds = 0.0
        self._place: tuple[tuple[object, ...], Box] | None = None

    @property
    def text(self) -> Text:
        """Empty once the choice that it was for is over."""
        table = self._animator.table
        return self._tip.text if self._tip and table.moves and table.view is self._view else ""

    def update(self, seconds: float) -> bool:
        """True if a tip has just come up."""
        table, seat = self._animator.table, self._match.actor
        if self.text:
            self._seconds += seconds
            if self._seconds >= _READ_SECONDS:
                self._remember()
        if not table.moves or table.view is self._view or seat is None:
            return False
        self._view, self._seconds, self._place = table.view, 0.0, None
        self._name = self._match.seats[seat].name
        due = self._animator.story.rule_tips(table.view)
        seen = self._profile.settings.rule_tips_seen
        self._tip = next((tip for tip in due if self._key(tip) not in seen), None)
        return self._tip is not None

    def draw(self, c: Canvas) -> None:
        if not (self._tip and self.text):
            return
        target = next((each for each in c.controls if each.id == self._tip.control), None)
        box = self._placed(c, target)
        key = "" if any(each.key == _KEY for each in c.controls) else _KEY
        label = joined([tr("Good to know"), self.text], "\n")
        card = Control("rule-tip", box, label, self._dismiss, key=key, is_button=True)
        c.new_layer()
        c.clear_of_tips.append(box)
        if c.control(card).active:
            widgets.halo(c, box, 18, 0.7)
        widgets.panel(c, box, light=True)
        if target:
            c.box(target.box.inset(-4), None, target.radius + 4, edge=palette.PARCHMENT, width=3)
            _draw_pointer(c, box, target.box)
        line = box.part(28, 18, box.w - 56, 38)
        if key:
            buttons.keycap(c, key, (line.right - 34, line.cy), dark=True)
        style = LABEL.but(22, palette.FADED_INK)
        c.text(tr("Good to know"), line._replace(w=line.w * 0.55), style)
        c.text(
            tr("Got it"), line.part(line.w * 0.58, 0, line.w * 0.42 - 46, line.h), style, "right"
        )
        c.paragraph(self.text, box.part(28, 64, box.w - 56, box.h - 88), INKED, middle=True)

    def _placed(self, c: Canvas, target: Control | None) -> Box:
        """Kept, so that it does not jump about as pieces are picked up."""
        setting = self.text, c.text_size, c.scale, target is None
        if self._place is None or self._place[0] != setting:
            self._place = setting, _best_place(c, self.text, target)
        return self._place[1]

    def _dismiss(self) -> None:
        self._remember()
        self._tip = None

    def _remember(self) -> None:
        seen = self._profile.settings.rule_tips_seen
        if self._tip and (key := self._key(self._tip)) not in seen:
            seen.append(key)
            self._profile.save_settings()

    def _key(self, tip: RuleTip) -> str:
        return tidy(f"{self._match.game_id}/{tip.id}/{self._name}")


def _best_place(c: Canvas, text: Text, target: Control | None) -> Box:
    """Of the shapes that the text can take, and the places beside `target`, what hides least."""
    anchor = target.box if target else Box(PLAY_AREA.cx, PLAY_AREA.bottom, 0, 0)
    others = [each for each in c.controls if each is not target and each.is_tab_stop]

    def cost(place: Box) -> float:
        words = sum(place.overlaps(each.box) for each in c.written)
        return words + sum(
            place.within(each.box).area / max(1, each.box.area) * (8 if each.is_live else 1)
            for each in others
        )

    places: list[Box] = []
    for width in (each * c.text_size for each in _TEXT_WIDTHS):
        w, h = width + 56, c.measure(text, INKED, width)[1] + 96
        places += tips.places_beside(anchor.inset(-10), w, h, PLAY_AREA.inset(10))
    return min(places, key=cost)


def _draw_pointer(c: Canvas, card: Box, target: Box) -> None:
    """A beak on the side of the card that faces the target, unless it would point at another."""
    inner = card.inset(36)
    if target.y >= card.bottom or target.bottom <= card.y:
        if target.right < inner.x or target.x > inner.right:
            return
        x, way = clamp(target.cx, inner.x, inner.right), 1 if target.cy > card.cy else -1
        y = card.cy + way * (card.h / 2 - 8)
        points = [(x - 20, y), (x, y + way * 30), (x + 20, y)]
    else:
        y, way = clamp(target.cy, inner.y, inner.bottom), 1 if target.cx > card.cx else -1
        x = card.cx + way * (card.w / 2 - 8)
        points = [(x, y - 20), (x + way * 30, y), (x, y + 20)]
    c.polygon(points, palette.mix(*palette.PARCHMENT_FILL, clamp((y - card.y) / card.h)))
