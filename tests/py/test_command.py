"""The `gistmark` command, run as users run it."""

import json
import subprocess
import sys

import pytest
from articles import RESERVOIR

from gistmark import summarize

pytestmark = pytest.mark.native


def gistmark(*arguments, given=b""):
    done = subprocess.run([sys.executable, "-m", "gistmark", *map(str, arguments)], input=given, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_standard_input_gives_the_librarys_extract():
    expected = summarize(RESERVOIR, words=40, focus="wells").text
    assert gistmark("--words", 40, "--focus", "wells", given=RESERVOIR.encode("utf-16")) == (0, expected + "\n", "")


def test_the_format_comes_from_the_name_unless_it_is_given(tmp_path):
    (file := tmp_path / "notes.md").write_text("Bees need **water**.")
    assert gistmark(file)[1] == "Bees need water.\n"
    assert gistmark(file, "--format", "text")[1] == "Bees need **water**.\n"


def test_json_has_every_field():
    _, printed, _ = gistmark("--json", "--pin", 12, given=RESERVOIR.encode())
    assert json.loads(printed) == summarize(RESERVOIR, pin=[12]).to_dict()


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ([], 1, "nothing to summarize"),
        (["missing.txt"], 2, "missing.txt: No such file"),
        (["."], 2, "directory"),
        (["--ratio", 7], 2, "ratio must be"),
        (["--language", "Elvish"], 2, "Elvish"),
    ],
)
def test_failures_are_plain_messages(arguments, code, cause):
    returned, printed, message = gistmark(*arguments)
    assert (returned, printed) == (code, "")
    assert cause in message
    assert "Traceback" not in message


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_text_cannot_drive_the_terminal(flags):
    text = "The bell \x1b]0;title\x07 rang \x9b2J at noon in the old school yard."
    code, printed, _ = gistmark(*flags, given=text.encode("utf-8-sig"))
    assert code == 0
    assert "old school yard" in printed
    assert not set(printed) & set("\x1b\x07\x9b")
