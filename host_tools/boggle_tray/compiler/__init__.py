"""Words in, a dictionary blob out. docs/dictionary.md has the format."""

import re
import struct
import zlib
from collections.abc import Callable, Iterable

from boggle_rules import dictionary
from boggle_tray.compiler.graph import minimal_graph
from boggle_tray.compiler.layout import Layout, lay_out
from boggle_tray.compiler.yields import board_yields

__all__ = ["compile_words"]

_WORD = re.compile(f"[a-z]{{1,{dictionary.MAX_LETTERS}}}")


def compile_words(
    words: Iterable[str],
    common: Iterable[str] = (),
    progress: Callable[[str], None] = lambda stage: None,
) -> bytes:
    """Words are a to z, in any order. A common word that is not among them is ignored."""
    ordered = sorted(set(words))
    if len(ordered) > dictionary.MAX_WORDS:
        raise ValueError(f"a dictionary holds at most {dictionary.MAX_WORDS:,} words")
    for word in ordered:
        if not _WORD.fullmatch(word):
            raise ValueError(f"{word!r} is not 1 to {dictionary.MAX_LETTERS} letters from a to z")
    tier = set(common).intersection(ordered)
    layout = lay_out(minimal_graph(ordered, tier, progress), progress)
    return _blob(layout, len(ordered), len(tier), board_yields(tier or ordered))


def _blob(layout: Layout, word_count: int, common_count: int, yields: list[int]) -> bytes:
    size = dictionary.HEADER_SIZE + len(layout.pages)
    checked = b"".join(
        [
            struct.pack(dictionary.CONTENTS, size, word_count, common_count, layout.root, *yields),
            *(bytes(column) for column in zip(*layout.shapes, strict=True)),
            struct.pack("<256I", *layout.hubs),
            layout.pages,
        ]
    )
    envelope = dictionary.MAGIC, dictionary.VERSION, zlib.crc32(checked)
    return struct.pack(dictionary.ENVELOPE, *envelope) + checked
