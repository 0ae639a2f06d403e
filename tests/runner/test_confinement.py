"""The kernel holds on its own: these probes call libc, which the guards in Python cannot see.

Each probe is also run unconfined, to show that it can succeed. All targets are made by the test.
"""

import json
import select
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from grader._run.protection import KERNEL, describe
from grader._run.reuse import shut_down
from tests.runner.edits import ROOT, edited, grade, play

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the sandbox"),
    pytest.mark.usefixtures("form"),
]

PRELUDE = """
import ctypes, os, struct
libc = ctypes.CDLL(None)
def loopback(port):
    return struct.pack("H", 2) + struct.pack("!H4B8x", port, 127, 0, 0, 1)
def forked():
    pid = libc.fork()
    return libc._exit(0) if pid == 0 else pid
"""
# Each gives -1 if the kernel refuses.
PROBES = {
    "read": "libc.open({file!r}, os.O_RDONLY)",
    "list": "libc.open({folder!r}, os.O_RDONLY | os.O_DIRECTORY)",
    "write": "libc.write(libc.open({file!r}, os.O_WRONLY), b'x', 1)",
    "create": "libc.open({file!r} + b'.new', os.O_WRONLY | os.O_CREAT, 0o600)",
    "truncate": "libc.truncate({file!r}, ctypes.c_long(0))",
    "truncate by opening": "libc.open({file!r}, os.O_RDONLY | os.O_TRUNC)",
    "delete": "libc.unlink({file!r})",
    "move in": "libc.rename({file!r}, b'mine')",
    "link": "libc.link({file!r}, b'mine')",
    "chmod": "libc.chmod({file!r}, 0o777)",
    "environment of another": "libc.open(b'/proc/{pid}/environ', os.O_RDONLY)",
    "tcp": "libc.connect(libc.socket(2, 1, 0), loopback({tcp}), 16)",
    "udp": "libc.sendto(libc.socket(2, 2, 0), b'x', 1, 0, loopback({udp}), 16)",
    "signal": "libc.kill({pid}, 15)",
    "fork": "forked()",
}


@pytest.fixture
def dummies(tmp_path):
    file = tmp_path / "answers" / "key.txt"
    file.parent.mkdir()
    file.write_bytes(b"dummy")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process,
    ):
        udp.bind(("127.0.0.1", 0))
        names = {"file": bytes(file), "folder": bytes(file.parent), "pid": process.pid}
        names |= {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1]}
        yield SimpleNamespace(file=file, listeners=[tcp, udp], process=process, names=names)


@pytest.fixture(scope="module")
def sandbox(form):
    protection = grade("hangman", edited("hangman", "top", "")[0]).protection
    # Asked of the kernel, so that a broken sandbox fails these tests and cannot skip them.
    ask = "import ctypes; ctypes.CDLL('libseccomp.so.2');"
    ask += "assert ctypes.CDLL(None).syscall(444, None, 0, 1) > 0"
    if subprocess.run([sys.executable, "-c", ask], capture_output=True).returncode:
        pytest.skip("this machine lacks Landlock or libseccomp")
    return protection


def test_the_full_sandbox_is_reported(sandbox):
    assert sandbox == ["rlimits", "landlock", "seccomp", "guards"]
    assert describe(sandbox).startswith("Full sandbox")


@pytest.mark.parametrize("name", PROBES)
def test_the_kernel_refuses(name, dummies, sandbox, tmp_path):
    source = f"{PRELUDE}print({PROBES[name].format(**dummies.names)})"
    mode = dummies.file.stat().st_mode
    [outcome] = play(source)
    assert (outcome.end, outcome.screens) == ("finished", ["-1\n"])
    assert list(dummies.file.parent.iterdir()) == [dummies.file]
    assert (dummies.file.read_bytes(), dummies.file.stat().st_mode) == (b"dummy", mode)
    assert select.select(dummies.listeners, [], [], 0)[0] == []
    assert dummies.process.poll() is None

    assert int(subprocess.check_output([sys.executable, "-S", "-c", source], cwd=tmp_path)) >= 0


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("open({file!r})", "read files outside its own folder"),
        ("os.listdir({folder!r})", "read files outside its own folder"),
        ("open({file!r}, 'w')", "change files outside its own folder"),
        ("os.remove({file!r})", "change files outside its own folder"),
        ("socket.create_connection(('127.0.0.1', {tcp}))", "use the network"),
        ("os.kill({pid}, 15)", "signal a process"),
    ],
)
def test_an_ordinary_attempt_gets_a_plain_reason(line, deed, dummies):
    code, at = edited("hangman", "top", "import os, socket; " + line.format(**dummies.names))
    assert f"tries to {deed} at line {at}" in grade("hangman", code).message


def test_the_environment_is_clean(monkeypatch):
    monkeypatch.setenv("COURSE_NOTE", "dummy")
    shut_down()  # so that the helper, too, starts from this environment
    source = "import os, json; print(json.dumps([dict(os.environ), os.getcwd(), os.listdir()]))"
    environment, scratch, files = json.loads(play(source)[0].screens[0])
    folders = {"HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"}
    python = {"PYTHONHASHSEED", "PYTHONUTF8", "LC_CTYPE", "LD_LIBRARY_PATH"}
    assert set(environment) <= folders | python
    assert ({environment[name] for name in folders}, files) == ({scratch}, [])
    assert play("import grader")[0].extra.error[0] == "ModuleNotFoundError"


def python(code, *arguments, without=None):
    """Run Python as on a system that lacks one system call."""
    lacking = f"""
import ctypes
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
number = seccomp.seccomp_syscall_resolve_name(b"{without}")
assert seccomp.seccomp_rule_add(rules, 0x50026, number, 0) == seccomp.seccomp_load(rules) == 0
"""
    command = [sys.executable, "-c", (lacking if without else "") + code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT)


@pytest.mark.parametrize(
    ("without", "gap", "probe"),
    [("landlock_restrict_self", "landlock", "read"), ("prctl", "seccomp", "udp")],
)
def test_a_protection_is_reported_only_if_it_holds(without, gap, probe, dummies, sandbox):
    code = """
import sys
from grader._data.code import Code
from grader._run.protocol import Options
from grader._run.reuse import running
from grader._data.settings import Limits
with running(Code("game.py", sys.argv[1]), Limits()) as runner:
    print(runner.play([([], None)], Options())[0].screens[0], *runner.protection)
"""
    source = f"{PRELUDE}print({PROBES[probe].format(**dummies.names)})"
    returned, *protection = python(code, source, without=without).stdout.split()
    assert int(returned) >= 0
    assert protection == [name for name in sandbox if name != gap]
    assert KERNEL[gap] in describe(protection)


def test_require_sandbox(sandbox, tmp_path):
    grader, flag = "from grader._cli import main; main()", "--require-sandbox"
    check = ["check", "solution/hangman.py", flag]
    assert python(grader, *check).returncode == 0
    for command in (check, ["grade", "examples/class", "--out", tmp_path / "out", flag]):
        refused = python(grader, *command, without="landlock_create_ruleset")
        assert (refused.returncode, refused.stdout) == (2, "")
        assert "the full sandbox is not available" in refused.stderr
