import signal

import pytest


@pytest.fixture(autouse=True)
def hearing_ctrl_c():
    """A background job starts with SIGINT ignored, and so would every process that a test starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
