"""A picture of the whole tray: displays, lights and buttons."""

from PIL import Image, ImageDraw, ImageFont

from boggle_tray.virtual.oled_panel import HEIGHT, WIDTH
from boggle_tray.virtual.parts import Parts

_SCALE = 4
_MARGIN = 24
_CONTROLS_HEIGHT = 96
_LED_PITCH = 10
_DIVIDER = 8

_CASE = (44, 48, 58)
_LABEL = (214, 218, 226)
_LIGHTS = {"green": (40, 220, 90), "yellow": (255, 205, 30), "red": (255, 56, 48)}
# name: (label, centre from the left, radius)
_BUTTONS = {
    "left": ("LEFT", 210, 15),
    "ok": ("OK", 275, 15),
    "right": ("RIGHT", 340, 15),
    "shake": ("SHAKE", 470, 26),
}


def tray_picture(parts: Parts) -> Image.Image:
    panel_width = WIDTH * _SCALE + 2 * _MARGIN
    panel_height = HEIGHT * _SCALE + _MARGIN + _CONTROLS_HEIGHT
    dice = parts.chain.side * (8 * _LED_PITCH + _DIVIDER) - _DIVIDER
    left = dice + _MARGIN if parts.chain.side else 0
    picture = Image.new("RGB", (left + panel_width, max(panel_height, dice + 2 * _MARGIN)), _CASE)
    picture.paste(oled_picture(parts, _SCALE), (left + _MARGIN, _MARGIN))
    draw = ImageDraw.Draw(picture)
    draw.fontmode = "1"  # few colours keep the files small
    _draw_matrices(draw, parts)
    _draw_controls(draw, parts, left, HEIGHT * _SCALE + _MARGIN + 40)
    return picture


def oled_picture(parts: Parts, scale: int) -> Image.Image:
    pixels = parts.oled.pixels()
    glow = min(110 + round(18 * parts.oled.contrast**0.5), 255)
    levels = bytes(
        glow * (pixels[y // 8 * WIDTH + x] >> y % 8 & 1)
        for y in range(HEIGHT)
        for x in range(WIDTH)
    )
    panel = Image.frombytes("L", (WIDTH, HEIGHT), levels).convert("RGB")
    return panel.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def _draw_matrices(draw: ImageDraw.ImageDraw, parts: Parts) -> None:
    size = 8 * _LED_PITCH
    lit = (min(225 + 15 * parts.chain.intensity(), 255), 52, 36)
    for position, tile in enumerate(parts.chain.tiles()):
        row, column = divmod(position, parts.chain.side)
        left, top = _MARGIN + column * (size + _DIVIDER), _MARGIN + row * (size + _DIVIDER)
        draw.rectangle((left, top, left + size - 1, top + size - 1), "black")
        for x in range(8):
            for y in range(8):
                centre = (left + (x + 0.5) * _LED_PITCH - 0.5, top + (y + 0.5) * _LED_PITCH - 0.5)
                _disc(draw, centre, 4, lit if tile[x] >> y & 1 else (26, 20, 20))


def _draw_controls(draw: ImageDraw.ImageDraw, parts: Parts, left: int, middle: int) -> None:
    font = ImageFont.load_default(13)
    for number, (name, colour) in enumerate(_LIGHTS.items()):
        shade = colour if parts.values[name] else tuple(channel // 5 for channel in colour)
        _disc(draw, (left + _MARGIN + 16 + 42 * number, middle), 16, shade)
    if parts.values["piezo"]:
        note = f"{parts.values['piezo']} Hz"
        draw.text((left + _MARGIN + 58, middle + 40), note, _LABEL, font, anchor="mm")
    for name, (label, x, radius) in _BUTTONS.items():
        colour = (70, 130, 235) if name == "shake" else (130, 136, 150)
        _disc(draw, (left + x, middle), radius, _LABEL if parts.values[name] else colour)
        draw.text((left + x, middle + 40), label, _LABEL, font, anchor="mm")


def _disc(
    draw: ImageDraw.ImageDraw, centre: tuple[float, float], radius: int, colour: tuple[int, ...]
) -> None:
    x, y = centre
    draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)
