"""The synthesiser behind the sound effects. `python -m sounds.bake` writes them to `baked/`.

`signals` holds the building blocks, `materials` and `instruments` make things to strike and play
out of them, `recipes` arranges those into effects, and `mastering` trims and levels each one.
`music` plays the pieces in `scores/` with the same parts.
"""
