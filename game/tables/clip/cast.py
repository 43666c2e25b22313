"""The players' plaques: hit counters racing to a million, and who has the camera and the deal."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from game.match.record import Seat
from game.rules.clip.decks import BY_THE_WAYS, IDEAS
from game.rules.clip.view import Cards, ClipView
from game.tables.cards import Pose
from game.tables.clip import faces, layout, look, wording
from game.tables.clip.look import BOLD, QUIET, TITLE, VOID, WHITE
from game.tables.plaque import role
from game.text import Text, joined, say
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, lerp
from game.ui.motion import Motion

_GLOW: Final = 18


class Cast:
    """Its numbers and badges trail behind the view while they are animated."""

    def __init__(self, seats: Sequence[Seat], view: ClipView) -> None:
        self._seats = seats
        self.banks = [float(bank) for bank in view.banks]
        self.pending = [float(view.pending(seat)) for seat in range(view.players)]
        self.camera, self.clapper = float(view.video.star), float(view.dealer)
        self._accounted: ClipView | None = None
        self._accounts: list[Text] = []

    def catch_up(self, view: ClipView, seconds: float = 0.3) -> Motion:
        """Count the pending hits, and slide the badges, to where `view` has them."""
        starts = [self.camera, self.clapper, *self.pending]
        ends = [view.video.star, view.dealer, *map(view.pending, range(view.players))]

        def move(t: float) -> None:
            now = (lerp(start, end, t) for start, end in zip(starts, ends, strict=True))
            self.camera, self.clapper, *self.pending = now

        return Motion(0 if starts == ends else seconds, update=move)

    def bank(self, seat: int, hits: int, seconds: float) -> Motion:
        bank, pending = self.banks[seat], self.pending[seat]

        def count(t: float) -> None:
            self.banks[seat], self.pending[seat] = bank + hits * t, pending - hits * t

        return Motion(seconds, update=count)

    def draw(
        self,
        c: Canvas,
        view: ClipView,
        active: int | None,
        targets: Mapping[int, Callable[[], object]],
        chosen: int | None,
    ) -> None:
        if view is not self._accounted:
            self._accounted = view
            self._accounts = [_account(view, *each) for each in enumerate(self._seats)]
        for seat, player in enumerate(self._seats):
            box, label = (
                layout.plaque(seat, view.players),
                f"{player.name}, {view.banks[seat]:,} hits",
            )
            press, key = targets.get(seat), str(seat + 1) if seat in targets else ""
            tip = self._accounts[seat]
            c.control(Control(f"plaque:{seat}", box, label, press, key=key, tip=tip, radius=18))
            hits = round(self.banks[seat], -3), round(self.pending[seat], -3)
            is_counting = hits != (view.banks[seat], view.pending(seat))
            plate = _Plate(
                name=player.name,
                colour=player.colour,
                is_lit=seat in targets if targets else seat == active,
                is_chosen=seat == chosen,
                is_dead=seat in view.dead,
                secrets=tuple(None if seat == view.seat else card for card in view.secrets[seat]),
                hits=None if is_counting else hits,
            )
            c.cached_layer(("clip plaque", plate), box.inset(-_GLOW), plate.paint)
            if is_counting:
                _draw_counter(c, box, player.colour, *hits)
            for index, card in enumerate(plate.secrets):
                if card:
                    zoom = faces.close_up(faces.large_secret(card))
                    known = f"{player.name} holds {BY_THE_WAYS[card].name}"
                    c.control(Control(f"known:{card}", _mini(box, index), known, zoom=zoom))
            if key:
                widgets.keycap(c, key, (box.x - 8, box.y + 10))
        self._draw_badges(c, view)

    def _draw_badges(self, c: Canvas, view: ClipView) -> None:
        box = layout.plaque(self.clapper, view.players)
        badge = Box(box.right - 122, box.bottom - 8, 116, 30)
        tip = "The dealer plays last in each round, and then a Guess What flips."
        c.control(Control("dealer", badge, f"{self._seats[view.dealer].name} deals", tip=tip))
        c.box(badge, WHITE, 15)
        c.circle((badge.x + 15, badge.cy), 19, "#5A34C8", edge=WHITE, width=2.5)
        c.sprite("clip/dealer", (badge.x + 15, badge.cy + 3), 0.55)
        c.text("Dealer", badge.part(38, 0, 74, 30), BOLD.but(colour=VOID))
        box, is_stuck = layout.plaque(self.camera, view.players), view.video.aimed
        badge = Box(box.x + 6, box.bottom - 8, 164, 30)
        tip = "The star: a Guess What’s bonus, wipeout or death goes to this player."
        tip += " The camera is stuck here until the next flip is over." if is_stuck else ""
        label = f"{self._seats[view.video.star].name} is the star"
        c.control(Control("camera", badge, label, tip=tip))
        c.box(badge, look.RED, 15, edge=WHITE if is_stuck else None)
        c.sprite("clip/camera", (badge.x + 24, badge.cy), 0.72)
        c.text("Locked on" if is_stuck else "On camera", badge.part(44, 0, 116, 30), BOLD)


class _Plate(NamedTuple):
    """All that a plaque's picture depends on."""

    name: str
    colour: int
    is_lit: bool
    is_chosen: bool
    is_dead: bool
    secrets: Cards
    """A card that the viewer knows of lies face up."""
    hits: tuple[float, float] | None
    """Banked and pending. A counter that is running stays out of the picture."""

    def paint(self, c: Canvas) -> None:
        box, colour = c.bounds.inset(_GLOW), palette.SEAT_COLOURS[self.colour]
        if self.is_lit:
            look.neon(c, box, 18, "#FFD77A")
        else:
            c.shadow(box.moved(0, 5), 18, 5)
            c.box(box, look.PANEL_FILL, 18, edge=palette.mix(colour, VOID, 0.35))
        if self.is_chosen:
            c.box(box.inset(-7), None, 24, edge=palette.HOT, width=9)
        widgets.medal(c, self.colour, (box.x + 42, box.y + 42), 28)
        if self.is_dead:
            c.emoji("💀", (box.x + 58, box.y + 58), 38)
        c.text(self.name, box.part(80, 10, box.w - 164, 32), TITLE, may_cut=True)
        c.box(_gauge(box), "#080420", 8)
        c.text("1M", box.part(box.w - 54, 79, 42, 26), BOLD, "right")
        if self.hits:
            _draw_counter(c, box, self.colour, *self.hits)
        for index, card in enumerate(self.secrets):
            mini = _mini(box, index)
            if card:
                c.box(mini, "#17407A", 6, edge=look.CYAN)
                c.emoji(BY_THE_WAYS[card].picture, mini.centre, mini.w * 0.72)
            else:
                faces.back("secret").draw(c, Pose(mini.centre, mini.w / 196, 14 * index - 7))


def _gauge(plaque: Box) -> Box:
    return plaque.part(16, 84, plaque.w - 72, 16)


def _mini(plaque: Box, index: int) -> Box:
    """Where one of a player's By the Ways lies."""
    w = 39 if plaque.w > 340 else 29
    return Box(plaque.right - 12 - w - (1 - index) * w * 0.85, plaque.y + 8, w, w * 1.22)


def _draw_counter(c: Canvas, box: Box, seat_colour: int, bank: float, pending: float) -> None:
    colour, row = palette.SEAT_COLOURS[seat_colour], box.part(80, 44, box.w - 88, 30)
    used = c.text(f"{round(bank):,}", row, BOLD.but(28, palette.lighter(colour, 0.45)))
    if pending > 0:
        rest = Box(used.right + 8, row.y + 2, row.right - used.right - 8, row.h)
        c.text(f"+{wording.thousands(round(pending))}", rest, QUIET)
    gauge, bright = _gauge(box), (palette.lighter(colour, 0.45), colour)
    for hits, fill in ((bank + pending, palette.mix(colour, VOID, 0.5)), (bank, bright)):
        if hits > 0:
            width = max(gauge.h, round(gauge.w * min(1, hits / 1_000_000)))
            c.box(gauge._replace(w=width), fill, 8)
    for quarter in (1, 2, 3):
        c.box(gauge.part(gauge.w * quarter / 4, 0, 2, gauge.h), VOID, alpha=0.5)


def _account(view: ClipView, seat: int, player: Seat) -> Text:
    """The sum of what the player stands to bank."""
    lines = [say("**{who}** · {role}", who=player.name, role=role(player))]
    lines.append(say("Banked: **{hits:,}**", hits=view.banks[seat]))
    if view.ending:
        return joined(lines, "\n")
    video, spent = view.video, [each for each in view.spent if each.seat == seat]
    parts = [
        (IDEAS[shot.idea].name, video.worth(shot.idea, shot.boosted))
        for shot in video.shots
        if shot.owner == seat
    ]
    parts += [(BY_THE_WAYS[each.card].name, each.hits) for each in spent]
    if bonuses := view.gains[seat] - sum(each.hits for each in spent):
        parts.append(("Guess Whats", bonuses))
    if parts:
        terms = " + ".join(f"{name} {wording.thousands(hits)}" for name, hits in parts)
        lines.append(say("This video: {terms} = **{sum:,}**", terms=terms, sum=view.pending(seat)))
    return joined(lines, "\n")
