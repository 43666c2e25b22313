"""Plays the scores in `sounds/scores/`. `python -m sounds.music.bake` writes them as Ogg.

`score` reads a file, with `notation` and `harmony`. `performance` turns it into timed notes,
`band` and `ambience` make the sounds, `mixing` puts them in a room, and `measures` checks the
result. `docs/music.md` describes the notation.
"""
