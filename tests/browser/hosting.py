"""Static hosts on loopback."""

import socket
import threading
from contextlib import contextmanager, suppress

from patience.tools.server import SiteServer

SUB_PATH = "games/patience/"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Host(SiteServer):
    """Serves a site under a sub-path, and notes the files that it has sent."""

    def __init__(self):
        super().__init__("127.0.0.1", 0, {})
        self.site_url = self.url + SUB_PATH
        self.sent = []
        self.reachable = True
        self._connections = []

    def publish(self, files):
        self.files = {SUB_PATH + name: content for name, content in files.items()}

    def vanish(self):
        """Unlike a browser's offline switch, this cuts off its service workers too."""
        self.reachable = False
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def verify_request(self, request, client_address):
        self._connections.append(request)
        return self.reachable

    def headers_for(self, name):
        self.sent.append(name.removeprefix(SUB_PATH))
        return super().headers_for(name)


class CarelessHost(Host):
    """Knows only the oldest file types, and lets browsers keep everything for a year."""

    def headers_for(self, name):
        headers = super().headers_for(name) | {"Cache-Control": "max-age=31536000"}
        if not name.endswith((".html", ".css", ".js")):
            headers["Content-Type"] = "application/octet-stream"
        return headers


@contextmanager
def hosted(files, kind=Host):
    with kind() as host:
        host.publish(files)
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
