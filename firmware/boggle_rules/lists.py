"""Reading out the lists: which of the referee's valid words still score."""

from boggle_rules.referee import REPEATED, SHARED, VALID, Ruling


def cross_off(lists: list[list[Ruling]]) -> None:
    """Take the points from words written again on one list, and from words on two or more.

    Only a word that would score can cancel another, so an adult's three-letter word doesn't
    cancel that of a child who alone may use them.
    """
    finders: dict[str, int] = {}
    for rulings in lists:
        written = set()
        for ruling in rulings:
            if ruling.verdict != VALID:
                continue
            if ruling.word in written:
                ruling.verdict, ruling.points = REPEATED, 0
            else:
                written.add(ruling.word)
                finders[ruling.word] = finders.get(ruling.word, 0) + 1
    for rulings in lists:
        for ruling in rulings:
            if ruling.verdict == VALID and finders[ruling.word] > 1:
                ruling.verdict, ruling.points = SHARED, 0
