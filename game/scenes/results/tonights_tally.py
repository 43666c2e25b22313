"""Tonight's wins of those at a table, along the results' bottom bar."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from game.match.match import Match
from game.match.record import Seat
from game.profile.profile import Profile
from game.profile.tonight import Entrant, tonights_results, wins_in
from game.scenes.common.seat_widgets import wins_label
from game.tables.portrait import portrait
from game.text import Text, joined, tr, tr_n
from game.ui import palette
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import HEADING, LABEL

_TITLE: Final = HEADING.but(32)
_NAME: Final = LABEL.but(24)
_GAP: Final = 10
_CHIP_HEIGHT: Final = 58
_FACE_ROOM: Final = 58


class Wins(NamedTuple):
    seat: Seat
    wins: int


class TonightsTally(NamedTuple):
    games: int
    rows: Sequence[Wins]
    """The most wins first."""

    @property
    def spoken(self) -> Text:
        title = tr_n("Tonight, after {count} game", "Tonight, after {count} games", self.games)
        return joined([title, *(wins_label(seat.name, wins) for seat, wins in self.rows)], "\n")

    def draw(self, c: Canvas, box: Box) -> None:
        """If the names do not all fit, the faces stand for them."""
        with c.enlarged(False):
            left = c.text(tr("Tonight"), box._replace(w=box.w / 4), _TITLE).right + 2 * _GAP
            room = box.right - left - _GAP * (len(self.rows) - 1)
            bare = _FACE_ROOM + c.measure(self.rows[0].wins, _TITLE)[0] + 22
            widths = [bare + c.measure(row.seat.name, _NAME)[0] + 4 for row in self.rows]
            if not (has_names := sum(widths) <= room):
                widths = [min(bare, room / len(widths))] * len(widths)
            for row, width in zip(self.rows, widths, strict=True):
                chip = Box(left, box.cy - _CHIP_HEIGHT / 2, width, _CHIP_HEIGHT)
                self._draw_chip(c, chip, row, has_name=has_names)
                left += width + _GAP
        whole = box._replace(w=left - _GAP - box.x)
        c.control(Control("tonight", whole, self.spoken, tip=self.spoken, radius=16))

    def _draw_chip(self, c: Canvas, box: Box, row: Wins, *, has_name: bool) -> None:
        is_leading = row.wins == self.rows[0].wins > 0
        c.box(box, "#1C130E", box.h / 2, edge=palette.GOLD if is_leading else "#4A3626")
        portrait(c, row.seat, (box.x + box.h / 2, box.cy), box.h / 2 - 5)
        words = box.part(_FACE_ROOM, 0, box.w - _FACE_ROOM - 6, box.h)
        if has_name:
            left = c.text(row.seat.name, words, _NAME).right + 4
            words = Box(left, box.y, words.right - left, box.h)
        c.text(row.wins, words, _TITLE, "centre")


def tonights_tally(profile: Profile, match: Match) -> TonightsTally | None:
    """None for a game that was not counted tonight. One solo game is not yet a tally."""
    players, people = profile.players(), match.record.people_at_start
    tonight = tonights_results(profile.results_of(players), profile.now())
    is_tonights = any(each.id == match.record.identity for each in tonight)
    if not is_tonights or len(tonight) == len(people) == 1:
        return None
    wins, rows = wins_in(tonight), {}
    for index in range(len(match.seats)):
        seat = match.own_seat(index)
        if seat.is_person:
            seat = replace(seat, saved_name=players.current_name(seat.name))
        entrant = Entrant(seat.saved_name, seat.is_person)
        rows[entrant] = Wins(seat, wins[entrant])
    return TonightsTally(len(tonight), sorted(rows.values(), key=lambda row: -row.wins))
