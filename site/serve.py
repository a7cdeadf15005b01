"""Serves the built site to this computer alone: `serve.py FOLDER [PORT]`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    # Python takes file types from the system. Windows may call scripts plain text, and then
    # browsers do not run them.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
    }


def serve(folder: str, port: str = "8000") -> None:
    handler = partial(Handler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", int(port)), handler) as server:
        print(f"Open http://127.0.0.1:{server.server_port} in a browser. Ctrl-C stops.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    serve(*sys.argv[1:])
