"""Names in any script: their fonts, their shaping and their order."""

import pygame
import pytest

from game.text import joined, listed, say, tr
from game.text.direction import without_isolates
from game.ui import fonts, segments
from game.ui.art import blank
from game.ui.fallback_fonts import all_fallbacks
from game.ui.fonts import Face
from game.ui.typeset import BODY, fit, picture

NAMES = [
    *("กมล", "प्रिया", "שרה (אמא)", "محمد 2", "علی‌رضا", "ہمایوں", "শ্রেয়া", "ਗੁਰਪ੍ਰੀਤ", "શ્રુતિ"),
    *("ଲକ୍ଷ୍ମୀ", "கார்த்திக்", "శ్రీనివాస్", "ಕೃಷ್ಣ", "ലക്ഷ്മി", "චන්ද්‍රා", "ສົມພອນ", "ស្រីពៅ"),
    *(
        "ကျော်စွာ",
        "ኃይሌ",
        "Արամ",
        "ნინო",
        "Σοφία",
        "Жанна",
        "Nguyễn",
        "陳美麗",
        "山﨑さくら",
        "김민준",
    ),
    "Zoë 🦜🏴‍☠️",
]


def drawn_order(text):
    """The letters as they stand on the screen, from left to right."""
    spans = fonts.letter_spans(text, Face.BOLD, 40)
    letters = zip(spans, segments.letters(text), strict=True)
    ordered = sorted(letters, key=lambda each: each[0].start + each[0].end)
    return without_isolates("".join(letter for _, letter in ordered))


def drawn(text):
    surface = blank((fonts.width(text, Face.MEDIUM, 40), 80))
    fonts.write(surface, text, Face.MEDIUM, 40, "#FFFFFF", 0, 55)
    return surface


def lines_of(text, width):
    layout = fit(text, BODY, (20, 20), width, 1000)
    return [without_isolates("".join(span.text for span in line)) for line in layout.lines]


def test_every_font_is_installed():
    assert [font.path for font in all_fallbacks() if not font.path.is_file()] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_name_has_all_its_letters_and_none_is_clipped(name):
    assert fonts.missing_letters(name) == ()
    whole = picture(fit(name, BODY, (40, 40), 1000, None), BODY, "left")
    assert whole.get_rect().inflate(-2, -2).contains(whole.get_bounding_rect())


def test_letters_that_no_font_has_are_named_once():
    assert fonts.missing_letters("Anne ᏣᎳᏣ") == ("Ꮳ", "Ꮃ")


@pytest.mark.parametrize("joined_up", ["क्ष", "ক্ষ", "ಕ್ಷ", "ក្ក", "لا"])
def test_letters_that_join_are_narrower_than_their_parts(joined_up):
    parts = fonts.width(joined_up[0], Face.BOLD, 40) + fonts.width(joined_up[-1], Face.BOLD, 40)
    assert fonts.width(joined_up, Face.BOLD, 40) < 0.8 * parts


def test_a_hindi_vowel_sign_is_drawn_before_its_consonant():
    def right_edge(text):
        surface = drawn(text)
        return pygame.mask.from_surface(surface.subsurface(surface.width - 16, 34, 16, 30))

    plain, with_vowel = right_edge("क"), right_edge("कि")
    assert plain.overlap_area(with_vowel, (0, 0)) > 0.7 * plain.count()


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("שרה (אמא)", ")אמא( הרש"),
        ("محمد 2", "2 دمحم"),
        ("محمد 25", "25 دمحم"),
        ("Anne שרה", "Anne הרש"),
        ("שרה 🦜", "🦜 הרש"),
        (tr("{who}: {score}", who="שרה", score=12), "הרש: 12"),
        (tr("{who} wins!", who="محمد 2"), "2 دمحم wins!"),
        (listed(["שרה", "דן", "Kit"]), "הרש, ןד and Kit"),
    ],
)
def test_right_to_left_names_are_ordered_within_their_sentence(text, order):
    assert drawn_order(text) == order


def test_brackets_face_the_words_that_they_hold():
    def left_end(text):
        return pygame.image.tobytes(drawn(text).subsurface(0, 0, 10, 80), "RGBA")

    assert left_end("שרה (אמא)") == left_end("( ")


def test_a_name_joined_to_a_sentence_does_not_turn_it_round():
    layout = fit(joined(["שרה", "has 3"]), BODY, (20, 20), 1000, 1000)
    assert drawn_order(layout.lines[0][0].text) == "הרש has 3"


def test_a_right_to_left_name_is_not_broken_between_lines():
    text = say("Pass to **{who}** now", who="שרה (אמא)")
    assert lines_of(text, 125) == ["Pass to", "שרה (אמא)", "now"]


def test_chinese_wraps_between_letters_but_not_before_a_full_stop():
    assert lines_of(say("海盗得到**五**分。下一位"), 105) == ["海盗得到五", "分。下一位"]
    assert lines_of("海盗得到五。下一位", 105) == ["海盗得到", "五。下一位"]


def test_a_cut_name_ends_on_a_whole_letter_and_on_its_own_side():
    hindi = fit("प्रि" * 20, BODY, (12, 12), 60, None).lines[0]
    assert set(segments.letters(hindi[0].text)) == {"प्रि"}
    (hebrew,) = fit("שרה" * 8, BODY, (12, 12), 60, None).lines[0]
    assert drawn_order(hebrew.text).startswith("…")


def test_half_a_character_from_a_files_name_is_drawn_as_nothing():
    assert fonts.width("a\udcffש", Face.BOLD, 20) == fonts.width("aש", Face.BOLD, 20)
