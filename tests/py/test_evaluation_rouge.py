import os
import re
import shutil
import subprocess
from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.evaluation import rouge
from gistmark.language.catalog import ENGLISH, resolve
from gistmark.language.scripts import count_words

pytestmark = pytest.mark.native

RELEASE = files("rouge_metric") / "RELEASE-1.5.5"
SENTENCES = [
    "The children went to the flooded harbour, where geese were feeding.",
    "A child goes to the harbour to feed a goose.",
    "Engineers said that the well-known barrier's gates cost $4.5 million in 1998.",
    "The engineer says the gates of the barrier are costing millions.",
    "Floods closed the café on the U.S. side -- twice -- and it hasn't reopened.",
    "The cafe was closing as flooding reached the other side.",
    "Pumps, pumps and more PUMPS kept the lower town dry.",
    "Keeping the town dry took better pumping and stronger walls.",
]


def original_recall(folder, cases, *flags):
    """ROUGE-1.5.5's recall for each (summary, references)."""
    # The release lacks the database of irregular forms, and its script builds one from the current folder.
    lists = sorted((RELEASE / "data" / "WordNet-2.0-Exceptions").glob("*.exc"))
    (folder / "all.exc").write_bytes(b"".join(path.read_bytes() for path in lists))
    shutil.copy(RELEASE / "data" / "smart_common_words.txt", folder)
    perl(folder, lists[0].with_name("buildExeptionDB.pl"), ".", "exc", "WordNet-2.0.exc.db")
    rows = []
    for number, (summary, references) in enumerate(cases):
        names = [f"{number}-{place}.txt" for place in range(len(references) + 1)]
        for name, text in zip(names, [summary, *references], strict=True):
            (folder / name).write_text(text, "utf-8")
        rows.append(" ".join(names) + "\n")
    (folder / "list").write_text("".join(rows))
    metrics = ["-n", "2", "-2", "4", "-u", "-x", "-m", "-f", "A", "-r", "10"]
    output = perl(folder, RELEASE / "ROUGE-1.5.5.pl", "-e", ".", *metrics, *flags, "-d", "-z", "SPL", "list")
    found = re.findall(r"(ROUGE-\w+) Eval (\d+)\.\w+ R:([\d.]+)", output)
    recalls = {(metric.lower(), int(number) - 1): float(value) for metric, number, value in found}
    return np.array([[recalls[metric, number] for metric in rouge.METRICS] for number in range(len(cases))])


def perl(folder, *arguments):
    return subprocess.run(["perl", *arguments], cwd=folder, capture_output=True, text=True, check=True).stdout


def recall(summary, references, language=ENGLISH):
    return rouge.recall(rouge.tokens(summary, language), [rouge.tokens(each, language) for each in references])


@pytest.mark.parametrize("words", [None, 25])
def test_recall_is_that_of_the_original(tmp_path, words):
    has_perl = shutil.which("perl") and not subprocess.run(["perl", "-MXML::Parser", "-MDB_File", "-e1"]).returncode
    if not has_perl and not os.environ.get("CI"):
        pytest.skip("ROUGE-1.5.5 needs Perl with XML::Parser and DB_File (Debian: libxml-parser-perl)")
    rng = np.random.default_rng(0)
    texts = ["\n".join(rng.choice(SENTENCES, rng.integers(1, 5))) for _ in range(120)]
    cases = [(texts[4 * number], texts[4 * number + 1 :][: 1 + number % 3]) for number in range(30)]

    expected = original_recall(tmp_path, cases, *(["-l", str(words)] if words else []))

    def cut(text):
        return rouge.first_words(text, words) if words else text

    found = [recall(cut(summary), map(cut, references)) for summary, references in cases]
    assert expected.std(axis=0).min() > 0.1
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_matches_are_pooled_over_references_and_clipped():
    one, two, _ = recall("cat cat cat sat", ["cat sat", "the cat saw a cat run"])
    assert (one, two) == (4 / 8, 1 / 6)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Geese went RUNNING; it's well-known", ["goose", "go", "run", "it", "s", "well", "know"]),
        ("de", "Die Häuser, des Hauses", ["die", "haus", "des", "haus"]),
        ("de", "Ha\u0308user\nFlu\xadss", ["haus", "fluss"]),
        ("fr", "L’eau d'été", ["l", "eau", "d", "été"]),
        ("ru", "Книги и книгами", ["книг", "и", "книг"]),
        ("bn", "বাংলা ভাষা।", ["বাংলা", "ভাষা"]),
        ("zh", "北京有2个GPU。", ["北", "京", "有", "2", "个", "gpu"]),
        ("ko", "서울은 크다", ["서울", "울은", "크다"]),
        ("de", "…", []),
    ],
)
def test_tokens(language, text, expected):
    assert rouge.tokens(text, resolve(language)) == expected


def test_text_without_spaces_is_cut_too():
    assert rouge.first_words("北京" * 100, 10) == "北京" * 8


@settings(derandomize=True)
@given(st.text("ab .\n北の", max_size=60), st.integers(1, 20))
def test_a_cut_is_a_start_that_fills_the_budget(text, count):
    start = rouge.first_words(text, count)
    assert text.startswith(start)
    assert count_words(start) <= count
    if text.isascii():
        assert start.split() == text.split()[:count]
