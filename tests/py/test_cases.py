"""Small model-written inputs of the kinds that break summarizers, from cases.jsonl."""

import json
import math
from pathlib import Path

import pytest

from gistmark import GistmarkError, summarize

ROWS = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, ROWS)}


def run(name, **options):
    case = CASES[name]
    return summarize(case["input"], **{"format": case["format"], "language": case["lang"]} | options)


def texts(summary):
    return [sentence.text for sentence in summary.sentences]


def chosen(summary):
    return [sentence.text for sentence in summary.sentences if sentence.selected]


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "expect_sentences" in case])
def test_sentences(name, is_named):
    summary = run(name) if is_named else run(name, language=None)
    assert texts(summary) == CASES[name]["expect_sentences"]
    assert texts(summary) == [summary.source[each.start : each.end] for each in summary.sentences]


def test_html_list_glue():
    summary = run("html-list-glue")
    assert texts(summary) == ["Warm socks", "Dry matches"]
    assert "socksDry" not in summary.source


def test_html_first_para():
    assert chosen(run("html-first-para", ratio=1)) == ["This page explains backups.", "Pick a disk."]


def test_text_heading():
    assert texts(run("text-heading")) == ["Cover the roots with straw.", "Remove it in March."]


def test_text_bullets():
    assert texts(run("text-bullets")) == ["Bring these:", "a torch", "two blankets", "a map", "The hut has no power."]


def test_long_quote():
    summary = run("long-quote", sentences=1)
    assert len(summary.sentences) == 5
    assert 3 <= len(summary.text.split()) <= 5


def test_missing_space():
    assert texts(run("missing-space")) == ["The dam was finished in May.", "Engineers tested it in June."]
    assert texts(summarize("Import System.Text first.")) == ["Import System.Text first."]


def test_pdf_hyphen():
    summary = run("pdf-hyphen")
    assert texts(summary) == ["The new irri-\ngation channel feeds six farms.", "Irrigation starts in May."]
    unbroken = summarize(CASES["pdf-hyphen"]["input"].replace("-\n", ""))
    assert [(each.line, each.score) for each in summary.sentences] == [
        (each.line, each.score) for each in unbroken.sentences
    ]


def test_thai():
    summary = run("thai")
    assert summary.text
    assert " ".join(texts(summary)) == CASES["thai"]["input"]
    assert any("Thai" in notice for notice in summary.notices)


def test_short_ratio():
    assert len(chosen(run("short-ratio", ratio=0.2))) == 1


def test_exact_count():
    assert [len(chosen(run("exact-count", sentences=count))) for count in range(1, 6)] == [1, 2, 3, 4, 5]
    assert run("exact-count", sentences=9).text == run("exact-count", ratio=1).text
    assert run("exact-count", ratio=1).text.split() == CASES["exact-count"]["input"].split()


def test_word_budget():
    summary = run("word-budget", words=10)
    assert 0 < len(summary.text.split()) <= 10
    assert summary.text.split() == " ".join(chosen(summary)).split()


def test_focus():
    assert run("focus", focus="flood", sentences=1).text == "A flood closed the bridge."


def test_duplicates():
    assert len(set(chosen(run("duplicates", sentences=2)))) == 2


def test_all_stopwords():
    summary = run("all-stopwords", sentences=1)
    assert len(chosen(summary)) == 1
    assert all(math.isfinite(sentence.score) for sentence in summary.sentences)
    assert summary == run("all-stopwords", sentences=1)


def test_no_overlap():
    summary = run("no-overlap", sentences=2)
    assert len(chosen(summary)) == 2
    assert summary.text.split() == " ".join(chosen(summary)).split()
    assert all(math.isfinite(sentence.score) for sentence in summary.sentences)


def test_no_punctuation():
    summary = run("no-punctuation")
    assert summary.text
    assert any("No sentence ends" in notice for notice in summary.notices)


@pytest.mark.parametrize("name", ["empty", "only-marks"])
def test_nothing_to_summarize(name):
    summary = run(name)
    assert (summary.text, summary.sentences, len(summary.notices)) == ("", [], 1)


def test_number_run():
    assert " ".join(texts(run("number-run"))) == CASES["number-run"]["input"]


def test_lang_name():
    assert {run("lang-name", language=name).language for name in ("fr", "fr-CA", "French", "french")} == {"fr"}
    with pytest.raises(GistmarkError, match="French"):
        run("lang-name", language="Frankish")
