"""Drives WebKitGTK, which has Safari's engine. Playwright cannot, so this speaks WebDriver."""

import http.client
import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.browser.hosting import free_port

PATIENCE_SECONDS = 120


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            if condition():
                return
        time.sleep(0.1)
    raise TimeoutError("WebKit did not get there")


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, ""
        eventually(lambda: self.command("status", method="GET"))
        # The driver knows where its own MiniBrowser is.
        self._path = "/session/" + self.command("session", capabilities={})["sessionId"]

    def command(self, name, method="POST", **fields):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        connection.request(method, f"{self._path}/{name}", json.dumps(fields) if method == "POST" else None)
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def run(self, function, argument=None):
        return self.command("execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def wait_for(self, selector, text=""):
        found = "([selector, text]) => Boolean(document.querySelector(selector)?.textContent.includes(text))"
        eventually(lambda: self.run(found, [selector, text]))

    def click(self, selector):
        (element,) = self.command("element", using="css selector", value=selector).values()
        self.command(f"element/{element}/click")

    def drag(self, start, end):
        first, last = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in (start, end)
        )
        steps = [first, {"type": "pointerDown", "button": 0}, last, {"type": "pointerUp", "button": 0}]
        self.command("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def webkit(driver, home):
    port = free_port()
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "dbus-run-session", driver, f"--port={port}"]
    # With no graphics card, compositing is done in software, and slowly.
    settings = os.environ | {"HOME": str(home), "TMPDIR": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, env=settings, stdout=quiet, stderr=quiet, start_new_session=True
    ) as process:
        try:
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
