"""The desk's web server, for one person on this computer.

It listens on loopback only. Every address starts with a token that is new at each start, so no
other user or page can guess one. A request that names another host, or that comes from another
site's page, is refused even with the token. Students' files are served so that none can run.
"""

import getpass
import logging
import os
import secrets
import socket
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NoReturn

import msgspec
from flask import Blueprint, Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from grader._classroom.desk.open_folder import OpenFolder
from grader._classroom.outputs import files_to_upload
from grader._classroom.pages.attachments import SVG, Gallery
from grader._classroom.pages.detail import detail_html
from grader._classroom.pages.feedback import feedback_page
from grader._classroom.pages.report import report_page
from grader._classroom.pages.report_data import Json, marks_data
from grader._classroom.pages.work_html import work_of
from grader._classroom.sheets.marks import ROW_ID, digest
from grader._classroom.sheets.saved import leave_for_merging, parse_saved
from grader._data.errors import UserError

HOST = "127.0.0.1"
_PORTS = range(20_000, 30_000)
_MOST_SENT = 50_000_000  # bytes
_SHOWN_AS = {
    ".pdf": "application/pdf",
    ".svg": SVG,
    ".png": "image/png",
    ".gif": "image/gif",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}


def open_desk(
    folder: OpenFolder, port: int | None, marker: str | None
) -> tuple[BaseWSGIServer, str]:
    """A server that is listening, and its address."""
    # A browser keeps unsent marks for a port, so each folder tries the same one every time.
    identity = digest(str(folder.out.resolve()))
    token = secrets.token_urlsafe(24)
    with _listen(
        [port] if port is not None else [_PORTS[int(identity, 16) % len(_PORTS)], 0]
    ) as listener:
        port = listener.getsockname()[1]
        app = Flask(__name__, static_folder=None)
        app.config["MAX_CONTENT_LENGTH"] = _MOST_SENT
        app.before_request(lambda: _admit(token, port))
        app.after_request(_with_headers)
        app.register_error_handler(Exception, _failure)
        settings = {"folder": identity, "marker": marker or _login_name()}
        for routes in (_pages(folder, settings), _changes(folder)):
            app.register_blueprint(routes, url_prefix=f"/{token}")
        logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # it would print each address
        server = make_server(HOST, port, app, threaded=True, fd=listener.fileno())
    return server, f"http://{HOST}:{port}/{token}/"


def _listen(ports: list[int]) -> socket.socket:
    for port in ports:
        with suppress(OSError):
            return socket.create_server((HOST, port))
    raise UserError(f"Port {ports[0]} is in use or not allowed. Leave out --port, or try another.")


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return ""


def _admit(token: str, port: int) -> None:
    host = request.headers.get("Host", "")
    if host not in (f"{HOST}:{port}", f"localhost:{port}"):
        abort(403, f"The desk answers only at {HOST}.")
    is_own_page = request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    if not is_own_page or request.headers.get("Sec-Fetch-Site", "none") not in (
        "none",
        "same-origin",
    ):
        abort(403, "The desk answers only its own page. Paste its address into the address bar.")
    if not secrets.compare_digest(request.path.split("/")[1].encode(), token.encode()):
        abort(403, "Open the address that `grader desk` printed last. It is new at each start.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _failure(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.code, error.description
    elif isinstance(error, UserError | OSError):
        status, message = 409, str(error)
    elif os.environ.get("GUESSLAB_DEBUG"):
        raise error
    else:
        status, message = 500, f"The grader itself failed ({type(error).__name__}: {error})."
    return Response(message, status, mimetype="text/plain")


def _html(text: str) -> Response:
    return Response(text.encode("utf-8", "replace"), mimetype="text/html")


def _json(content: Json) -> Response:
    return Response(msgspec.json.encode(content), mimetype="application/json")


def _nobody() -> NoReturn:
    abort(404, "That student is no longer in this class.")


def _state(folder: OpenFolder) -> Json:
    return {name: getattr(folder, name) for name in ("run", "revision", "problem", "questions")}


def _pages(folder: OpenFolder, settings: Json) -> Blueprint:
    routes, out = Blueprint("pages", __name__), folder.out.resolve()

    @routes.get("/")
    def desk() -> Response:
        with folder.turn:
            folder.update()
            all_settings = settings | _state(folder)
            return _html(report_page("desk", folder.classroom, folder.sheet, settings=all_settings))

    @routes.get("/work-<row_id>")
    def work(row_id: str) -> Response:
        grade = next((g for g in folder.sheet.grades if g.cells[ROW_ID] == row_id), None)
        return _html(detail_html(work_of(grade or _nobody(), out), Gallery(out)))

    @routes.get("/feedback/<slug>.html")
    def feedback(slug: str) -> Response:
        grades = [grade for grade in folder.sheet.grades if grade.student.slug == slug] or _nobody()
        return _html(feedback_page(grades[0].student, [work_of(grade, out) for grade in grades]))

    @routes.get("/<any(submissions, charts):top>/<path:name>")
    def handed_in(top: str, name: str) -> Response:
        media_type = _SHOWN_AS.get(PurePosixPath(name).suffix.lower())
        response = send_from_directory(
            out / top,
            name,
            mimetype=media_type or "application/octet-stream",
            as_attachment=not media_type,
        )
        if media_type == SVG:  # the only kind here that could run a script if it were opened
            response.headers["Content-Security-Policy"] = "sandbox; default-src 'none'"
        return response

    @routes.get("/outputs/<name>")
    def output(name: str) -> Response:
        if name not in files_to_upload(folder.classroom, out):
            abort(404)
        return send_from_directory(out, name, as_attachment=True)

    return routes


def _changes(folder: OpenFolder) -> Blueprint:
    routes = Blueprint("changes", __name__)

    @routes.post("/marks")
    def marks() -> Response:
        typed = parse_saved(request.get_data(), "What the page sent")
        with folder.turn:
            folder.update(typed if typed.works or typed.rubric else None)
            answer, sheet = _state(folder), folder.sheet
        if request.args.get("revision") != answer["revision"]:
            answer["works"] = [marks_data(grade) for grade in sheet.grades]
            answer["rubric"] = sheet.rubric.filled_rows()
        return _json(answer)

    @routes.post("/merge")
    def merge() -> Response:
        files = msgspec.json.decode(request.get_data(), type=dict[str, str])
        saves = {name: parse_saved(text.encode(), name) for name, text in files.items()}
        for name, saved in saves.items():
            rows = ({"student": work.student, ROW_ID: work.row_id} for work in saved.works)
            if saved.works and not any(map(folder.owners.of, rows)):
                raise UserError(f"{name} has marks for nobody in this class. Nothing was added.")
        for saved in saves.values():
            leave_for_merging(saved, folder.out)
        folder.update()
        lines = [
            f"{name}: marks for {len(saved.works)} were read." for name, saved in saves.items()
        ]
        return _json({"lines": lines, "files": []})

    @routes.post("/accept")
    def accept() -> Response:
        folder.update(accept_marks=True)
        return _json({"lines": ["The marks count as they stand."], "files": []})

    @routes.post("/outputs")
    def outputs() -> Response:
        lines = folder.write_outputs()
        return _json({"lines": lines, "files": files_to_upload(folder.classroom, folder.out)})

    return routes
