"""How each game looks, moves and is put into words, and the pieces that tables share."""
