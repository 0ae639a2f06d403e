import pytest


@pytest.fixture(scope="session", autouse=True)
def own_jupyter_folders(tmp_path_factory):
    """Keep the user's Jupyter settings, kernels and list of trusted notebooks out of it."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
            patch.setenv(name, str(tmp_path_factory.mktemp("jupyter")))
        yield
