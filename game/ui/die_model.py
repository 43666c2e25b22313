"""A rounded die in three dimensions, drawn at rest or part-way through a tumble.

The die's faces are 1 from its centre. On the table x runs right, y towards the viewer and z up.
Points on the screen are complex numbers, which keeps the projection short and quick.
"""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Color, Vector3

from game.ui.cache import PICTURES

MOVING_SUPERSAMPLE = 2
RESTING_SUPERSAMPLE = 4  # drawn once, and looked at for longer
ROUNDING = 0.3  # the radius of the edges and corners
CORE = 1 - ROUNDING
REACH = CORE * math.sqrt(3) + ROUNDING  # from the centre to a corner
TILT = 27  # degrees between the line of sight and straight down
TUMBLE_DEGREES = 670  # short of two turns, so that the throw does not start on its result
GOLDEN_ANGLE = 137.5  # consecutive spins get axes that are far apart

LIGHT = Vector3(-0.25, -0.42, 0.87).normalize()
SHADOW = Color("#6A3A22")
RED_PIP = Color("#B8323F")
WHITE = Color("white")
PALE = 0.7  # a body at least this bright gets the red pip
SHADE_RATE = 0.3  # how much shadow a face takes on as it turns side-on to the light
EDGE_SHADE = 0.4
GLINT_LIGHT, GLINT_OFFSET = 0.8, 0.01 + 0.03j  # on a well-lit face, a pip's lower lip shines
EDGE_ON = 0.04  # a face that is turned further away than this is too thin to draw

_CORNERS = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
PIPS: dict[int, tuple[complex, ...]] = {
    1: (0,),
    2: (-1 + 1j, 1 - 1j),
    3: (-1 + 1j, 0, 1 - 1j),
    4: _CORNERS,
    5: (*_CORNERS, 0),
    6: (*_CORNERS, -1, 1),
}
PIP_SPACING, PIP_RADIUS, SINGLE_PIP_RADIUS = 0.45, 0.17, 0.26


class Face(NamedTuple):
    """A face as the viewer sees it: x right, y down and z out of the screen."""

    value: int
    normal: Vector3
    across: Vector3
    down: Vector3


def die_picture(
    value: int,
    size: int,
    yaw: float = 14,
    tumble: float = 0.0,
    spin: int = 0,
    body: str = "#F8EFD8",
    pips: str = "#2A2118",
) -> pygame.Surface:
    """A die centred in a transparent square of `size` pixels, which holds it at any rotation.

    `tumble` runs evenly from 1 (thrown) to 0 (at rest on `value`, turned by `yaw` degrees), about
    an axis that `spin` picks. Pictures at rest are shared: copy one before changing it.
    """
    if tumble == 0:
        look = value, size, yaw, body, pips
        return PICTURES.get(("die", look), lambda: _at_rest(*look))
    faces = visible_faces(value, yaw, tumble, spin)
    return _draw(faces, size, MOVING_SUPERSAMPLE, Color(body), Color(pips))


def visible_faces(value: int, yaw: float, tumble: float = 0.0, spin: int = 0) -> list[Face]:
    """The faces turned towards the viewer, from the least lit to the most."""
    if value not in PIPS:
        raise ValueError(f"a die shows 1 to 6, not {value}")
    pivot = Vector3(1, 0, 0.35).rotate_z(spin * GOLDEN_ANGLE + 20)
    x, y, z = (
        Vector3(axis).rotate_z(yaw).rotate(tumble * TUMBLE_DEGREES, pivot).rotate_x(TILT)
        for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    back, right = (other for other in (1, 2, 3) if value not in (other, 7 - other))
    faces = [
        face if face.normal.z > 0 else Face(7 - face.value, -face.normal, face.across, face.down)
        for face in (Face(value, z, x, y), Face(7 - back, y, x, z), Face(right, x, y, z))
        if abs(face.normal.z) > EDGE_ON
    ]
    return sorted(faces, key=_shade, reverse=True)


def _circle(points: int) -> list[complex]:
    return [cmath.rect(1, math.tau * step / points) for step in range(points)]


def _rounded_square(half: float, radius: float) -> list[complex]:
    return [
        corner * (half - radius) + cmath.rect(radius, (quarter + step / 4) * math.pi / 2)
        for quarter, corner in enumerate(_CORNERS)
        for step in range(5)
    ]


_DIRECTIONS = _circle(36)
_PIP_OUTLINE = _circle(18)
_MOVING_PIP_OUTLINE = _circle(9)
_BEVEL, _BEVEL_HEIGHT = _rounded_square(0.88, 0.32), 0.88
_PANEL, _PANEL_HEIGHT = _rounded_square(0.79, 0.27), 0.95


def _at_rest(value: int, size: int, yaw: float, body: str, pips: str) -> pygame.Surface:
    return _draw(visible_faces(value, yaw), size, RESTING_SUPERSAMPLE, Color(body), Color(pips))


def _shade(face: Face) -> float:
    return max(0.0, SHADE_RATE * (1 - face.normal.dot(LIGHT)))


def _flat(vector: Vector3) -> complex:
    return complex(vector.x, vector.y)


class _Canvas:
    """An oversized square on which shapes are given in the die's own units."""

    def __init__(self, size: int, supersample: int, edge: Color) -> None:
        side = size * supersample
        self.surface = pygame.Surface((side, side), pygame.SRCALPHA)
        # Scaling mixes the colour of transparent pixels into the outline.
        self.surface.fill((edge.r, edge.g, edge.b, 0))
        self._middle = complex(side, side) / 2
        self._unit = (side / 2 - supersample) / REACH

    def fill(
        self,
        colour: Color,
        outline: Iterable[complex],
        centre: complex = 0,
        across: complex = 1,
        down: complex = 1j,
    ) -> None:
        centre = self._middle + centre * self._unit
        across, down = across * self._unit, down * self._unit
        points = [centre + point.real * across + point.imag * down for point in outline]
        pygame.draw.polygon(self.surface, colour, [(point.real, point.imag) for point in points])


def _draw(
    faces: list[Face], size: int, supersample: int, body: Color, pips: Color
) -> pygame.Surface:
    edge = body.lerp(SHADOW, EDGE_SHADE)
    canvas = _Canvas(size, supersample, edge)
    canvas.fill(edge, _silhouette(faces[0]))
    for face in faces:
        bevel = body.lerp(SHADOW, (2 * _shade(face) + EDGE_SHADE) / 3)
        centre = _flat(face.normal) * _BEVEL_HEIGHT
        canvas.fill(bevel, _BEVEL, centre, _flat(face.across), _flat(face.down))
    for face in faces:
        _draw_face(canvas, face, body, pips, is_moving=supersample == MOVING_SUPERSAMPLE)
    return pygame.transform.smoothscale(canvas.surface, (size, size))


def _silhouette(face: Face) -> list[complex]:
    """In each direction, the furthest corner of the die's core, plus the rounding."""
    axes = [_flat(axis) * CORE for axis in (face.normal, face.across, face.down)]
    return [
        sum([axis if (axis / way).real > 0 else -axis for axis in axes], way * ROUNDING)
        for way in _DIRECTIONS
    ]


def _draw_face(canvas: _Canvas, face: Face, body: Color, pips: Color, *, is_moving: bool) -> None:
    centre, across, down = _flat(face.normal) * _PANEL_HEIGHT, _flat(face.across), _flat(face.down)
    shade = _shade(face)
    lit = max(0.0, 1 - shade / SHADE_RATE) ** 2
    panel = body.lerp(SHADOW, shade).lerp(WHITE, 0.2 * lit)
    canvas.fill(panel, _PANEL, centre, across, down)

    single = face.value == 1
    ink = RED_PIP if single and body.grayscale().r >= PALE * 255 else pips
    # Pips fade on the sides, so that only the upper face is read.
    ink = ink.lerp(panel, 0.55 * (1 - min(1.0, 1.25 * lit)))
    radius = SINGLE_PIP_RADIUS if single else PIP_RADIUS
    outline = _MOVING_PIP_OUTLINE if is_moving else _PIP_OUTLINE
    for pip in PIPS[face.value]:
        spot = centre + (pip.real * across + pip.imag * down) * PIP_SPACING
        if lit > GLINT_LIGHT and not is_moving:
            lip = spot + GLINT_OFFSET
            canvas.fill(panel.lerp(WHITE, 0.8), _PIP_OUTLINE, lip, across * radius, down * radius)
        canvas.fill(ink, outline, spot, across * radius, down * radius)
