"""The parts of `machine` that the firmware uses. Each reports what would appear on the wire."""

from binascii import hexlify
from errno import EIO, ETIMEDOUT

from .link import link

_I2C_BITS_A_BYTE = 9  # with the acknowledgement


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, gp: int, mode: int = IN, pull: int = 0, value: int | None = None) -> None:
        self.gp = gp
        self._idle = 1 if pull == Pin.PULL_UP else 0
        if mode == Pin.OUT:
            self.value(value or 0)

    def value(self, level: int | None = None) -> int | None:
        if level is None:
            return self._idle & link.inputs.get(self.gp, 1)
        link.report("pin", self.gp, level)
        return None


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._gp = pin.gp
        self._hz = freq
        self.duty_u16(duty_u16)

    def freq(self, hz: int) -> None:
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        link.report("pwm", self._gp, self._hz, duty)


class I2C:
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        self._hz = freq
        self._timeout_us = timeout

    def writeto(self, address: int, data: bytes) -> int:
        self._address(address, len(data))
        sent = len(data) // 2 if link.i2c_fault == "cut" else len(data)
        link.i2c_fault = ""
        link.sleep_us(self._wire_us(sent))
        link.report("i2c", address, hexlify(data[:sent]).decode())
        return sent

    def readfrom_into(self, address: int, data: bytearray) -> None:
        self._address(address, len(data))
        link.sleep_us(self._wire_us(len(data)))

    def _address(self, address: int, length: int) -> None:
        if link.i2c_fault == "stuck" or self._wire_us(length + 1) > self._timeout_us:
            link.i2c_fault = ""
            link.sleep_us(self._timeout_us)
            raise OSError(ETIMEDOUT, "timed out")
        link.sleep_us(self._wire_us(1))
        if address != link.i2c_address:
            raise OSError(EIO, "no answer")

    def _wire_us(self, length: int) -> int:
        return length * _I2C_BITS_A_BYTE * 1_000_000 // self._hz


class SPI:
    def __init__(self, bus: int, baudrate: int, sck: Pin, mosi: Pin, miso: None) -> None:
        self._hz = baudrate

    def write(self, data: bytes) -> None:
        link.sleep_us(len(data) * 8 * 1_000_000 // self._hz)
        link.report("spi", hexlify(data).decode())
