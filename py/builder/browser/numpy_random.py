"""Stands in for numpy/random/__init__.py, which loads four large libraries that the default generator does not use."""

from importlib import import_module

PCG64 = import_module("numpy.random._pcg64").PCG64
Generator = import_module("numpy.random._generator").Generator


def __getattr__(name: str) -> object:
    """All else comes from the real module, on first use."""
    if name.startswith("_") and name != "__all__":
        raise AttributeError(name)
    return getattr(import_module("numpy.random._whole"), name)
