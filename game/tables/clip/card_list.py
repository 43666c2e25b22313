"""All the cards, for the card browser."""

from game.rules.clip.rules import ClipRules
from game.tables.clip import outcome_wording, power_wording, wording
from game.tables.clip.faces import guess_whats, ideas, secrets
from game.tables.presentation import ListedCard
from game.text import joined, tr, translate


def list_cards(rules: ClipRules) -> list[ListedCard]:
    decks = rules.decks
    listed = [
        ListedCard(
            tr("Crazy Ideas"),
            wording.name_of(card),
            str(joined([wording.idea_text(card), translate(card.joke)])),
            ideas.idea_face(card),
            ideas.large_idea(card),
        )
        for card in decks.ideas.values()
    ]
    listed += [
        ListedCard(
            tr("By the Ways"),
            wording.name_of(card),
            str(joined([power_wording.secret_text(card), translate(card.joke)])),
            secrets.secret_face(card),
            secrets.large_secret(card),
        )
        for card in decks.secrets.values()
    ]
    return listed + [
        ListedCard(
            tr("Guess Whats"),
            wording.name_of(card),
            str(outcome_wording.guess_what_text(decks, card)),
            guess_whats.small_guess_what(card),
            guess_whats.large_guess_what(decks, card),
        )
        for card in decks.guess_whats.values()
    ]
