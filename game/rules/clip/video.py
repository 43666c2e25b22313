"""One hand's video: the chain, the camera, and what the Guess Whats have done to them."""

from typing import NamedTuple

from game.rules.clip.cards import Condition, ConditionKind, GuessWhat, Outcome, Use
from game.rules.clip.decks import Decks


class Shot(NamedTuple):
    """An idea in the chain."""

    idea: str
    owner: int | None = None
    links: tuple[Use, ...] = ()
    """Empty for the starter, and for a wild play that matched nothing."""
    boosted: bool = False


class Tally(NamedTuple):
    """What a shot scores, and why."""

    place: int
    """Where the shot lies in the chain, from 0."""
    idea: str
    owner: int | None
    printed: int
    doubled: bool
    banned: bool
    hits: int


class Video(NamedTuple):
    """All of it is public. It is a value, so states and views share it."""

    decks: Decks
    star: int
    shots: tuple[Shot, ...] = ()
    bar: int = 0
    aimed: bool = False
    """An `aim` holds the camera on the star until the next flip is over."""
    flipped: tuple[str, ...] = ()
    """The Guess Whats resolved so far, including one that is being resolved."""
    doubled: tuple[str, ...] = ()
    """Tags and ids of ideas."""
    banned: tuple[str, ...] = ()
    met: int = 0
    """Which outcome of the latest Guess What was met, from 0."""

    @property
    def loose_end(self) -> tuple[Use, ...]:
        return self.decks.ideas[self.shots[-1].idea].right if self.shots else ()

    def links(self, idea: str) -> tuple[Use, ...]:
        return self.decks.links(self.shots[-1].idea, idea) if self.shots else ()

    def takes_camera(self, idea: str) -> bool:
        """Whether playing `idea` makes its player the star."""
        return self.decks.ideas[idea].wince > self.bar and not self.aimed

    def owned(self, seat: int) -> list[int]:
        """The places of the seat's ideas; the last is its latest."""
        return [place for place, shot in enumerate(self.shots) if shot.owner == seat]

    def after_play(self, seat: int, idea: str, boosted: bool = False) -> "Video":
        return Video(
            self.decks,
            seat if self.takes_camera(idea) else self.star,
            (*self.shots, Shot(idea, seat, self.links(idea), boosted)),
            max(self.bar, self.decks.ideas[idea].wince),
            self.aimed,
            self.flipped,
            self.doubled,
            self.banned,
            self.met,
        )

    def after_swap(self, seat: int, target: int) -> "Video":
        return self.with_owners({self.owned(seat)[-1]: target, self.owned(target)[-1]: seat})

    def with_owners(self, owners: dict[int, int | None]) -> "Video":
        """The video with new owners for the shots in these places."""
        shots = list(self.shots)
        for place, owner in owners.items():
            shots[place] = shots[place]._replace(owner=owner)
        return self._replace(shots=tuple(shots))

    def worth(self, idea: str, boosted: bool = False) -> int:
        """The hits that `idea` scores in this video."""
        if self.is_banned(idea):
            return 0
        return self.decks.ideas[idea].hits * (2 if boosted or self.is_doubled(idea) else 1)

    def hits_of(self, seat: int) -> int:
        return sum(self.worth(shot.idea, shot.boosted) for shot in self.shots if shot.owner == seat)

    def tallies(self) -> tuple[Tally, ...]:
        """Every shot's score. An ownerless shot's hits go to nobody."""
        return tuple(
            Tally(
                place=place,
                idea=shot.idea,
                owner=shot.owner,
                printed=self.decks.ideas[shot.idea].hits,
                doubled=shot.boosted or self.is_doubled(shot.idea),
                banned=self.is_banned(shot.idea),
                hits=self.worth(shot.idea, shot.boosted),
            )
            for place, shot in enumerate(self.shots)
        )

    def places_of(self, *labels: str) -> tuple[int, ...]:
        """The places of the ideas that have any of these tags or ids."""
        return tuple(
            place
            for place, shot in enumerate(self.shots)
            if not self.decks.labels[shot.idea].isdisjoint(labels)
        )

    def with_flip(self, guess_what: str) -> "Video":
        """The video as `guess_what` finds it: that flip counts, but has done nothing yet."""
        return self._replace(flipped=(*self.flipped, guess_what))

    def holds(self, condition: Condition) -> bool:
        subjects = condition.subjects
        match condition.kind:
            case ConditionKind.ALWAYS:
                return True
            case ConditionKind.FLIP:
                return len(self.flipped) >= condition.number
            case ConditionKind.STAR:
                return any(self.shots[at].owner == self.star for at in self.places_of(*subjects))
            case ConditionKind.CHAIN:
                return len(self.places_of(*subjects)) >= condition.number
            case ConditionKind.MISSING:
                return not self.places_of(*subjects)
            case ConditionKind.LOOSE:
                return subjects[0] in self.loose_end
            case ConditionKind.ANY:
                return bool(self.places_of(*subjects))
            case ConditionKind.ALL:
                return len(self.places_of(*subjects)) == len(subjects)

    def outcome_of(self, card: GuessWhat) -> Outcome:
        """The first outcome that is met. The last one always is."""
        return card.outcomes[len(self.checks(card)) - 1]

    def checks(self, card: GuessWhat) -> tuple[tuple[bool, ...], ...]:
        """Which conditions hold, for each outcome down to the one that is met."""
        checks = []
        for outcome in card.outcomes:
            checks.append(tuple(map(self.holds, outcome.conditions)))
            if all(checks[-1]):
                break
        return tuple(checks)

    def is_banned(self, idea: str) -> bool:
        return not self.decks.labels[idea].isdisjoint(self.banned)

    def is_doubled(self, idea: str) -> bool:
        return not self.decks.labels[idea].isdisjoint(self.doubled)
