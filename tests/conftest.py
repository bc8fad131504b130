import os
import shutil

import pytest


@pytest.fixture(scope="session")
def program():
    """Finds a program that a test needs. Without it the test is skipped, but fails in CI."""

    def find(names, how):
        found = next(filter(None, map(shutil.which, filter(None, names))), None)
        if found is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{how}")
        return found

    return find
