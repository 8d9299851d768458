import os

import pytest

from tests.browser.lab import chromium_page, find_chromium


@pytest.fixture
def page():
    if find_chromium() is None:
        reason = "needs chromium on the PATH"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with chromium_page() as page:
        yield page
