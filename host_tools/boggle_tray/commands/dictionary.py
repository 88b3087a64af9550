"""`dict`: build a dictionary, describe one, or print its words."""

import argparse
import json
import sys
from pathlib import Path

from boggle_rules.blob import VERSION
from boggle_rules.dictionary import Dictionary
from boggle_tray.blobs import DEFAULT_BLOB, is_blob, load_dictionary, marked_words, write_blob
from boggle_tray.compiler import compile_words
from boggle_tray.compiler.vocabulary import Vocabulary
from boggle_tray.counted import counted
from boggle_tray.errors import UserError
from boggle_tray.install.boards import PICO


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=summary, description=summary)

    build = action("build", "compile word lists into a dictionary")
    build.set_defaults(action=_build)
    build.add_argument(
        "lists",
        nargs="*",
        type=Path,
        metavar="LIST",
        help="a word list or a compiled dictionary (the default dictionary, if none is given)",
    )
    build.add_argument("-o", "--output", type=Path, required=True, metavar="BLOB")
    build.add_argument("--common", type=Path, metavar="FILE", help="the words that everyone knows")
    for flag, purpose in (("--allow", "words to add"), ("--ban", "words to leave out")):
        build.add_argument(
            flag, type=Path, action="append", default=[], metavar="FILE", help=purpose
        )

    info = action("info", "describe a dictionary")
    info.set_defaults(action=_info)
    info.add_argument("--json", action="store_true", help="print JSON")
    words = action("words", "print a dictionary's words, sorted, one a line")
    words.set_defaults(action=_words)
    words.add_argument("--common", action="store_true", help="only the common words")
    for reader in (info, words):
        reader.add_argument(
            "blob", nargs="?", type=Path, metavar="BLOB", help="the default one, if none is given"
        )


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _build(arguments: argparse.Namespace) -> None:
    output: Path = arguments.output
    _check_output(output, [*arguments.lists, arguments.common, *arguments.allow, *arguments.ban])
    vocabulary = Vocabulary()
    for path in arguments.lists or [None]:
        vocabulary.add(path)
    if arguments.common:
        vocabulary.set_common(arguments.common)
    for path in arguments.allow:
        vocabulary.allow(path)
    for path in arguments.ban:
        vocabulary.ban(path)
    print(*vocabulary.report, sep="\n", flush=True)

    blob = compile_words(vocabulary.words, vocabulary.common, _show_progress)
    _show_progress("")
    write_blob(output, blob)
    built = Dictionary(blob)
    tier = f" ({built.common_count:,} common)" if built.common_count else ""
    print(f"Wrote {output}: {counted(built.word_count, 'word')}{tier} in {len(blob):,} bytes")
    if len(blob) > PICO.filesystem_bytes:
        print("That is more than a Pico holds. It will serve on this computer only.")


def _check_output(output: Path, inputs: list[Path | None]) -> None:
    """Before the work, not after it."""
    if output.is_dir():
        raise UserError(f"{output} is a folder. Give -o the name of a file.")
    if not output.parent.is_dir():
        raise UserError(f"Can't write {output}: there is no folder {output.parent}.")
    read = [path for path in inputs if path and path.is_file() and not is_blob(path)]
    if output.exists() and any(path.samefile(output) for path in read):
        raise UserError(f"{output} is one of the word lists. Give -o another name.")


def _show_progress(stage: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{stage:<40}\r", end="", file=sys.stderr, flush=True)
    elif stage:
        print(stage, file=sys.stderr, flush=True)


def _info(arguments: argparse.Namespace) -> None:
    dictionary = load_dictionary(arguments.blob)
    facts = {
        "file": str(arguments.blob or DEFAULT_BLOB),
        "format": VERSION,
        "bytes": dictionary.size,
        "checksum": f"{dictionary.checksum:08x}",
        "words": dictionary.word_count,
        "common": dictionary.common_count,
    }
    if arguments.json:
        print(json.dumps(facts))
        return
    for name, fact in facts.items():
        print(f"{name.capitalize():<10}{f'{fact:,}' if isinstance(fact, int) else fact}")
    if arguments.blob is None:
        print(f"Source    SCOWL; its notice is {DEFAULT_BLOB.with_name('SCOWL-COPYRIGHT')}")


def _words(arguments: argparse.Namespace) -> None:
    dictionary = load_dictionary(arguments.blob)
    everything = not (arguments.common and dictionary.common_count)
    marked = marked_words(dictionary)
    sys.stdout.writelines(word + "\n" for word, common in marked if common or everything)
