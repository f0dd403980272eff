import gzip
import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from gistmark.cli import main
from gistmark.evaluation import experiment, tables
from gistmark.evaluation.corpus import Record, load
from gistmark.evaluation.plan import Plan
from gistmark.evaluation.settings import SYSTEMS, TRAINED, Settings
from gistmark.limits import MAX_PAPER_SENTENCES

pytestmark = pytest.mark.native

QUICK = ["--jobs", "1", "--population", "6", "--generations", "3", "--words", "12"]
GOOD = '{"text": "The pump broke.", "references": ["A pump broke."]}\n'


def document(seed, size=14, **fields):
    """Random sentences, of which the last is the reference."""
    rng = np.random.default_rng(seed)
    sentences = [f"The {' '.join(f'part{n}' for n in rng.integers(60, size=rng.integers(4, 9)))}." for _ in range(size)]
    return {"text": " ".join(sentences), "references": sentences[-1:], "lang": "en", **fields}


@pytest.fixture
def corpus(tmp_path):
    def write(documents):
        path = tmp_path / "sample.jsonl"
        path.write_text("".join(json.dumps(each) + "\n" for each in documents))
        return str(path)

    return write


@pytest.fixture
def evaluate(corpus, capsys):
    def run(documents, *flags):
        assert main(["evaluate", corpus(documents), "--json", *QUICK, *flags]) == 0
        return json.loads(capsys.readouterr().out)["tables"]

    return run


def means(table, metric="rouge-2"):
    return {system: row[metric]["mean"] for system, row in table["systems"].items()}


def test_every_system_gets_a_row_whatever_the_number_of_cores(evaluate):
    documents = [document(seed) for seed in range(10)]
    (table,) = evaluate(documents)
    assert tuple(table["systems"]) == SYSTEMS
    assert means(table)["oracle"] == 1
    assert min(means(table)["CRF"], means(table)["SVM"]) > 0.8 > 0.2 > means(table)["lead"]
    assert evaluate(documents, "--jobs", "2") == [table]


def test_the_printed_table(corpus, capsys):
    documents = [{"text": "The pump broke. Rain fell.", "references": [each]} for each in ("The pump broke.", "Snow.")]
    assert main(["evaluate", corpus(documents), "--systems", "LEAD", "--jobs", "1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "sample, 2 documents: recall at 100 words [95% interval]",
        "",
        "| System | ROUGE-1                 | ROUGE-2                 | ROUGE-SU4               |",
        "| ------ | ----------------------- | ----------------------- | ----------------------- |",
        "| lead   | 0.5000 [0.0000, 1.0000] | 0.5000 [0.0000, 1.0000] | 0.5000 [0.0000, 1.0000] |",
    ]


def test_an_interval_is_about_two_standard_errors_each_way():
    values = np.random.default_rng(0).uniform(size=(400, 3))
    for column, estimate in zip(values.T, tables.estimates(values.tolist()).values(), strict=True):
        error = 1.96 * column.std() / 20
        assert [estimate.low, estimate.high] == pytest.approx(column.mean() + np.array([-error, error]), abs=error / 8)


@pytest.mark.parametrize(
    ("flags", "split", "count"),
    [
        ([], "test", 2),
        (["--split", "train"], "train", 3),
        (["--split", "all"], "all", 5),
        (["--limit", "1"], "test", 1),
    ],
)
def test_the_choice_of_documents(evaluate, flags, split, count):
    documents = [document(seed, split="test" if seed % 2 else "train") for seed in range(5)]
    (table,) = evaluate(documents, "--systems", "lead,svm", *flags)
    assert (table["split"], table["documents"], list(table["systems"])) == (split, count, ["lead", "SVM"])


def test_no_system_learns_from_the_text_that_it_is_scored_on(monkeypatch):
    records = [Record("", each["text"], tuple(each["references"]), split="test") for each in map(document, range(7))]
    copies = [replace(records[0], text=records[0].text.replace(". ", ".\n")), replace(records[1], split="train")]
    other = replace(records[0], text=document(9)["text"], split="train")
    seen = []

    def spy(system, training, held_out):
        learnt = {tuple(each.example.sample.lines) for each in training}
        scored = {tuple(each.sample.lines) for each in held_out.values()}
        assert not learnt & scored
        assert len(learnt | scored) == 8
        seen.extend((system, index) for index in held_out)
        return {}

    monkeypatch.setattr(experiment, "_learn_and_score", spy)
    settings = Settings(systems=TRAINED, words=12)
    experiment.evaluate(Plan.of("sample", [*records, *copies, other], settings), settings, 1)
    assert sorted(seen) == [(system, index) for system in sorted(TRAINED) for index in range(8)]


def test_a_document_too_long_for_the_paper_gives_a_second_table(evaluate):
    documents = [document(0), document(1, MAX_PAPER_SENTENCES + 1), document(2)]
    whole, short = evaluate(documents, "--systems", "F1,lead")
    assert (whole["documents"], list(whole["systems"])) == (3, ["lead"])
    assert "1 of 3" in whole["notes"][0]
    assert (short["documents"], short["most_sentences"]) == (2, MAX_PAPER_SENTENCES)
    assert short["systems"] == evaluate(documents[::2], "--systems", "F1,lead")[0]["systems"]


def test_one_document_gives_no_interval_and_no_trained_row(evaluate):
    (table,) = evaluate([document(0), {"id": "blank", "text": " ", "references": ["Nothing."]}])
    assert set(SYSTEMS) - set(table["systems"]) == set(TRAINED)
    assert table["systems"]["gist"]["rouge-1"]["low"] is None
    assert "'blank'" in table["notes"][0]
    assert "QCS, CRF, SVM" in table["notes"][1]


@pytest.mark.filterwarnings("error")
def test_odd_documents_are_ranked_by_every_system(evaluate):
    texts = ["Pump", "It is. So it was. It is not.", "Pump. " * 30, "Cats purr. Dogs bark.", "今天下雨。河水上涨。"]
    odd = [{"text": text, "references": [text]} for text in texts]
    (table,) = evaluate([*odd, *map(document, range(5))])
    assert (table["documents"], tuple(table["systems"])) == (10, SYSTEMS)


def test_references_are_cut_on_request(evaluate):
    text = "One two three four. Five six seven eight."
    flags = [[{"text": text, "references": [text]}], "--systems", "lead", "--words", "4"]
    assert means(evaluate(*flags)[0], "rouge-1") == {"lead": 0.5}
    assert means(evaluate(*flags, "--cut-references")[0], "rouge-1") == {"lead": 1}


def test_markup_is_read_in_its_format(evaluate):
    markup = "```\nrain = 1\n```\n\nThe [pump](a.html) broke."
    documents = [{"text": "Rain fell.", "markup": markup, "format": "markdown", "references": ["The pump broke."]}]
    assert means(evaluate(documents, "--systems", "lead,gist", "--markup")[0]) == {"lead": 1, "gist": 1}


@pytest.mark.parametrize(
    ("name", "encoding"), [("a.jsonl", "utf-8-sig"), ("a.jsonl", "utf-16"), ("a.jsonl.gz", "utf-8")]
)
def test_a_corpus_loads_however_it_was_saved(tmp_path, name, encoding):
    data = '\r\n{"text": "É\u2028e", "references": ["b"], "lang": "French", "title": "", "x": 1}\r\n'.encode(encoding)
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    assert load(tmp_path / name) == [Record("line 2", "É\u2028e", ("b",), "fr")]


@pytest.mark.parametrize(
    ("name", "content", "flags", "message"),
    [
        ("a.jsonl", "", [], "holds no documents"),
        ("a.jsonl", GOOD + "{oops", [], "line 2: This is not JSON"),
        ("a.jsonl", GOOD + "\xff", [], "line 2: This is not UTF-8"),
        ("a.jsonl", "[1]", [], "line 1: Each line must be an object"),
        ("a.jsonl", '{"references": ["a"]}', [], 'line 1: "text" must'),
        ("a.jsonl", '{"text": "a", "references": "a"}', [], 'line 1: "references" must'),
        ("a.jsonl", '{"text": "a", "references": ["a", " "]}', [], 'line 1: "references" must'),
        ("a.jsonl", '{"text": "a", "references": ["a"], "split": 1}', [], 'line 1: "split" must'),
        ("a.jsonl", '{"text": "a", "references": ["a"], "lang": "xx"}', [], "line 1: There is no language 'xx'"),
        ("a.jsonl", '{"text": "", "references": ["a"]}', [], "has a sentence"),
        ("a.jsonl.gz", GOOD, [], "not a whole gzip file"),
        ("a.jsonl", GOOD, ["--split", "test"], "no split 'test'"),
        ("a.jsonl", GOOD, ["--words", "0"], "words must be"),
        ("a.jsonl", GOOD, ["--markup"], "a, document 'line 1': It has no \"markup\""),
    ],
)
def test_a_fault_is_named(tmp_path, capsys, name, content, flags, message):
    (tmp_path / name).write_bytes(content.encode("latin-1"))
    assert main(["evaluate", str(tmp_path / name), *QUICK, *flags]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("flags", [["--systems", "gist,luhn"], ["--limit", "0"], ["--jobs", "-1"]])
def test_a_bad_flag_is_named(capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        main(["evaluate", "a.jsonl", *flags])
    assert f"argument {flags[0]}" in capsys.readouterr().err


@pytest.mark.parametrize(("argument", "code", "said"), [("--help", 0, "--systems"), ("a", 2, 'install ".[evaluate]"')])
def test_without_the_extra(argument, code, said):
    hidden = ["hmmlearn", "joblib", "pycrfsuite", "rouge_metric", "scipy", "sklearn", "threadpoolctl"]
    script = f"import sys; sys.modules.update(dict.fromkeys({hidden})); from gistmark.cli import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", script, "evaluate", argument], capture_output=True, text=True)
    assert done.returncode == code
    assert said in done.stdout + done.stderr
