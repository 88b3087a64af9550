"""`make case`: bring the STL files and the pictures up to date with the OpenSCAD sources."""

from workshop.case import CASE, PIECES, VIEWS
from workshop.case.openscad import mesh
from workshop.case.pictures import save_picture

for build, pieces in PIECES.items():
    for piece in pieces:
        mesh("case.scad", build=build, piece=piece).export(CASE / f"{build}-{piece}.stl")
        print(f"hardware/case/{build}-{piece}.stl")
    for view in VIEWS:
        save_picture(build, view, CASE / f"{build}-{view}.png")
        print(f"hardware/case/{build}-{view}.png")
