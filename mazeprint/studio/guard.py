"""Lets only the studio's own page in. Any other page in the browser can send requests here too.

There is no cookie, since a browser would send it to every port of this machine. The page keeps the
token in storage that is this port's alone, and sends it with each request. The page's own files
are the same for every user, and need no token, so that it can be reloaded.
"""

import hmac

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazeprint.studio import ready_pictures

LOOPBACK = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_FIX = 'Open the whole address that "mazeprint studio" printed in the terminal.'
_TOKEN_HEADER = "mazeprint-token"
_SIGNATURE = b"&signature="
_PAGE_FOLDERS = "/page/", "/fonts/", f"{ready_pictures.ROUTE}/"


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = f"{LOOPBACK}:{port}", f"localhost:{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on to the app or refuse it, and add security headers to the reply."""
        objection = self._objection(Request(scope))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = PlainTextResponse(f"{objection} {_FIX}", 403) if objection else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, request: Request) -> str | None:
        """Return why a request is refused, for its host, origin or token, or else None."""
        host = request.headers.get("host")
        if host not in self._hosts:
            return "The studio answers only to its own address."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio takes no requests from other pages."
        return None if self._may_enter(request) else "The token is missing, or is out of date."

    def _may_enter(self, request: Request) -> bool:
        """Whether a request has the token, is signed, or asks only for the page's own files."""
        # A wrong token gets no page either, which would store it in place of the right one.
        given = request.query_params.get("token", request.headers.get(_TOKEN_HEADER))
        if given is not None:
            return hmac.compare_digest(given.encode(), self._token)
        path = request.scope["path"]
        is_the_page = path == "/" or path.startswith(_PAGE_FOLDERS)
        return request.method == "GET" and (is_the_page or self._is_signed(request))

    def _is_signed(self, request: Request) -> bool:
        """Whether the page has signed this one address, as it does for a link to a PDF."""
        # Such a link cannot carry the token, since browsers store a download's address in the file.
        query, _, signature = request.scope["query_string"].rpartition(_SIGNATURE)
        address = request.scope["path"].encode() + b"?" + query
        expected = hmac.new(self._token, address, "sha256").hexdigest()
        return hmac.compare_digest(signature, expected.encode())
