"""Keep the settings and the match through a power cut at any instant.

A save writes a new file and renames it over the old one, which littlefs does atomically.
docs/development.md describes the format.
"""

import json
import os
from binascii import crc32
from errno import ENOENT

from boggle_rules.match import MOST_PLAYERS, Match
from tray.settings import CHOICES, default_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILE = "saved.json"
_DRAFT = "saved.new"
_VERSION = 1
_STATE_KEY = '"state": '
_NO_SPACE = 28  # ENOSPC, which MicroPython's errno has no name for


class _LaterVersionError(Exception):
    pass


class Storage:
    def __init__(self) -> None:
        self.settings = default_settings()
        self.match: Match | None = None
        self.complaint: str | None = None  # about the file found at power-on
        self._may_overwrite = True
        try:
            with open(_FILE, "rb") as file:
                self.settings, self.match = _parse(file.read().decode())
        except _LaterVersionError:
            self._set_aside("come from a later version")
        except OSError as error:
            if error.errno != ENOENT:
                self._set_aside("can't be read")
        except (ValueError, KeyError, TypeError, MemoryError):
            self._set_aside("are damaged")
        self._saved = self._state()

    def save(self) -> str | None:
        """Write if anything changed. Return the cause if that failed; the next call tries again."""
        state = self._state()
        if state == self._saved:
            return None
        if not self._may_overwrite:
            return "The flash is failing."
        text = json.dumps(state)
        header = f'"version": {_VERSION}, "crc32": {crc32(text.encode())}, '
        try:
            with open(_DRAFT, "w") as file:
                file.write("{" + header + _STATE_KEY + text + "}")
            os.rename(_DRAFT, _FILE)
        except OSError as error:
            return "The flash is full." if error.errno == _NO_SPACE else "The flash is failing."
        self._saved = state
        return None

    def _state(self) -> "dict[str, Any]":
        match = self.match
        return {
            "settings": self.settings.copy(),
            "match": match
            and {
                "names": match.names,
                "target": match.target,
                "head_starts": match.head_starts,
                "totals": match.totals[:],
                "last_round": match.last_round[:],
                "rounds": match.rounds,
            },
        }

    def _set_aside(self, reason: str) -> None:
        self.complaint = f"The saved settings and scores {reason}."
        try:
            number, taken = 1, os.listdir()
            while f"saved-{number}.json" in taken:
                number += 1
            os.rename(_FILE, f"saved-{number}.json")
            self.complaint += f" They are kept as saved-{number}.json."
        except OSError:
            self._may_overwrite = False
            self.complaint += " They are left as they are."


def _parse(text: str) -> "tuple[dict[str, Any], Match | None]":
    saved = json.loads(text)
    if saved["version"] > _VERSION:
        raise _LaterVersionError
    # littlefs checks its own records, but not what is in a file.
    state_text = text[text.index(_STATE_KEY) + len(_STATE_KEY) : text.rindex("}")]
    _require(saved["version"] == _VERSION and saved["crc32"] == crc32(state_text.encode()))
    settings, chosen = default_settings(), saved["state"]["settings"]
    for name in chosen:
        settings[name] = CHOICES[name][CHOICES[name].index(chosen[name])]
    match = saved["state"]["match"]
    return settings, None if match is None else _parse_match(match)


def _parse_match(saved: "dict[str, Any]") -> Match:
    names = saved["names"]
    _require(1 <= len(names) <= MOST_PLAYERS and all(isinstance(name, str) for name in names))
    _require(all(" " <= letter <= "Z" for name in names for letter in name))
    numbers = [saved["target"], saved["rounds"]]
    for column in ("head_starts", "totals", "last_round"):
        _require(len(saved[column]) == len(names))
        numbers += saved[column]
    _require(all(isinstance(number, int) and number >= 0 for number in numbers))
    match = Match(names, saved["target"], saved["head_starts"])
    match.totals, match.last_round = saved["totals"], saved["last_round"]
    match.rounds = saved["rounds"]
    return match


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
