"""Four buttons to ground: debouncing, holds and auto-repeat."""

from machine import Pin
from micropython import const

from tray.events import ABANDON, BACK, LEFT, OK, RIGHT, SHAKE, Event

# A press counts at first contact, for a quick response. The bounces are absorbed by waiting for
# the contact to stay open this long before the button counts as released.
_RELEASE_MS = const(40)
_BACK_MS = const(700)
_ABANDON_MS = const(2000)
_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(110)


class _Button:
    def __init__(self, gp: int, pressed: Event, held: Event, hold_ms: int) -> None:
        self._pin = Pin(gp, Pin.IN, Pin.PULL_UP)
        self._pressed, self._held, self._hold_ms = pressed, held, hold_ms
        self._closed_at = 0
        self._held_at = 0
        # Until it has been seen open, a button may be stuck, and starts nothing.
        self.down = True
        self.active = False

    def is_closed(self) -> bool:
        return not self._pin.value()

    def poll(self, now: int, on_release: bool = False) -> Event | None:
        if not self._pin.value():
            self._closed_at = now
            if not self.down:
                self.down = self.active = True
                self._held_at = now + self._hold_ms
                return None if on_release else self._pressed
            if self.active and now >= self._held_at:
                self._held_at = now + _REPEAT_MS
                self.active = self._held is self._pressed
                return self._held
        elif self.down and now - self._closed_at >= _RELEASE_MS:
            clicked = self.active and on_release
            self.down = self.active = False
            if clicked:
                return self._pressed
        return None


class Buttons:
    def __init__(self, pins: dict[str, int]) -> None:
        self.ok = _Button(pins["ok"], OK, BACK, _BACK_MS)
        self._all = (
            _Button(pins["shake"], SHAKE, ABANDON, _ABANDON_MS),
            _Button(pins["left"], LEFT, LEFT, _FIRST_REPEAT_MS),
            _Button(pins["right"], RIGHT, RIGHT, _FIRST_REPEAT_MS),
            self.ok,
        )

    def poll(self, now: int, ok_can_be_held: bool) -> Event | None:
        """The next event. Where a hold of OK means something, a press is known only on release."""
        for button in self._all:
            event = button.poll(now, ok_can_be_held and button is self.ok)
            if event:
                return event
        return None

    def ignore_held(self) -> None:
        """Let no press that is under way have a further effect."""
        for button in self._all:
            button.active = False
