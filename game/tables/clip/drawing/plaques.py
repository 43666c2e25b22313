"""The players' plaques: their hit counters, and who has the camera and the deal."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.match.record import Seat
from game.rules.clip.cards import ByTheWay
from game.rules.clip.phases import Phase
from game.rules.clip.view import ClipView
from game.tables.cards import Pose
from game.tables.clip import layout
from game.tables.clip.display import Display
from game.tables.clip.faces.parts import card_back, neon
from game.tables.clip.faces.secrets import large_secret
from game.tables.clip.layout import BOLD, CYAN, QUIET, RED, TITLE, VOID, WHITE
from game.tables.clip.selection import Selection
from game.tables.clip.wording import name_of, short_hits
from game.tables.plaque import role
from game.tables.portrait import mood_of, portrait_in_mood
from game.text import Text, joined, number, say, tr
from game.ui import buttons, palette
from game.ui.canvas import Canvas, cached_draw
from game.ui.controls import Control
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.typeset import SMALLEST

_WAITING_PHASES: Final = (Phase.PASS, Phase.DRAW, Phase.TURN, Phase.SPOILER, Phase.VOW)
"""Those in which the seat whose turn it is has its plaque lit."""


class _Plaque(NamedTuple):
    """All that a plaque's picture depends on."""

    player: Seat
    mood: str
    is_lit: bool
    is_chosen: bool
    is_dead: bool
    secrets: tuple[ByTheWay | None, ...]
    """A card that the viewer knows of lies face up."""


class _Choice(NamedTuple):
    """The players of whom a By the Way asks for one."""

    targets: tuple[int, ...]
    chosen: int | None
    press: Callable[[int], object]


def draw_plaques(c: Canvas, display: Display, selection: Selection | None) -> None:
    view, seats, board = display.view, tuple(display.seats), display.scoreboard
    moods = tuple(mood_of(c, player) for player in seats)
    choice = None
    if selection and selection.targets:
        choice = _Choice(tuple(selection.targets), selection.target, selection.press_seat)
    _draw_plates(c, view, seats, moods, choice)
    for seat, player in enumerate(seats):
        box, goal = layout.plaque(seat, view.players), view.rules.hits_to_win
        bank, pending = round(board.banks[seat], -3), round(board.pending[seat], -3)
        _draw_counter(c, box, player.colour, goal, bank, pending)
    c.new_layer()
    with c.enlarged():
        _draw_dealer_badge(c, layout.dealer_badge(board.dealer, view.players), seats[view.dealer])
        badge = layout.camera_badge(board.camera, view.players)
        _draw_camera_badge(c, badge, seats[view.video.star], view.video.aimed)


@cached_draw
def _draw_plates(
    c: Canvas,
    view: ClipView,
    seats: tuple[Seat, ...],
    moods: tuple[str, ...],
    choice: _Choice | None,
) -> None:
    lit = choice.targets if choice else [view.turn] if view.phase in _WAITING_PHASES else []
    for seat, player in enumerate(seats):
        box = layout.plaque(seat, view.players)
        label = tr("{who}, {hits} hits", who=player.name, hits=view.banks[seat])
        tip = _tip(view, seat, player)
        control = Control(f"plaque:{player.colour}", box, label, tip=tip, radius=18)
        if choice and seat in choice.targets:
            control.press, control.key = partial(choice.press, seat), str(seat + 1)
        c.control(control)
        plaque = _Plaque(
            player=player,
            mood=moods[seat],
            is_lit=seat in lit,
            is_chosen=bool(choice and seat == choice.chosen),
            is_dead=seat in view.dead,
            secrets=tuple(
                view.decks.secrets[card] if card and seat != view.seat else None
                for card in view.secrets[seat]
            ),
        )
        _draw_plate(c, box, plaque)
        if control.key:
            buttons.keycap(c, control.key, (box.x - 8, box.y + 10))


@cached_draw
def _draw_dealer_badge(c: Canvas, badge: Box, dealer: Seat) -> None:
    tip = tr("The dealer plays last in each round, and then a Guess What flips.")
    c.control(Control("dealer", badge, tr("{who} deals", who=dealer.name), tip=tip))
    c.box(badge, WHITE, 15)
    c.circle((badge.x + 15, badge.cy), 19, layout.DEALER_DISC, edge=WHITE, width=2.5)
    c.sprite("clip/dealer", (badge.x + 15, badge.cy + 3), 0.55)
    c.text(tr("Dealer"), badge.part(38, 0, 74, 30), BOLD.but(colour=VOID))


@cached_draw
def _draw_camera_badge(c: Canvas, badge: Box, star: Seat, is_locked: bool) -> None:
    label = tr("{who} is the star", who=star.name)
    tip: Text = tr("The star: a Guess What’s bonus, wipeout or death goes to this player.")
    if is_locked:
        tip = joined([tip, tr("The camera is stuck here until the next flip is over.")])
    c.control(Control("camera", badge, label, tip=tip))
    c.box(badge, RED, 15, edge=WHITE if is_locked else None)
    c.sprite("clip/camera", (badge.x + 24, badge.cy), 0.72)
    c.text(tr("Locked on") if is_locked else tr("On camera"), badge.part(44, 0, 116, 30), BOLD)


@cached_draw
def _draw_plate(c: Canvas, box: Box, plaque: _Plaque) -> None:
    colour = palette.SEAT_COLOURS[plaque.player.colour]
    if plaque.is_lit:
        neon(c, box, 18, layout.LIT_PLAQUE)
    else:
        c.shadow(box.moved(0, 5), 18, 5)
        c.box(box, layout.PANEL_FILL, 18, edge=palette.mix(colour, VOID, 0.35))
    if plaque.is_chosen:
        c.box(box.inset(-7), None, 24, edge=palette.HOT, width=9)
    portrait_in_mood(c, plaque.player, (box.x + 41, box.y + 42), 32, plaque.mood)
    if plaque.is_dead:
        c.emoji("💀", (box.x + 58, box.y + 58), 38)
    name, room = plaque.player.name, box.part(80, 7, box.w - 150, 36)
    fits = c.measure(name, TITLE.but(SMALLEST / c.scale))[0] <= room.w
    with c.enlarged():
        c.text(name, room, TITLE if fits else TITLE._replace(face=Face.SEMIBOLD), may_cut=True)
    for index, card in enumerate(plaque.secrets):
        small = _secret_box(box, index)
        if card:
            c.box(small, layout.SECRET_FILL[0], 6, edge=CYAN)
            c.emoji(card.picture, small.centre, small.w * 0.72)
            label = tr("{who} holds {name}", who=plaque.player.name, name=name_of(card))
            c.control(Control(f"known:{card.id}", small, label, zoom=large_secret(card).zoom(1)))
        else:
            scale = small.w / layout.IDEA_SIZE[0]
            card_back("secret").draw(c, Pose(small.centre, scale, 14 * index - 7))


def _secret_box(plaque: Box, index: int) -> Box:
    """Where one of a player's By the Ways lies."""
    w = 39 if plaque.w > 340 else 29
    return Box(plaque.right - 12 - w - (1 - index) * w * 0.85, plaque.y + 8, w, w * 1.22)


@cached_draw
def _draw_counter(
    c: Canvas, box: Box, seat_colour: int, goal: int, bank: float, pending: float
) -> None:
    colour, row = palette.SEAT_COLOURS[seat_colour], box.part(80, 40, box.w - 88, 42)
    extra = f"+{short_hits(round(pending))}" if pending > 0 else ""
    with c.enlarged():
        used = c.text(number(round(bank)), row, BOLD.but(28, palette.lighter(colour, 0.45)))
        if c.text_size > 1:  # A large score fills its row, and the top bar also gives the goal.
            end = box.part(box.w - 102, 77, 90, 32)
            c.text(extra, end, QUIET, "right")
        else:
            c.text(extra, Box(used.right + 8, row.y + 2, row.right - used.right - 8, row.h), QUIET)
            w = max(42, round(c.measure(short_hits(goal), BOLD)[0]) + 6)
            end = box.part(box.w - 12 - w, 79, w, 26)
            c.text(short_hits(goal), end, BOLD, "right")
    gauge, bright = (
        box.part(16, 84, end.x - box.x - 18, 16),
        (palette.lighter(colour, 0.45), colour),
    )
    c.box(gauge, layout.GAUGE_TRACK, 8)
    for hits, fill in ((bank + pending, palette.mix(colour, VOID, 0.5)), (bank, bright)):
        if hits > 0:
            width = max(gauge.h, round(gauge.w * min(1, hits / goal)))
            c.box(gauge._replace(w=width), fill, 8)
    for quarter in (1, 2, 3):
        c.box(gauge.part(gauge.w * quarter / 4, 0, 2, gauge.h), VOID, alpha=0.5)


def _tip(view: ClipView, seat: int, player: Seat) -> Text:
    """The sum of what the player stands to bank."""
    lines = [say("**{who}** · {role}", who=player.name, role=role(player))]
    lines.append(say("Banked: **{hits}**", hits=view.banks[seat]))
    if view.ending:
        return joined(lines, "\n")
    video, spent = view.video, [each for each in view.spent if each.seat == seat]
    parts = [
        (name_of(view.decks.ideas[shot.idea]), video.worth(shot.idea, shot.boosted))
        for shot in video.shots
        if shot.owner == seat
    ]
    parts += [(name_of(view.decks.secrets[each.card]), each.hits) for each in spent]
    if bonuses := view.gains[seat] - sum(each.hits for each in spent):
        parts.append((tr("Guess Whats"), bonuses))
    if parts:
        terms = " + ".join(
            tr("{name} {hits}", name=name, hits=short_hits(hits)) for name, hits in parts
        )
        lines.append(say("This video: {terms} = **{sum}**", terms=terms, sum=view.pending(seat)))
    return joined(lines, "\n")
