"""The UF2 files that the RP2040's boot ROM takes: 512-byte blocks, each with one flash page."""

import struct
from collections.abc import Mapping

FLASH_START = 0x10000000
FLASH_BYTES = 2 * 1024 * 1024
PAGE = 256
SECTOR = 4096
RP2040_FAMILY = 0xE48BFF56

# Two magic numbers, flags, address, payload size, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ERASED_PAGE = b"\xff" * PAGE


def read_pages(uf2: bytes) -> dict[int, bytes]:
    """Map addresses to pages. A ValueError finishes the sentence "The file ..."."""
    if uf2[:8] != struct.pack("<2I", *_MAGIC[:2]):
        raise ValueError("is not a UF2 file")
    if len(uf2) % _BLOCK.size:
        raise ValueError("is cut short")
    pages = {}
    for index, block in enumerate(_BLOCK.iter_unpack(uf2)):
        first, second, flags, address, size, number, count, family, data, last = block
        if (first, second, last) != _MAGIC:
            raise ValueError("is damaged")
        if not flags & _HAS_FAMILY or family != RP2040_FAMILY:
            raise ValueError("is for another chip than the RP2040")
        if count * _BLOCK.size > len(uf2):
            raise ValueError("is cut short")
        in_flash = FLASH_START <= address < FLASH_START + FLASH_BYTES
        if number != index or number >= count or size != PAGE or address % PAGE or not in_flash:
            raise ValueError("is damaged")
        pages[address] = data[:PAGE]
    return pages


def paged(address: int, data: bytes) -> dict[int, bytes]:
    return {address + at: data[at : at + PAGE] for at in range(0, len(data), PAGE)}


def write_pages(pages: Mapping[int, bytes]) -> bytes:
    """Make a UF2, filling each sector that it touches.

    The boot ROM erases a sector at every sixteenth block, whatever that block's address, so after
    one partial sector it would erase pages that it had just written.
    """
    sectors = sorted({address - address % SECTOR for address in pages})
    addresses = [sector + at for sector in sectors for at in range(0, SECTOR, PAGE)]
    return b"".join(
        _BLOCK.pack(
            *_MAGIC[:2],
            *(_HAS_FAMILY, address, PAGE, number, len(addresses), RP2040_FAMILY),
            pages.get(address, _ERASED_PAGE),
            _MAGIC[2],
        )
        for number, address in enumerate(addresses)
    )
