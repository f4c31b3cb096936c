import pytest

from wordsieve.errors import BadOption
from wordsieve.files import check_writable, write_atomically


@pytest.mark.parametrize("name", ["x" * 300, "gone/tree.json", "."], ids=["long", "lost", "folder"])
def test_what_cannot_be_written_is_known_beforehand(tmp_path, name):
    with pytest.raises(BadOption, match="cannot write"):
        check_writable(tmp_path / name)
    with pytest.raises(BadOption, match="cannot write"):
        write_atomically(tmp_path / name, "text")


def test_checking_changes_nothing(tmp_path):
    (old := tmp_path / "old").write_text("kept")
    check_writable(old)
    check_writable(tmp_path / "new")
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "kept")
