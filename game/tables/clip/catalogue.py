"""All the cards, for the card browser."""

from game.rules.clip.cards import BY_THE_WAYS, GUESS_WHATS, IDEAS
from game.tables.clip import faces, guess_faces, wording
from game.tables.presentation import Exhibit


def catalogue() -> list[Exhibit]:
    ideas = [
        Exhibit(
            "Crazy Ideas",
            card.name,
            f"{wording.idea_text(card)} {card.joke}",
            faces.idea(card.id),
            faces.large_idea(card.id),
        )
        for card in IDEAS.values()
    ]
    secrets = [
        Exhibit(
            "By the Ways",
            card.name,
            f"{wording.secret_text(card)} {card.joke}",
            faces.secret(card.id),
            faces.large_secret(card.id),
        )
        for card in BY_THE_WAYS.values()
    ]
    guess_whats = [
        Exhibit(
            "Guess Whats",
            card.name,
            str(wording.guess_what_text(card)),
            guess_faces.tile(card.id),
            guess_faces.large(card.id),
        )
        for card in GUESS_WHATS.values()
    ]
    return ideas + secrets + guess_whats
