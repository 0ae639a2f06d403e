import sys
import tempfile

import pytest

from grader._run.reuse import shut_down
from tests.runner.edits import is_clean, wait_until


@pytest.fixture(scope="module", params=["fork", "spawn"])
def form(request, tmp_path_factory):
    """Runs a module in each form of the runner, which must then have left nothing behind."""
    if request.param == "fork" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    folder = tmp_path_factory.mktemp("temp").resolve()
    shut_down()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUESSLAB_RUNNER", request.param)
        patch.setattr(tempfile, "tempdir", str(folder))
        yield folder
        shut_down()
    wait_until(lambda: is_clean(folder))  # the helper of a killed process needs a moment
