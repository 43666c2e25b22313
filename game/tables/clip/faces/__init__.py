"""The pictures of the cards, which the table, its animations and the card browser share."""
