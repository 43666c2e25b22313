"""All the cards, for the card browser."""

from game.rules.clip.rules import ClipRules
from game.tables.clip import faces, guess_faces, wording
from game.tables.presentation import ListedCard


def list_cards(rules: ClipRules) -> list[ListedCard]:
    ideas = [
        ListedCard(
            "Crazy Ideas",
            card.name,
            f"{wording.idea_text(card)} {card.joke}",
            faces.idea(card.id),
            faces.large_idea(card.id),
        )
        for card in rules.decks.ideas.values()
    ]
    secrets = [
        ListedCard(
            "By the Ways",
            card.name,
            f"{wording.secret_text(card)} {card.joke}",
            faces.secret(card.id),
            faces.large_secret(card.id),
        )
        for card in rules.decks.secrets.values()
    ]
    guess_whats = [
        ListedCard(
            "Guess Whats",
            card.name,
            str(wording.guess_what_text(card)),
            guess_faces.tile(card.id),
            guess_faces.large(card.id),
        )
        for card in rules.decks.guess_whats.values()
    ]
    return ideas + secrets + guess_whats
