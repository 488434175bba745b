"""Lets only the studio's own page in. Any other page in the browser can send requests here too."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        self._hosts = f"{LOOPBACK}:{port}", f"localhost:{port}"
        self._cookie = f"mazeprint-{port}"  # A browser shares cookies among a host's ports.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        has_token = self._is_token(request.query_params.get("token"))
        objection = self._objection(request, has_token=has_token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if has_token and not objection:
                    cookie = f"{self._cookie}={self._token}; HttpOnly; SameSite=Strict; Path=/"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        app = PlainTextResponse(f"{objection} {_FIX}", 403) if objection else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, request: Request, *, has_token: bool) -> str | None:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "The studio answers only to its own address."
        # A page on another port of this machine is of the same site, so it is sent the cookie.
        is_ours = request.headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        if request.headers.get("origin", f"http://{host}") != f"http://{host}" or not (
            is_ours or has_token
        ):
            return "The studio takes no requests from other pages."
        if not (has_token or self._is_token(request.cookies.get(self._cookie))):
            return "The token is missing, or is that of an earlier studio."
        return None

    def _is_token(self, given: str | None) -> bool:
        return given is not None and compare_digest(given.encode(), self._token.encode())
