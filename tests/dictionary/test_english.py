"""The default dictionary, as it ships."""

import pytest

from boggle_tray.blobs import DEFAULT_BLOB, load_dictionary, marked_words
from workshop.dictionary.english import NOTICE, SCOWL, english

ENGLISH = load_dictionary(None)


def lacking(words):
    return [word for word in words.split() if not ENGLISH.has(word)]


def test_it_is_large_and_fits_the_tray():
    assert ENGLISH.word_count > 250_000
    assert ENGLISH.size <= 450_000


def test_it_has_every_dialect_and_newer_words():
    assert not lacking("colour color arvo cafe john app wifi intro max bot bro morph emoji")


@pytest.mark.parametrize(
    "words",
    [
        "london nasa dont at kcal csch dkl ert sle esc analyticalally",
        "fucks motherfuckers bullshitted gobshites cunts wanking arseholes bewhore",
        "niggers kikes wops dagoes darkies gypped jewed faggots lezzies spazzed",
    ],
    ids=["not words", "obscenities", "slurs"],
)
def test_it_lacks(words):
    assert lacking(words) == words.split()


def test_the_filter_spares_innocent_words():
    assert not lacking(
        "assassin class cocktail mishit shiitake snigger niggle spice spicy japed raccoon swank "
        "saltwater parse jewel squawk gypsum shatter cumin titter homogeneous scrapper sheeny"
    )


def test_the_common_tier_holds_what_a_family_would_write():
    assert all(map(ENGLISH.is_common, ["cat", "mass", "doses", "colour", "app", "donut"]))
    for word in ("aalii", "biffo", "hims", "queer", "bastards"):
        assert (ENGLISH.has(word), ENGLISH.is_common(word)) == (True, False)


def test_scowls_notice_ships_beside_it():
    assert "Kevin Atkinson" in DEFAULT_BLOB.with_name("SCOWL-COPYRIGHT").read_text("utf-8")


@pytest.mark.skipif(not (SCOWL.is_dir() and NOTICE.is_file()), reason="SCOWL is not installed")
def test_it_is_what_make_dictionary_would_build():
    words, common = english()
    assert dict(marked_words(ENGLISH)) == {word: word in common for word in words}
