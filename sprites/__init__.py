"""The art's sources, `<folder>/<name>.svg`. `python -m sprites.bake` renders them to `baked/`.

A source's viewBox is in the units of the 1920 × 1080 layout, and its origin is the point by which
the game places it. A piece that is drawn larger than its viewBox asks for more pixels per unit
with `data-scale="4"` on its root. Sources hold no text and no third-party pictures.
"""
