"""Where the shipped files are, in a wheel, a checkout or the frozen app."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import game


@cache
def shipped(folder: str) -> Path:
    """A top-level folder of the project, which a build moves inside the package."""
    package = Path(game.__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


@cache
def package_folder(name: str) -> Path:
    """A dependency's folder, found without the cost of importing it."""
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"the package {name} is not installed", name=name)
    return Path(spec.submodule_search_locations[0])
