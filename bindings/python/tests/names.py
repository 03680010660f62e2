"""Gives the examples in docstrings the names that they use."""

import numpy as np
import pytest
import shapely

import exactgon


@pytest.fixture(autouse=True)
def _names(doctest_namespace):
    doctest_namespace.update(exactgon=exactgon, np=np, shapely=shapely)
