"""A JupyterLab of the test's own, on loopback."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

# Left to itself, JupyterLab looks on the web for news, updates and extensions.
_OPTIONS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LabApp.expose_app_in_browser=True",
]


@contextmanager
def jupyterlab(home):
    """Runs the `manage.py open` in `home`, and gives its address."""
    token = secrets.token_hex(16)
    runtime = home / "runtime"
    settings = {"JUPYTER_TOKEN": token, "JUPYTER_RUNTIME_DIR": str(runtime)}
    command = [sys.executable, home / "notebooks/manage.py", "open", *_OPTIONS]
    with (home / "lab.log").open("wb") as log:
        server = subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)
    try:
        address = _address(server, runtime, home / "lab.log")
        yield f"{address}?token={token}"
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()


def _address(server, runtime, log):
    for _ in range(600):
        assert server.poll() is None, log.read_text(encoding="utf-8")
        for file in runtime.glob("jpserver-*.json"):
            with suppress(OSError, ValueError):
                address = json.loads(file.read_text(encoding="utf-8"))["url"]
                build_opener(ProxyHandler({})).open(f"{address}api", timeout=5).close()
                return address
        time.sleep(0.2)
    raise AssertionError(log.read_text(encoding="utf-8"))
