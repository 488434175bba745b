"""Wrong spellings are likely ones, and are never real words, accepted variants or rude."""

import os
import re
import subprocess
import sys
import unicodedata
from functools import cache

import pytest
from spellchecker import SpellChecker

from mazeprint.config.document import read_document
from mazeprint.kinds.lessons.misspellings import LANGUAGES, misspellings
from mazeprint.kinds.lessons.word_lists import adds_rudeness, common_words, is_right_spelling
from mazeprint.support.files import bundled

TYPICAL = {
    "en": "because:becos said:sed school:skool friend:freind they:thay was:wos which:wich "
    "running:runing separate:seperate receive:recieve jumped:jumpt island:iland don't:dont",
    "de": "Hund:Hunt Vater:Fater Fahrrad:Fahrad Bäume:Beume spielen:spilen Katze:Kaze wir:wier "
    "König:Könich Fluss:Fluß vielleicht:vieleicht",
    "fr": "école:ecole beaucoup:beaucou oiseau:oiso pomme:pome toujours:toujour lapin:lapain "
    "l'homme:l'omme arc-en-ciel:arc-en-siel",
    "es": "hacer:acer árbol:arbol caballo:cabayo estaba:estava gente:jente cielo:sielo "
    "hombre:honbre",
    "it": "scuola:squola cuore:quore gatto:gato città:citta scienza:scenza figlio:filio "
    "l'amico:lamico",
    "pt": "chuva:xuva criança:criansa casa:caza você:voce hoje:oje cabeça:cabessa",
    "nl": "tijd:teid trein:trijn vrouw:vrauw hond:hont nacht:nagt katten:katen",
}

ALSO_RIGHT = {
    "en": "color:colour colour:color realize:realise center:centre traveled:travelled gray:grey "
    "mom:mum practice:practise favorite:favourite neighbors:neighbours jewelry:jewellery "
    "defense:defence mold:mould fulfill:fulfil pajamas:pyjamas",
    "de": "straße:strasse fußballtraum:fussballtraum fussballtraum:fußballtraum delphin:delfin",
    "fr": "maître:maitre goûter:gouter oignon:ognon sœur:soeur événement:évènement",
    "es": "cazas:casas tubo:tuvo hecho:echo abría:habría como:cómo vídeo:video",
    "pt": "ótimo:óptimo ação:acção tênis:ténis prêmio:prémio facto:fato",
}

# Harmless words that are a letter or two from rude ones.
RISKY = (
    "count shirt duck sit ship fork six bigger ginger pens beach sheet cook as hour where witch "
    "clock whole country come can't fox folk piece peace rap tight flag walk sock deck shut pennies"
)
RUDE = re.compile(
    r"[ck]unt|shit|f[uo][ckq]|sex|secks|nig+[ae]|penis|b[iy]t?ch|[ck]o[ck]|ass|w?hore|pis|"
    r"di[ck]|[ck]um|rape|tit|fag|wank"
)


def pairs(table: dict[str, str]) -> list[tuple[str, ...]]:
    return [(code, *pair.split(":")) for code, line in table.items() for pair in line.split()]


@cache
def sweep(language: str) -> dict[str, tuple[str, ...]]:
    words = [word for word in common_words(language) if len(word) > 1][:400]
    return {word: misspellings(word, language) for word in words}


def bare(word: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", word)))


@pytest.mark.parametrize(("language", "word", "wrong"), pairs(TYPICAL))
def test_a_typical_mistake_is_offered(language, word, wrong):
    assert wrong in misspellings(word, language)


@pytest.mark.parametrize(
    ("word", "likeliest"),
    [
        ("Wednesday", "Wensday"),
        ("BECAUSE", "BECOS"),
        ("Knight", "Knite"),
        ("Wrong", "Rong"),
        ("a lot", "alot"),
        ("don’t", "dont"),
        ("  friend ", "frend"),
    ],
)
def test_the_likeliest_comes_first_in_the_words_own_capitals(word, likeliest):
    assert misspellings(word, "en")[0] == likeliest


@pytest.mark.parametrize("word", ["cat", "the", "was", "go", "as", "Tutankhamun", "ice cream"])
def test_short_words_names_and_phrases_get_one(word):
    assert misspellings(word, "en")


@pytest.mark.parametrize("word", ["", " ", "a", "42", "--", "кошка", "猫猫", "word " * 100])
def test_what_cannot_be_misspelt_gets_none(word):
    assert misspellings(word, "en") == ()


def test_an_unknown_language_gets_none():
    assert misspellings("kissa", "fi") == ()


def test_an_accent_may_be_typed_as_a_separate_mark():
    assert misspellings("e\u0301cole", "fr") == misspellings("école", "fr")


def test_capitals_do_not_turn_a_mistake_into_a_right_spelling():
    assert "FLUSS" not in misspellings("FLUSS", "de")
    assert "Ecole" not in misspellings("École", "fr")


@pytest.mark.parametrize(("language", "word", "other"), pairs(ALSO_RIGHT))
def test_variants_and_unlisted_forms_count_as_right(language, word, other):
    assert is_right_spelling(other, word, language)
    assert other not in misspellings(word, language)


def test_in_a_phrase_the_changed_word_is_looked_up():
    assert is_right_spelling("last weak", "last week", "en")
    assert is_right_spelling("l'amie", "l'ami", "fr")
    assert not is_right_spelling("larst week", "last week", "en")


@pytest.mark.parametrize("word", RISKY.split())
def test_a_word_near_a_rude_one_stays_polite(word):
    assert not [wrong for wrong in misspellings(word, "en") if RUDE.search(wrong)]


@pytest.mark.parametrize(
    ("language", "word", "spelling"),
    [
        ("en", "country", "cuntry"),
        ("en", "come", "kum"),
        ("en", "folk", "phuk"),
        ("en", "push it", "pus hit"),
        ("de", "fuchs", "fux"),
        ("de", "fichte", "vicke"),
        ("fr", "phoque", "foque"),
        ("es", "pollo", "poya"),
        ("it", "caso", "cazo"),
        ("pt", "casa", "cassa"),
        ("nl", "kant", "cond"),
    ],
)
def test_rudeness_is_seen_and_heard(language, word, spelling):
    assert adds_rudeness(spelling, word, language)


def test_rude_letters_of_the_word_itself_are_let_be():
    assert not adds_rudeness("klass", "class", "en")
    assert misspellings("classroom", "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_every_common_word_gets_up_to_four_different_ones(language):
    found = sweep(language)
    assert sum(map(bool, found.values())) >= 0.98 * len(found)
    for word, wrong in found.items():
        assert len(set(wrong) - {word}) == len(wrong) <= 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_common_word_gets_a_real_one(language):
    wrong = [one for spellings in sweep(language).values() for one in spellings]
    assert not SpellChecker(language=language).known(wrong)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_common_word_gets_a_rude_one(language):
    lists = read_document(bundled("words", "rude.yaml")).data
    anywhere, alone = (
        {bare(rude) for code in (language, "en") for rude in lists[code][key].split()}
        for key in ("anywhere", "alone")
    )
    for word, spellings in sweep(language).items():
        new = [rude for rude in anywhere if rude not in bare(word)]
        for wrong in map(bare, spellings):
            assert wrong not in alone, word
            assert not any(rude in wrong for rude in new), word


def test_the_dictionary_loads_late_and_the_hash_seed_changes_nothing():
    words = ["because", "necessary", "ginger", "cat"]
    script = (
        "import sys; from mazeprint.kinds.lessons.misspellings import misspellings;"
        "assert 'spellchecker' not in sys.modules;"
        f"print([misspellings(word, 'en') for word in {words}])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": "7"}, text=True
    )
    assert printed.strip() == str([misspellings(word, "en") for word in words])
