"""A ship as it is on show, which an animation changes bit by bit."""

from typing import Literal

from game.match.record import Seat
from game.rules.booty.effects import total
from game.rules.booty.pieces import SECTIONS, Phase, Section
from game.rules.booty.plans import Deployment
from game.rules.booty.view import BootyView
from game.rules.core import is_privy
from game.tables.booty.layout import Berth


class Vessel:
    def __init__(self, view: BootyView, seat: int, player: Seat, berth: Berth) -> None:
        ship = view.ships[seat]
        self._view, self.rules = view, view.rules
        self.seat, self.player, self.berth = seat, player, berth
        self.hull, self.crew = list(ship.hull), ship.crew
        self.wrecks = {section for section in SECTIONS if not ship.hull[section]}
        self.muster = view.musters[seat]
        self.status: Literal["Ready", "Firing"] | None = "Ready" if view.is_ready(seat) else None
        self.turned = 1.0
        """How far its counters have flipped from their backs to their faces."""
        self.on_deck = 1.0
        """How far they have come up from below."""
        self.sunk = 0.0 if ship.is_afloat else 1.0
        self.heave = 0.0
        self.man(_known_plan(view, seat))

    @property
    def colour(self) -> int:
        return self.player.colour

    def man(self, plan: Deployment | None) -> None:
        """Show the crew face up in these places; with None, only what everybody has seen."""
        self.plan = plan
        self.rig = self._view.rig(self.seat, plan or Deployment())
        self._shields: dict[Section, str] = {}

    def shield(self, section: Section) -> str:
        """Worked out on demand, since most of a plan's moves pass without being drawn."""
        if section not in self._shields:
            self._shields[section] = self._defence(section)
        return self._shields[section]

    def _defence(self, section: Section) -> str:
        """The defence that is certain, with a plus if hidden crew may add to it."""
        if self.plan is None and self.muster:
            low, high = self._view.defence_range(self.seat, section)
            return f"{low}+" if high > low else str(low)
        known = total(self.rig.defence(section))
        return f"{known}+" if self.plan is None else str(known)


def _known_plan(view: BootyView, seat: int) -> Deployment | None:
    ship, plan = view.ships[seat], view.deployments[seat]
    if plan is None or not ship.is_afloat:
        return None
    if view.phase is Phase.OVER:
        return plan.carried_over(ship)
    if view.phase is Phase.DEPLOY and view.seat == seat:
        return starting_plan(view, seat)
    # Revealed crews stay face down until the dice are cast, when everybody is watching.
    return plan if is_privy(view.seat, seat) else None


def starting_plan(view: BootyView, seat: int) -> Deployment:
    """What a seat has deployed so far, and last round's places for the rest."""
    begun, last = view.deployments[seat] or Deployment(), view.last_deployment(seat)
    posts = tuple(
        old if new is None else new for new, old in zip(begun.posts, last.posts, strict=True)
    )
    jobs = view.ships[seat].covers
    covers = (begun.cover, last.cover, jobs[0] if len(jobs) == 1 else None)
    return Deployment(posts, next((job for job in covers if job is not None), None))
