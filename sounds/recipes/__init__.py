"""Every effect by name: each public function of a module here is the recipe for one.

A recipe takes a random generator and returns an unlevelled signal.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import getmembers, isfunction
from pkgutil import iter_modules

from sounds.signals import Rng, Signal

Recipe = Callable[[Rng], Signal]


def _recipes_in(module_name: str) -> dict[str, Recipe]:
    module = import_module(f"{__name__}.{module_name}")
    return {
        name.replace("_", "-"): function
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


INTERFACE = _recipes_in("interface")
RECIPES = {
    name: recipe
    for module in iter_modules(__path__)
    for name, recipe in _recipes_in(module.name).items()
}
