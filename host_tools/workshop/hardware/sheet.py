"""A schemdraw drawing with a few plain shapes, on a grid whose y runs down the page."""

from collections.abc import Iterable
from math import nan
from typing import Literal
from xml.sax.saxutils import escape

import schemdraw
from schemdraw.elements import Element
from schemdraw.segments import Segment, SegmentCircle, SegmentPoly, SegmentText, SegmentType

from workshop.hardware.breadboard import Point

INK = "#1c1c1c"
LAYERS_AN_ELEMENT = 10
Align = Literal["left", "center", "right"]


class Sheet:
    """Whatever is drawn later lies on top."""

    def __init__(self, grid: float, inches_per_unit: float) -> None:
        self._grid = grid
        self._points_a_unit = 72 * inches_per_unit
        self._drawing = schemdraw.Drawing(canvas="svg", show=False)
        self._drawing.config(inches_per_unit=inches_per_unit, fontsize=11, lw=1.4, margin=0.5)
        self._layer = 0

    def at(self, point: Point) -> Point:
        return round(point[0] * self._grid, 4), round(-point[1] * self._grid, 4)

    def add(self, element: Element) -> None:
        self._layer += LAYERS_AN_ELEMENT
        for segment in element.segments:
            segment.zorder = self._layer + (segment.zorder or 0)
        self._drawing.add(element.zorder(self._layer))

    def line(self, points: Iterable[Point], colour: str = INK, width: float = 1.4) -> None:
        self._shape(Segment([self.at(point) for point in points], color=colour, lw=width))

    def dotted(self, top: Point, count: int, colour: str, width: float) -> None:
        """A column of dots, one a row. As one broken line, it keeps the file small."""
        path: list[Point] = []
        for row in range(count):
            dot = top[0], top[1] + row
            path += [self.at(dot), self.at((dot[0], dot[1] + 0.01)), (nan, nan)]
        self._shape(Segment(path[:-1], color=colour, lw=width, capstyle="round"))

    def box(self, corner: Point, opposite: Point, fill: str, edge: str = "none") -> None:
        (left, top), (right, bottom) = self.at(corner), self.at(opposite)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        self._shape(SegmentPoly(corners, fill=fill, color=edge))

    def disc(self, centre: Point, radius: float, fill: str, edge: str = "none") -> None:
        self._shape(SegmentCircle(self.at(centre), radius * self._grid, fill=fill, color=edge))

    def text(
        self, point: Point, words: str, align: Align = "center", size: float = 11, colour: str = INK
    ) -> None:
        # Viewers agree on where a baseline is, but not on the middle of a line.
        x, y = self.at(point)
        base = x, round(y - 0.36 * size / self._points_a_unit, 4)
        self._shape(SegmentText(base, words, align=(align, "base"), fontsize=size, color=colour))

    def svg(self, description: str) -> str:
        opening, _, body = self._drawing.get_imagedata("svg").decode().partition(">")
        # White paper, or a dark theme would show through.
        paper = '<rect x="-5000" y="-5000" width="10000" height="10000" fill="white" />'
        return f"{opening}><desc>{escape(description)}</desc>{paper}{body}\n"

    def _shape(self, segment: SegmentType) -> None:
        element = Element()
        element.segments.append(segment)
        self.add(element.at((0, 0)).theta(0))
