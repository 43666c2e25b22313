"""The catalogues, and what follows the language."""

from datetime import date
from functools import cache
from string import Formatter

import pytest

from game.modes.lessons import Lesson
from game.tables.rulebook import rich_text
from game.text import abbreviated, decimal, joined, listed, listed_or, number, percent, say, tr
from game.text.dates import long_date
from game.text.languages import CATALOGUES, ENGLISH, LanguageWishes, use_language
from game.ui.assets import shipped
from tests.driving import layout_faults, running, without_pictures
from tests.pseudo_language import catalogue
from translations import update

every_language = pytest.mark.parametrize("code", update.TRANSLATED)
read = cache(update.read)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(ENGLISH)


def fields(text):
    return {
        (name, spec, cast) for _, name, spec, cast in Formatter().parse(text) if name is not None
    }


def faults_in(message):
    if message.pluralizable:
        # A form may spell its number out, or give one that the English spells out.
        english, forms, free = message.id, message.string, {("count", "", None)}
    else:
        english, forms, free = [message.id], [message.string], set()
    wanted = set().union(*map(fields, english)) | free
    needed = set.intersection(*map(fields, english)) - free
    for form in filter(None, forms):
        if not needed <= fields(form) <= wanted:
            yield "fields"
        if form.count("**") % 2 or ("**" in form and "**" not in "".join(english)):
            yield "stress"


@every_language
def test_every_translation_has_its_englishs_fields_and_marks(code):
    assert [(it.id, fault) for it in read(code) if it.id for fault in faults_in(it)] == []


@every_language
def test_the_compiled_catalogue_is_up_to_date(code):
    assert (CATALOGUES / f"{code}.mo").read_bytes() == update.compiled(read(code))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "25,000|2.5|40%|A, B and C|Tuesday, 29 December 2026"),
        ("de", "25.000|2,5|40\xa0%|A, B und C|Dienstag, 29. Dezember 2026"),
        ("es", "25.000|2,5|40\xa0%|A, B y C|martes, 29 de diciembre de 2026"),
        ("fr", "25\u202f000|2,5|40\xa0%|A, B et C|mardi 29 décembre 2026"),
        ("zh", "25,000|2.5|40%|A、B和C|2026年12月29日星期二"),
    ],
)
def test_numbers_lists_and_dates_follow_the_language(code, expected):
    use_language(code)
    day = long_date(date(2026, 12, 29))
    assert "|".join([number(25_000), decimal(2.5), percent(0.4), listed("ABC"), day]) == expected


@every_language
def test_a_missing_text_stays_english(code):
    use_language(code)
    assert tr("In no catalogue: {name}", name="Anne") == "In no catalogue: Anne"


@pytest.mark.parametrize(
    ("code", "who", "expected"),
    [
        ("fr", "Anne", "Rien qu’Anne, aide Anne, tour d’Anne"),
        ("fr", "Éric", "Rien qu’Éric, aide Éric, tour d’Éric"),
        ("fr", "Max", "Rien que Max, aide Max, tour de Max"),
        ("fr", "", "Rien que , aide , tour de "),
        ("es", "Anne", "Rien que Anne, aide Anne, tour de Anne"),
    ],
)
def test_french_alone_elides_before_a_vowel(code, who, expected):
    use_language(code)
    assert tr("Rien que {who}, aide {who}, tour de {who}", who=who) == expected
    assert str(say("Rien que {who}, aide {who}, tour de **{who}**", who=who)) == expected


def test_a_spanish_conjunction_follows_the_next_sound():
    use_language("es")
    lists = [listed(["Ana", last]) for last in ("ídolos", "Hilda", "hielo", "Olga")]
    assert lists == ["Ana e ídolos", "Ana e Hilda", "Ana y hielo", "Ana y Olga"]
    assert [listed_or(["Ana", last]) for last in ("Olga", "Inés")] == ["Ana u Olga", "Ana o Inés"]


def test_the_argument_beats_the_setting_which_beats_the_system():
    assert LanguageWishes("fr", "de").choice("es") == "de"
    assert LanguageWishes("fr").choice("es") == "es"
    assert LanguageWishes("fr").choice("") == LanguageWishes("fr").choice("klingon") == "fr"


def test_millions_take_the_languages_decimal_mark():
    use_language("fr")
    assert [abbreviated(hits, in_millions=True) for hits in (10**6, 1_250_000)] == ["1M", "1,25M"]


def test_a_lessons_learner_is_named_in_the_language():
    use_language("fr")
    assert Lesson(shipped("saves") / "lessons", "die-race").match.record.seats[0].name == "Novice"


def test_a_long_label_takes_its_keycaps_room_at_the_smallest_text(tmp_path):
    with without_pictures(), running(tmp_path) as robot:
        robot.app.settings.language = "fr"
        robot.app.save_settings()
        robot.stack.draw()
        assert "Apprendre" in [text.text for text in robot.stack.canvas.written]
        assert layout_faults(robot.stack.canvas) == []


def test_chinese_sentences_need_no_space_between_them():
    assert str(joined(["好。", "Go.", "好。"])) == "好。Go. 好。"


def test_chinese_abbreviates_in_ten_thousands():
    use_language("zh")
    figures = [abbreviated(value) for value in (60_000, 125_000, -30_000, 5000)]
    assert figures == ["6万", "12.5万", "-3万", "5000"]
    assert abbreviated(1_500_000, in_millions=True) == "150万"


def test_a_rulebooks_stress_may_touch_chinese_punctuation():
    assert rich_text("**部署。**每人*（裁定）*。") == say("**部署。**每人**（裁定）**。")


@every_language
def test_the_catalogue_is_complete(code):
    """If it is not, see docs/translating.md."""
    english = {(it.context, str(it.id)) for it in catalogue() if it.id}
    assert {(it.context, str(it.id)) for it in read(code) if it.id} ^ english == set()
    assert update.untranslated(read(code)) == []
