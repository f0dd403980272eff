import shutil

import pytest

from builder import pins, tools

pytestmark = pytest.mark.native


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "CACHE", tmp_path / "cache")
    path = tmp_path / "input.txt"
    path.write_text("first")
    return path


def test_a_cached_folder_is_filled_once_for_each_state_of_its_input(source):
    filled = []
    first = tools.cached("thing", [source], filled.append)
    assert tools.cached("thing", [source], filled.append) == first
    source.write_text("second")
    assert tools.cached("thing", [source], filled.append) != first
    assert len(filled) == 2


def test_a_failed_fill_leaves_nothing(source):
    with pytest.raises(ZeroDivisionError):
        tools.cached("thing", [source], lambda folder: 1 / 0)
    assert list(tools.CACHE.iterdir()) == []


def test_the_slower_of_two_builds_takes_the_other_ones_folder(source):
    def slowly(folder):
        tools.cached("thing", [source], lambda other: (other / "quick").touch())
        (folder / "slow").touch()

    assert list(tools.files_in(tools.cached("thing", [source], slowly))) == ["quick"]


def test_a_changed_wheel_is_refused(source):
    source.write_text(f"thing==1 --hash=sha256:{'0' * 64}")
    tools.cached("wheels", [source], lambda folder: (folder / "thing-1-py3-none-any.whl").touch())
    with pytest.raises(SystemExit, match="does not match its pinned hash"):
        pins.wheels(source)


def test_a_changed_pyodide_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pins, "PYODIDE", shutil.copytree(pins.PYODIDE, tmp_path / "pyodide"))
    pins.check_pyodide()
    (pins.PYODIDE / "python_stdlib.zip").write_bytes(b"other")
    with pytest.raises(SystemExit, match=r"python_stdlib\.zip does not match"):
        pins.check_pyodide()
