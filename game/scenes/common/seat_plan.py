"""Who will sit at a table, while that is still being changed. `Roster` shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from game.match.names import repeated_names, rogue_seat
from game.match.record import HUMAN, NAME_LENGTH, Seat, clean_name, nameless
from game.match.seat_format import with_distinct_colours
from game.profile.players import KnownPlayer, KnownPlayers
from game.profile.profile import Profile
from game.profile.seating import first_offer, free_rogue, plain_name, rogues_in_turn
from game.text import tr
from game.ui.forms import Entry


@dataclass(eq=False, slots=True)
class Place:
    number: int
    """It stays the same when the colour changes, and so names the row's controls."""
    name: Entry
    player: str
    colour: int
    """Wished for by a computer or a new player. A known player has their own."""
    face: int | None = None
    """Chosen by a new player."""
    rogue: str | None = None
    """Who plays while it is a computer's. The typed name is then put by."""
    is_plain: bool = False
    """As a computer's, it is to have no rogue."""

    @property
    def typed_name(self) -> str:
        return clean_name(self.name.text) or nameless(self.number + 1)


class SeatPlan:
    def __init__(
        self, profile: Profile, sizes: range, last: Sequence[Seat] = (), game_id: str = ""
    ) -> None:
        """It begins with the last group. `last` is how this game was last set up."""
        self._profile, self.sizes = profile, sizes
        self.players = profile.players()
        self.places: list[Place] = []
        self._last_to_choose: Place | None = None
        self.results = profile.results_of(self.players)
        set_up = (seat for setup in profile.settings.setups.values() for seat in setup.seats)
        self._rogues = rogues_in_turn(self.results, set_up, game_id)
        seats = first_offer(self.players, sizes, last, self._rogues)
        self.is_as_last_time = seats == list(last)
        for seat in seats:
            name = self.players.current_name(seat.name) if seat.is_person else seat.name
            rogue = None if seat.is_person else seat.rogue
            place = self._append("" if rogue else name, seat.player, seat.colour)
            place.rogue, place.is_plain = rogue, not (seat.is_person or rogue)
            self.set_player(place, seat.player)
        self._left_out = {player.name for player in self.players.group[sizes[-1] :]}

    @property
    def seats(self) -> list[Seat]:
        """Of two who want one colour, the last to choose gets it, or else a known player."""
        wishes = self._wishes()
        order = sorted(self.places, key=self._claim_to_colour)
        given = with_distinct_colours([wishes[place] for place in order], self.sizes[-1])
        return [given[order.index(place)] for place in self.places]

    @property
    def unseated(self) -> list[KnownPlayer]:
        seated = [self.known_at(place) for place in self.places]
        return [player for player in self.players if player not in seated]

    @property
    def sitting_out(self) -> list[KnownPlayer]:
        """Those of the last group for whom this game has no seat."""
        unseated = [] if self.has_room_for_a_person else self.unseated
        return [player for player in unseated if player.name in self._left_out]

    @property
    def has_room_for_a_person(self) -> bool:
        return sum(place.player == HUMAN for place in self.places) < self.sizes[-1]

    @property
    def free_colour(self) -> int:
        return min(set(range(self.sizes[-1])) - {seat.colour for seat in self.seats})

    def seat_at(self, place: Place) -> Seat:
        return self.seats[self.places.index(place)]

    def wish_at(self, place: Place) -> Seat:
        """The seat as it would be if every colour were free."""
        return self._wishes()[place]

    def known_at(self, place: Place) -> KnownPlayer | None:
        return self.players.find(place.typed_name) if place.player == HUMAN else None

    def has_repeated_name(self, place: Place) -> bool:
        return self.places.index(place) in repeated_names(seat.name for seat in self.seats)

    def add_computer(self) -> None:
        self.set_player(self._append("", HUMAN, self.free_colour), "normal")

    def set_player(self, place: Place, player: str) -> None:
        """A computer keeps the rogue that it had, unless that one now sits elsewhere."""
        others = [seat for other, seat in self._wishes().items() if other is not place]
        needs_rogue = place.rogue in {None, *(seat.rogue for seat in others)}
        if player != HUMAN and needs_rogue and not place.is_plain:
            place.rogue = free_rogue(self.players, others, self._rogues)
        place.player = player

    def choose_rogue(self, place: Place, rogue: str | None) -> None:
        """One who has another computer's seat changes places with this one."""
        for other in self.places:
            if rogue and other is not place and other.rogue == rogue and other.player != HUMAN:
                self._give_to(other, place.rogue)
        self._give_to(place, rogue)

    def seat(self, player: KnownPlayer) -> None:
        """In the place of a computer, best of all one with their name, or else in a new one."""
        if computers := [place for place in self.places if place.player != HUMAN]:
            place = min(
                computers, key=lambda it: self.players.find(self.seat_at(it).name) != player
            )
            place.name.text, place.player = player.name, HUMAN
        elif self.has_room_for_a_person:
            self._append(player.name, HUMAN, self.free_colour)

    def choose_look(self, place: Place, face: int, colour: int) -> None:
        if colour != self.wish_at(place).colour:
            self._last_to_choose = place
        if known := self.known_at(place):
            self.players = self._profile.change_players(
                lambda players: players.set_look(known.name, face, colour)
            )
        else:
            place.face, place.colour = face, colour

    def remember(self) -> None:
        """The people here become the group. A new one who chose no colour keeps this game's."""
        people = [seat for seat in self.seats if seat.is_person]
        chosen = [
            (place.typed_name, place.face, place.colour)
            for place in self.places
            if place.player == HUMAN and place.face is not None and not self.known_at(place)
        ]

        def seat_them(players: KnownPlayers) -> None:
            players.seat_group(people)
            for look in chosen:
                players.set_look(*look)

        if people:
            self.players = self._profile.change_players(seat_them)

    def _give_to(self, place: Place, rogue: str | None) -> None:
        if rogue is None and not place.is_plain:
            place.name.text = plain_name(self.seats)
        place.rogue, place.is_plain = rogue, rogue is None

    def _append(self, name: str, player: str, colour: int) -> Place:
        taken = {place.number for place in self.places}
        number = next(each for each in chain([colour], count()) if each not in taken)
        entry = Entry(f"name:{number}", tr("Name"), name, NAME_LENGTH)
        self.places.append(place := Place(number, entry, player, colour))
        return place

    def _wishes(self) -> dict[Place, Seat]:
        wishes: dict[Place, Seat] = {}
        new_faces = [place.face for place in self.places if place.face is not None]
        for place in self.places:
            face = place.face if place.player == HUMAN else None
            if known := self.known_at(place):
                wishes[place] = known.seat
                continue
            if place.rogue and place.player != HUMAN:
                wishes[place] = rogue_seat(place.rogue, place.player, place.colour)
                continue
            if place.player == HUMAN and face is None:
                new_faces.append(face := self.players.free_face(place.colour, new_faces))
            wishes[place] = Seat(place.typed_name, place.player, place.colour, face=face)
        return wishes

    def _claim_to_colour(self, place: Place) -> tuple[bool, ...]:
        """The strongest claim sorts first."""
        return place is not self._last_to_choose, not self.known_at(place), place.player != HUMAN
