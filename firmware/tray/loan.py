"""Borrow memory for code that is needed only now and then."""

import sys


class Loan:
    """On leaving the `with` block, forget the modules that were first imported inside it.

    A Pico runs code from its heap. Import within a small function, so that no local name
    outlives the loan and keeps a module alive.
    """

    def __enter__(self) -> None:
        self._resident = list(sys.modules)

    def __exit__(self, *_: object) -> None:
        for name in sorted(sys.modules, reverse=True):  # a package after its modules
            if name not in self._resident and name.startswith(("tray.", "boggle_rules.")):
                package, module = name.rsplit(".", 1)
                del sys.modules[name]
                if hasattr(sys.modules[package], module):  # not after a failed import
                    delattr(sys.modules[package], module)
