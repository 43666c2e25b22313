"""One Clip Wonder's cards as they are drawn and worded, and the browser that shows them."""

import pygame
import pytest

from game.rules.clip.cards import Tag
from game.scenes.rulebook.card_browser import CardBrowserScene, search
from game.scenes.rulebook.rulebook import RulebookScene
from game.tables.clip import outcome_wording, power_wording, wording
from game.tables.clip.card_list import list_cards
from game.tables.clip.display import Display, FaceUp
from game.tables.clip.faces.guess_whats import slot_face
from game.ui import art
from game.ui.canvas import Canvas
from game.ui.placement import SMALLEST
from tests.clip_support import DECKS, RULES
from tests.driving import layout_faults, match_of, running
from tests.pseudo_language import pseudo_language


def faults(card):
    """What is wrong with a card's text in the smallest window, where text is largest for it."""
    c = Canvas(art.blank((1, 1)), SMALLEST[0] / 1920)
    c.bounds = c.bounds._replace(w=card.w, h=card.h)
    c.surface = art.blank(c.to_size(card.w, card.h))
    card.paint(c)
    return layout_faults(c)


def test_the_card_list_holds_every_card():
    cards = [*DECKS.ideas.values(), *DECKS.secrets.values(), *DECKS.guess_whats.values()]
    assert [listed.name for listed in list_cards(RULES)] == [card.name for card in cards]


@pytest.mark.parametrize("side", ["card", "close_up"])
def test_no_card_has_text_that_is_cut_off_or_overlaps(side):
    assert [fault for each in list_cards(RULES) for fault in faults(getattr(each, side))] == []


def test_no_guess_what_has_overlapping_text_in_its_slot():
    display = Display((), match_of("clip", players=["human"] * 3).view(None))
    faces = (slot_face(display, FaceUp(card)) for card in DECKS.guess_whats)
    assert [fault for face in faces for fault in faults(face)] == []


def test_every_card_is_translated_and_no_english_text_stays_cached():
    english = [each.text for each in list_cards(RULES)]
    with pseudo_language() as shown:
        for each in list_cards(RULES):
            shown.update((each.deck, each.name, each.text))
        for each in list_cards(RULES)[::40]:
            faults(each.close_up)
    assert shown.untranslated() == []
    assert [each.text for each in list_cards(RULES)] == english


def test_a_power_is_worded_from_its_data():
    card = DECKS.secrets["yum"]
    text = f"Reveal at scoring if you own any food ideas. Gain {card.hits:,} hits for each one."
    assert str(power_wording.power_in_full(card)) == text
    assert "any occult ideas" in str(power_wording.power_in_full(DECKS.secrets["goth-phase"]))


def test_an_outcome_is_worded_with_every_number_and_subject_in_its_data():
    for outcome in (outcome for card in DECKS.guess_whats.values() for outcome in card.outcomes):
        text = str(outcome_wording.outcome_in_full(DECKS, outcome))
        facts = [f"{effect.hits:,}" for effect in outcome.effects if effect.hits]
        facts += [str(each.number) for each in outcome.conditions if each.number > 1]
        labels = [label for each in outcome.conditions for label in each.subjects]
        labels += [
            effect.subject for effect in outcome.effects if effect.subject in (*DECKS.ideas, *Tag)
        ]
        facts += [wording.subject_name(DECKS, label) for label in labels]
        assert [fact for fact in facts if fact not in text] == [], text


@pytest.mark.parametrize(
    ("query", "first"),
    [("DUCT  ta", "Duct Tape"), ("im infect", "I'm Infectious"), ("piñata", "Pinata")],
)
def test_a_search_ignores_case_accents_and_punctuation(query, first):
    assert search(list_cards(RULES), query)[0].name == first


def test_a_search_reads_the_rules_too_and_puts_names_first():
    names = [each.name for each in search(list_cards(RULES), "mutation")]
    assert names == ["Mutation", "Found some Nuclear Waste"]


def test_the_key_that_opens_the_browser_is_not_typed_into_its_search(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.show_rules("clip", {})
        robot.wait()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_c, mod=0, unicode="c"))
        robot.type("c")
        robot.type("groin")
        assert [each.name for each in robot.stack.scene.found] == ["Groin"]


def test_the_rulebook_opens_a_browser_that_follows_what_is_typed(tmp_path):
    with running(tmp_path) as robot:
        robot.app.navigator.show_rules("clip", {})
        robot.wait()
        robot.press("Cards")
        browser = robot.stack.scene
        assert isinstance(browser, CardBrowserScene)
        robot.type("nuclear")
        assert [each.name for each in browser.found] == ["Found some Nuclear Waste"]
        assert layout_faults(robot.stack.canvas) == []
        robot.press("deck:1")
        assert browser.found == []
        robot.press("Clear")
        assert len(browser.found) == len(DECKS.ideas)
        robot.key(pygame.K_ESCAPE)
        assert isinstance(robot.stack.scene, RulebookScene)
