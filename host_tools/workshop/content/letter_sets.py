"""Choose the five-letter words that Boggle Flash deals as tiles."""

from collections import Counter
from itertools import combinations

from workshop.content.vocabulary import Vocabulary

FEWEST_SHORTER_WORDS = 8


def make_letter_sets(vocabulary: Vocabulary) -> list[str]:
    """One word for each set of letters that spells enough others, and nothing unsuitable."""
    known = Counter(map(_letters, vocabulary.well_known))
    unsuitable = set(map(_letters, vocabulary.unsuitable))
    sets: dict[str, str] = {}
    for word in vocabulary.answers():
        letters = _letters(word)
        handfuls = {"".join(some) for size in (3, 4) for some in combinations(letters, size)}
        shorter_words = sum(known[handful] for handful in handfuls)
        if len(word) == 5 and shorter_words >= FEWEST_SHORTER_WORDS and letters not in unsuitable:
            sets.setdefault(letters, word)
    return sorted(sets.values())


def _letters(word: str) -> str:
    return "".join(sorted(word))
