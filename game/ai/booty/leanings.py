"""A rogue's style, as a liking for some plans over others. Likings are in log-odds of winning.

They tip a choice among sound plans: a level's limits on blunders and risk still hold.
"""

from typing import Final

import numpy as np

from game.ai.booty.deployment_table import CALM, die_and_bonus
from game.ai.booty.round_model import RoundModel
from game.ai.numeric import Floats, Ints
from game.rules.booty.pieces import CANNONS, CAPTAIN, SAIL, SECTIONS
from game.rules.booty.view import BootyView

_LEAST_PULL: Final = 0.08
"""What a habit is worth to a level that makes no slips. A loose level needs more for it to show."""
_GRUDGE_MEMORY: Final = 0.8
"""What is left of a slight one round later."""


def for_deployments(model: RoundModel) -> Floats:
    """By row of the seat's table."""
    view, style, table = model.view, model.style, model.tables[model.seat]
    dice, bonuses = die_and_bonus(table.batteries)
    mean_shots = dice / 2 + bonuses
    battery = table.battery_of[CALM]
    firepower = _from_0_to_1(mean_shots.sum(1))[battery]
    has_biggest_gun = (mean_shots[:, 0] == mean_shots.max())[battery]
    damage = view.rules.hull - np.array(view.ships[model.seat].hull)
    mended = np.minimum(table.stations.repair, damage[table.stations.section])
    last_post = view.last_deployment(model.seat).posts[CAPTAIN]
    liking = (
        2.0 * style.aggression * firepower
        + 1.3 * style.daring * np.isin(table.captain, CANNONS)
        + 0.4 * style.patience * mended[table.station_of].sum(0)
        + 2.0 * style.flair * has_biggest_gun
        - 1.5 * style.whim * (last_post is not None and table.captain == int(last_post))
    )
    return np.asarray(liking * _pull(model.level.deploy_temperature))


def for_broadsides(model: RoundModel, enemy: int, aims: Ints) -> Floats:
    """By row of `aims`, which has a target for each gun."""
    view, style = model.view, model.style
    muster = view.musters[enemy]
    assert muster is not None
    sections = np.arange(len(SECTIONS))
    shares = (aims[:, :, None] == sections).mean(1)
    appeal = (
        1.2 * style.daring * (sections == muster.captain)
        + 2.3 * style.spite * (sections == SAIL)
        + 1.2 * style.grudge * _as_shares(_harm_done(view, model.seat)[enemy])
    )
    liking = shares @ appeal + 1.0 * style.flair * (shares.max(1) == 1)
    return np.asarray(liking * _pull(model.level.aim_temperature))


def for_sparing(model: RoundModel) -> Floats:
    """By enemy. A grudge goes for whoever has done most harm, and spite for the leader."""
    style, enemies = model.style, model.enemies
    slights = _as_shares(_harm_done(model.view, model.seat).sum(1)[enemies])
    is_leader = np.array(enemies) == model.strongest_enemies(model.seat)[0]
    dislike = 4 * style.grudge * slights + 2 * style.spite * is_leader
    return np.asarray(-dislike * _pull(model.level.spare_temperature))


def _harm_done(view: BootyView, seat: int) -> Floats:
    """To `seat`, by attacker and the section that fired. Old rounds fade."""
    harm = np.zeros((len(view.ships), len(SECTIONS)))
    for fought in view.history:
        harm *= _GRUDGE_MEMORY
        for shot, roll in zip(fought.shots, fought.rolls, strict=True):
            if shot.enemy == seat:
                harm[shot.seat, shot.section] += shot.damage(roll)
    return harm


def _pull(temperature: float) -> float:
    return _LEAST_PULL + temperature


def _as_shares(amounts: Floats) -> Floats:
    """Of the greatest."""
    return np.asarray(amounts / (amounts.max() or 1))


def _from_0_to_1(amounts: Floats) -> Floats:
    return _as_shares(amounts - amounts.min())
