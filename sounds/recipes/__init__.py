"""Every effect by name. A recipe takes a random generator and returns an unlevelled signal."""

from collections.abc import Callable

from sounds.recipes import booty, castle, clip, corsairs, die_race, interface, tabletop
from sounds.signals import Rng, Signal

Recipe = Callable[[Rng], Signal]


def _by_name(*recipes: Recipe) -> dict[str, Recipe]:
    return {recipe.__name__.replace("_", "-"): recipe for recipe in recipes}


INTERFACE = _by_name(
    interface.click,
    interface.tick,
    interface.refuse,
    interface.page,
    interface.undo,
    interface.curtain,
    interface.your_turn,
    interface.hint,
    interface.fanfare,
    interface.defeat,
)
RECIPES = INTERFACE | _by_name(
    tabletop.bag,
    tabletop.dice_rattle,
    tabletop.die_land,
    tabletop.card_slide,
    tabletop.card_flip,
    tabletop.card_place,
    tabletop.shuffle,
    tabletop.token,
    tabletop.whoosh,
    tabletop.coins,
    tabletop.chime,
    tabletop.thud,
    die_race.fuel,
    die_race.engine,
    die_race.fuse,
    die_race.explosion,
    die_race.dynamite,
    booty.cannon,
    booty.hit,
    booty.blocked,
    booty.splash,
    booty.wreck,
    booty.thunder,
    booty.repair,
    booty.knell,
    booty.sinking,
    castle.build,
    castle.chapel,
    corsairs.sail,
    corsairs.step,
    corsairs.dig,
    corsairs.rum,
    corsairs.swords,
    corsairs.treasure,
    clip.shutter,
    clip.link,
    clip.applause,
    clip.rewind,
    clip.sting,
    clip.battery,
)
