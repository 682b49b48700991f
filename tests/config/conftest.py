import pytest

from firmware.config import load


@pytest.fixture
def config_file(tmp_path):
    def write(content):
        path = tmp_path / "speedbox.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(config_file):
    return lambda content: load(config_file(content))
