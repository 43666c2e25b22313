"""Every text is a whole template that the extractor can find and a translator can fill."""

import ast
from string import Formatter

import pytest

from game.text import Message, Plural, Span, listed, listed_or, say, tr, tr_n
from tests.pseudo_language import pseudo, pseudo_language
from translations.extract import KEYWORDS, ROOT

METHODS = {"about", "line", "about_n", "line_n"}
PASSING_TEMPLATES_ON = {
    "game/text/messages.py",
    "game/tables/story.py",
    "game/modes/lessons.py",
    "game/modes/road/challenges.py",
    "game/tables/clip/screenplay/material.py",
}


def translating_calls(tree):
    for call in ast.walk(tree):
        match call:
            case ast.Call(func=ast.Name(id=name)) if name in KEYWORDS and name not in METHODS:
                yield name, call
            # `c.line` is a canvas's.
            case ast.Call(func=ast.Attribute(attr=name, value=owner)) if name in METHODS:
                if ast.unparse(owner).endswith(("self", "story")) and len(call.args) > 1:
                    yield name, call


def faults_in(source):
    for name, call in translating_calls(ast.parse(source)):
        templates = [call.args[at - 1] for at in KEYWORDS[name] if isinstance(at, int)]
        if not all(isinstance(each, ast.Constant) for each in templates):
            yield call.lineno, "not a literal"
            continue
        parts = [part for each in templates for part in Formatter().parse(each.value)]
        fields = [(field, spec) for _, field, spec, _ in parts if field is not None]
        if not all(field.isidentifier() and not spec for field, spec in fields):
            yield call.lineno, "a field is not a plain name"
        given = {keyword.arg for keyword in call.keywords} | {"count" if "_n" in name else ""}
        given |= {"who"} if name in METHODS else set()
        is_filled_here = name not in ("Message", "Plural") and None not in given
        if is_filled_here and not given >= {field for field, _ in fields}:
            yield call.lineno, "a field has no value"


def test_every_template_is_a_literal_whose_named_fields_are_given():
    paths = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/**/*.py")}
    faults = [
        f"{path}:{line}: {fault}"
        for path in sorted(paths - PASSING_TEMPLATES_ON)
        for line, fault in faults_in((ROOT / path).read_text(encoding="utf-8"))
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("tr(f'{count} dice')", "not a literal"),
        ("story.line(seat, text)", "not a literal"),
        ("say('{sprint.value}', sprint=sprint)", "a field is not a plain name"),
        ("tr('{hits:,}', hits=hits)", "a field is not a plain name"),
        ("tr_n('{who} has a die', '{who} has {count} dice', 2)", "a field has no value"),
    ],
)
def test_a_bad_template_is_found(source, fault):
    assert (1, fault) in faults_in(source)


def test_a_name_is_never_markup_or_a_key():
    with pseudo_language():
        sentence = say("Round {number}", number="**Turn {number}**")
    assert sentence.spans == (Span(pseudo("Round ") + "**Turn {number}**"),)


def test_a_constant_is_translated_when_it_is_used():
    message = Message("Round {number}")
    with pseudo_language():
        assert message.tr(number=3) == pseudo("Round 3")
    assert message.tr(number=3) == "Round 3"


def test_a_text_that_the_extractor_cannot_find_is_reported():
    with pseudo_language() as shown:
        shown.update([tr("Round {number}", number=1), tr("In no catalogue"), "Анна", "F2"])
    assert shown.untranslated() == ["In no catalogue"]


def test_counts_choose_their_form_and_are_grouped():
    assert tr_n("{count} hit", "{count} hits", 1) == "1 hit"
    assert Plural("{count} hit", "{count} hits").tr(25_000) == "25,000 hits"


def test_lists():
    assert [listed(names) for names in ("", "A", "AB", "ABC")] == ["", "A", "A and B", "A, B and C"]
    assert listed_or("ABCD") == "A, B, C or D"
