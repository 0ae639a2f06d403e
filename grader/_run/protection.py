"""Which confinement is really active, in words."""

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Limits
from grader._run.protocol import Options
from grader._run.reuse import running

KERNEL = {
    "landlock": "read and change your files",
    "seccomp": "use the network and start or signal processes",
}


def describe(protection: list[str]) -> str:
    if not protection:
        return "No student code was run."
    active = ", ".join(protection)
    gaps = [what for name, what in KERNEL.items() if name not in protection]
    if not gaps:
        return f"Full sandbox ({active})."
    return (
        f"Partial protection ({active}): accidents are stopped, but a determined program could"
        f" {', or '.join(gaps)}."
    )


def require_sandbox() -> None:
    with running(Code("empty.py", ""), Limits()) as runner:
        runner.play([([], None)], Options())
    if not all(name in runner.protection for name in KERNEL):
        raise UserError(
            "--require-sandbox: the full sandbox is not available here."
            f" {describe(runner.protection)}"
            " It needs Linux 5.13 or later with Landlock switched on, and libseccomp."
        )
