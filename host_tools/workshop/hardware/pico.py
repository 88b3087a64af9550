"""The Pico's header."""

# Pin 1 is top left with USB at the top; the numbers run down the left side and up the right.
HEADER = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "GND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
PINS_A_SIDE = len(HEADER) // 2


def pin_number(name: str) -> int:
    return HEADER.index(name) + 1


def is_on_left(number: int) -> bool:
    return number <= PINS_A_SIDE


def row_of(number: int) -> int:
    """How far a pin is from the USB end, counting from 1."""
    return number if is_on_left(number) else len(HEADER) + 1 - number
