"""The cases' solids, rendered once each."""

from functools import cache

import numpy as np
from manifold3d import Error, Manifold, Mesh

from workshop.case.openscad import mesh


def as_solid(triangles):
    solid = Manifold(Mesh(np.float32(triangles.vertices), np.uint32(triangles.faces)))
    assert solid.status() == Error.NoError
    assert not solid.is_empty()
    return solid


@cache
def in_place(build, name):
    """A printed piece or a bought part, where it sits in the finished case."""
    return as_solid(mesh("fitting.scad", build=build, solid=name))
