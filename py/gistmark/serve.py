"""The `gistmark serve` command: the built page, on this computer only."""

import argparse
import errno
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from gistmark.model import GistmarkError
from gistmark.site.assets import built_files

# Browsers keep the offline app by its port, so the same one is used whenever it is free.
_USUAL_PORT = 8417


class _Handler(SimpleHTTPRequestHandler):
    # The system's own table lacks some of these, and on Windows often has them wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".json": "application/json",
        ".mjs": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # an upgrade must not meet the last version's files
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser gave up a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help=f"by default {_USUAL_PORT}, or any free one if that is taken")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    with listen(built_files(), arguments.port) as server, suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.server_port}/"
        print(f"Gistmark is at {address} (Ctrl-C stops it)", flush=True)
        if not arguments.no_open:
            # Opening waits for some browsers to exit.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def listen(folder: Path, port: int | None) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(
            ("127.0.0.1", _USUAL_PORT if port is None else port), partial(_Handler, directory=str(folder))
        )
    except OverflowError as error:
        raise GistmarkError(f"The port must be from 0 to 65535, not {port}.") from error
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return listen(folder, 0)
        raise GistmarkError(f"Cannot listen on that port: {error.strerror}. Choose another with --port.") from error
