"""The players' plaques: hit counters racing to a million, and who has the camera and the deal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.match.record import Seat
from game.rules.clip.cards import BY_THE_WAYS, IDEAS
from game.rules.clip.pieces import MILLION
from game.rules.clip.view import ClipView
from game.tables.cards import Pose
from game.tables.clip import faces, layout, look, wording
from game.tables.clip.look import BOLD, QUIET, TITLE, VOID, WHITE
from game.tables.plaque import role
from game.ui import palette, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, lerp
from game.ui.motion import Motion
from game.ui.words import Text, joined, say


class Cast:
    """Its numbers and badges trail behind the view while they are animated."""

    def __init__(self, seats: Sequence[Seat], view: ClipView) -> None:
        self._seats = seats
        self.banks = [float(bank) for bank in view.banks]
        self.pending = [float(view.pending(seat)) for seat in range(view.players)]
        self.camera, self.clapper = float(view.video.star), float(view.dealer)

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
        for seat in range(view.players):
            box, player = layout.plaque(seat, view.players), self._seats[seat]
            label = f"{player.name}, {view.banks[seat]:,} hits"
            press, key = targets.get(seat), str(seat + 1) if seat in targets else ""
            tip = _account(view, seat, player)
            c.control(Control(f"plaque:{seat}", box, label, press, key=key, tip=tip, radius=18))
            is_lit = seat in targets if targets else seat == active
            appearance = (player, is_lit, seat == chosen, seat in view.dead)
            key_of_look = ("clip plaque", player.name, player.colour, *appearance[1:])
            c.piece(key_of_look, box.inset(-24), partial(_paint_plaque, *appearance))
            self._draw_counter(c, box, seat)
            _draw_secrets(c, view, seat, box)
            if key:
                widgets.keycap(c, key, (box.x - 8, box.y + 10))
        self._draw_badges(c, view)

    def _draw_counter(self, c: Canvas, box: Box, seat: int) -> None:
        colour = palette.SEAT_COLOURS[self._seats[seat].colour]
        bank, pending = (round(hits[seat] / 1000) * 1000 for hits in (self.banks, self.pending))
        row = box.part(80, 44, box.w - 88, 30)
        used = c.text(f"{bank:,}", row, BOLD.but(28, palette.lighter(colour, 0.45)))
        if pending > 0:
            rest = Box(used.right + 8, row.y + 2, row.right - used.right - 8, row.h)
            c.text(f"+{wording.thousands(pending)}", rest, QUIET)
        gauge = _gauge(box)
        bright = (palette.lighter(colour, 0.45), colour)
        for hits, fill in ((bank + pending, palette.mix(colour, VOID, 0.5)), (bank, bright)):
            if hits > 0:
                width = max(gauge.h, round(gauge.w * min(1, hits / MILLION)))
                c.box(gauge._replace(w=width), fill, 8)
        for quarter in (1, 2, 3):
            c.box(gauge.part(gauge.w * quarter / 4, 0, 2, gauge.h), VOID, alpha=0.5)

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


def _gauge(plaque: Box) -> Box:
    return plaque.part(16, 84, plaque.w - 72, 16)


def _paint_plaque(player: Seat, is_lit: bool, is_chosen: bool, is_dead: bool, c: Canvas) -> None:
    box, colour = c.bounds.inset(24), palette.SEAT_COLOURS[player.colour]
    if is_chosen:
        c.box(box.inset(-7), palette.HOT, 24, edge=palette.WHITE)
    if is_lit:
        look.neon(c, box, 18, "#FFD77A")
    else:
        c.shadow(box.moved(0, 6), 18)
        c.box(box, look.PANEL_FILL, 18, edge=palette.mix(colour, VOID, 0.35))
    widgets.medal(c, player.colour, (box.x + 42, box.y + 42), 28)
    if is_dead:
        c.emoji("💀", (box.x + 54, box.y + 50), 44)
    c.text(player.name, box.part(80, 10, box.w - 160, 32), TITLE, may_cut=True)
    c.box(_gauge(box), "#080420", 8)
    c.text("1M", box.part(box.w - 54, 79, 42, 26), BOLD, "right")


def _draw_secrets(c: Canvas, view: ClipView, seat: int, box: Box) -> None:
    """A card that the viewer knows of lies face up."""
    scale = 0.2 if box.w > 340 else 0.15
    for index, card in enumerate(view.secrets[seat]):
        at = box.right - 26 - (1 - index) * 160 * scale, box.y + 8 + 120 * scale
        if card is None or seat == view.seat:
            faces.back("secret").draw(c, Pose(at, scale, 14 * index - 7))
            continue
        mini, label = Box.around(at, 196 * scale, 240 * scale), BY_THE_WAYS[card].name
        zoom = faces.close_up(faces.large_secret(card))
        tip = "" if view.seat not in range(view.players) else "You passed this card."
        c.control(Control(f"known:{card}", mini, label, tip=tip, zoom=zoom, radius=6))
        c.box(mini, "#17407A", 6, edge=look.CYAN)
        c.emoji(BY_THE_WAYS[card].picture, at, 140 * scale)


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
