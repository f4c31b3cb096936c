import pytest
from trees.samples import greedy, small_game


@pytest.fixture
def game():
    return small_game()


@pytest.fixture
def tree(game):
    return greedy(game.start())


@pytest.fixture
def file_of(tmp_path):
    """Writes bytes or text to a file whose name says nothing of its format."""

    def write(content):
        path = tmp_path / "file"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
