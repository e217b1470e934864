"""Every catalogue is complete, and a translation has the placeholders of its original."""

import re

import pytest

from app.games.words import Refusal, Term
from app.i18n import languages, negotiate
from app.resources import LOCALES
from scripts import translations

CATALOGUES = sorted(LOCALES.glob("*.po"))


def placeholders(*forms):
    return {name for form in forms for name in re.findall(r"\{\w+\}|%\(\w+\)[sd]", form)}


def forms_of(text):
    return [text] if isinstance(text, str) else text


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_message_is_translated_with_its_placeholders(path):
    catalogue = translations.in_step(path, translations.extract())

    assert translations.untranslated(catalogue) == []
    assert [
        message.id
        for message in catalogue
        if message.id
        and placeholders(*forms_of(message.id)) != placeholders(*forms_of(message.string))
    ] == []


@pytest.mark.parametrize(
    ("chosen", "asked", "code"),
    [
        (None, "", "en"),
        (None, "fr-FR,fr;q=0.9,en;q=0.8", "fr"),
        (None, "en;q=0.2, FR;q=0.9", "fr"),
        (None, "fr;q=0, de", "en"),
        (None, "fr;q=soon,;;", "en"),
        ("fr", "en", "fr"),
        ("../etc", "fr", "fr"),
    ],
)
def test_the_readers_language_is_their_choice_then_their_browsers(chosen, asked, code):
    assert negotiate(chosen, asked).code == code


def test_a_term_is_translated_with_its_sentence_and_other_text_is_not():
    refusal = Refusal("code", "{term} {text}", term=Term("London"), text="London {x}")

    assert languages()["fr"].explain(refusal) == "Londres London {x}"
