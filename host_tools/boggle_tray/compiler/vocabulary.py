"""Gather the words of a build from its lists, and say what became of each list."""

from collections.abc import Iterator
from pathlib import Path

from boggle_rules.blob import MAX_WORDS
from boggle_tray.blobs import is_blob, load_dictionary, marked_words
from boggle_tray.compiler.word_list import WordList, read_word_list
from boggle_tray.counted import counted
from boggle_tray.errors import UserError
from boggle_tray.text_files import printable


class Vocabulary:
    def __init__(self) -> None:
        self.words: set[str] = set()
        self.common: set[str] = set()
        self.report: list[str] = []

    def add(self, path: Path | None) -> None:
        """A word list, a compiled dictionary with its common tier, or None for the default one."""
        if path is None or is_blob(path):
            marked = dict(marked_words(load_dictionary(path)))
            self.words.update(marked)
            self.common.update(word for word, common in marked.items() if common)
            self.report.append(
                f"{path or 'The default dictionary'}: {counted(len(marked), 'word')}"
            )
        else:
            self.words |= self._read(path)
        self._check_size()

    def set_common(self, path: Path) -> None:
        listed = self._read(path)
        self.common = listed & self.words
        if not self.common:
            raise UserError(f"No word of {path} is in the dictionary, so none can be common.")
        self._mention(listed - self.words, "not in the dictionary, so left out")

    def allow(self, path: Path) -> None:
        """A household knows its own words, so they are common."""
        listed = self._read(path, household=True)
        self._mention(listed & self.words, "in the dictionary already")
        self.words |= listed
        if self.common:
            self.common |= listed
        self._check_size()

    def ban(self, path: Path) -> None:
        listed = self._read(path, household=True)
        self._mention(listed - self.words, "not in the dictionary anyway")
        self.words -= listed
        if not self.words:
            raise UserError(f"{path} bans every word, which leaves no dictionary.")
        plurals = {word + ending for word in listed for ending in ("s", "es")}
        self._mention(plurals & self.words, "like their plurals, but not listed, so still in")

    def _read(self, path: Path, household: bool = False) -> set[str]:
        word_list = read_word_list(path, keep_names=household)
        if not word_list.words and not household:
            if not word_list.dropped:
                raise UserError(f"{path} is empty: it holds no words.")
            reason = word_list.dropped.most_common(1)[0][0]
            examples = _examples(word_list.examples[reason])
            raise UserError(f"{path} holds no words to play with ({reason}: {examples}).")
        self.report += _describe(path, word_list)
        return word_list.words

    def _mention(self, words: set[str], fate: str) -> None:
        if words:
            self.report.append(f"  {len(words):>9,} {fate}: {_examples(sorted(words)[:3])}")

    def _check_size(self) -> None:
        if len(self.words) > MAX_WORDS:
            raise UserError(f"The lists are too long together: the limit is {MAX_WORDS:,} words.")


def _describe(path: Path, word_list: WordList) -> Iterator[str]:
    dropped = f", {word_list.dropped.total():,} dropped" if word_list.dropped else ""
    yield f"{path}: {counted(len(word_list.words), 'word')}{dropped}"
    if word_list.note:
        yield f"  Read as {word_list.note}."
    for reason, count in word_list.dropped.most_common():
        yield f"  {count:>9,} {reason}: {_examples(word_list.examples[reason])}"


def _examples(entries: list[str]) -> str:
    return ", ".join(printable(entry[:24]) + "..." * (len(entry) > 24) for entry in entries)
