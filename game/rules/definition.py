"""A game that can be started: its options, its presets, and how they become its `Rules`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Generic, NamedTuple, TypeVar

from game.catalogue import CATALOGUE
from game.rules.core import IllegalSetup, Rules, State
from game.rules.options import Option, Options, OptionValue, unknown_option
from game.text import Message

CLASSIC: Final = "classic"
HOUSE: Final = "house"
CUSTOM: Final = "custom"
"""Names the rules when the options are those of no preset."""

_R = TypeVar("_R", bound=Rules)


class HouseRules(NamedTuple):
    """Our tuned preset. Saves list options, never a preset, so it may be tuned again."""

    options: Options
    summary: Message
    """One line on how it differs from Classic, for the set-up screen."""
    classic_summary: Message
    """The line that stands beside it."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[_R]):
    id: str
    make_rules: Callable[[int, Options, int], _R]
    """From checked players, complete options and an edition."""
    new_state: Callable[[_R], State]
    options: Sequence[Option] = ()
    house: HouseRules | None = None

    @property
    def edition(self) -> int:
        return CATALOGUE[self.id].edition

    @property
    def players(self) -> range:
        return CATALOGUE[self.id].players

    @property
    def presets(self) -> dict[str, dict[str, OptionValue]]:
        """Each is a value for `start`'s `options`, and the caller's own copy."""
        return {CLASSIC: {}} | ({HOUSE: dict(self.house.options)} if self.house else {})

    @property
    def recommended_options(self) -> dict[str, OptionValue]:
        """What the window preselects: House where there is one."""
        return self.complete_options(self.presets.get(HOUSE))

    def start(
        self,
        players: int,
        options: Mapping[str, object] | None = None,
        edition: int | None = None,
    ) -> State:
        return self.new_state(self.rules(players, options, edition))

    def rules(
        self,
        players: int,
        options: Mapping[str, object] | None = None,
        edition: int | None = None,
    ) -> _R:
        if players not in self.players:
            raise IllegalSetup(
                f"{self.id} takes {self.players[0]} to {self.players[-1]} players, not {players}"
            )
        edition = self.edition if edition is None else edition
        if not 1 <= edition <= self.edition:
            raise IllegalSetup(
                f"{self.id} has no edition {edition}; the latest here is {self.edition}"
            )
        return self.make_rules(players, self.complete_options(options), edition)

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        raise unknown_option(self.id, name, [option.name for option in self.options])

    def complete_options(self, options: Options | None = None) -> dict[str, OptionValue]:
        """`options`, checked, with the default of each that is left out."""
        for name, value in (options or {}).items():
            self.option(name).check(value)
        return {option.name: option.default for option in self.options} | dict(options or {})

    def changed_options(self, options: Options, players: int) -> dict[str, OptionValue]:
        """Those that make this table's rules differ from Classic."""
        return {
            option.name: options[option.name]
            for option in self.options
            if option.applies_to(players)
            and options.get(option.name, option.default) != option.default
        }

    def preset_name(self, options: Options, players: int) -> str:
        """The first preset that plays at this table as `options` do, or else `CUSTOM`."""
        changed = self.changed_options(options, players)
        alike = (
            name
            for name, preset in self.presets.items()
            if self.changed_options(preset, players) == changed
        )
        return next(alike, CUSTOM)
