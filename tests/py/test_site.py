import json
import os
from pathlib import Path

import pytest

from gistmark import summarize
from gistmark.cli import main
from gistmark.site import assets, results

pytestmark = pytest.mark.native

PROSE = (
    "<h1>Tides</h1><p>The moon pulls the sea towards it. Spring tides come twice a month. "
    "Neap tides are much weaker than spring tides. Harbours publish tables of the tides.</p>"
)


def page(body=f"<main>{PROSE}</main>", head=""):
    return f'<!doctype html><html lang="en"><head>{head}</head><body>{body}</body></html>'


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def snapshot(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def stored(site, name):
    return json.loads((site / "gistmark/pages" / f"{name}.json").read_bytes())["results"]


def lines(result):
    return [point["line"] for point in result["points"]]


@pytest.fixture
def built(tmp_path, monkeypatch):
    folder = tmp_path / "built"
    fill(
        folder,
        {"widget.js": "widget", "runtime/a.bin": "a", "chunks/c.js": "c", "index.html": "", "runtime/shell-1": ""},
    )
    monkeypatch.setattr(assets, "PLACES", [folder])
    return folder


@pytest.fixture
def site(tmp_path, built):
    fill(tmp_path / "site", {"index.html": page()})
    return tmp_path / "site"


def run(site, *options):
    return main(["site", str(site), *options])


def test_it_stores_the_ranking_and_copies_only_the_widget(site, capsys):
    assert run(site) == 0
    ranked = sorted(summarize(page(), format="html").sentences, key=lambda sentence: sentence.rank)
    assert lines(stored(site, "index")[0]) == [sentence.line for sentence in ranked]
    names = {path.relative_to(site / "gistmark").as_posix() for path in snapshot(site / "gistmark")}
    assert names == {"widget.js", "runtime/a.bin", "chunks/c.js", "pages/index.json", "gistmark-files.json"}
    assert (site / "index.html").read_text() == page()
    assert "--inject" in capsys.readouterr().out


def test_a_second_run_touches_nothing(site):
    (site / "index.html").chmod(0o640)
    run(site, "--inject")
    first = snapshot(site)
    run(site, "--inject")
    assert snapshot(site) == first
    assert (site / "index.html").read_text().count("widget.js") == 1
    assert (site / "index.html").stat().st_mode & 0o777 == 0o640


def test_only_its_own_stale_files_are_removed(site, built):
    fill(site, {"old/page.html": page(), "gistmark/index.html": page(), "gistmark/pages/mine.json": "{}"})
    run(site)
    (site / "old/page.html").unlink()
    (built / "runtime/a.bin").rename(built / "runtime/b.bin")
    record = json.loads((site / "gistmark/gistmark-files.json").read_bytes())
    fill(site, {"gistmark/gistmark-files.json": json.dumps({"files": [*record["files"], "../index.html"]})})
    run(site)
    assert {path.name for path in (site / "gistmark/pages").iterdir()} == {"index.json", "gistmark.json", "mine.json"}
    assert [path.name for path in (site / "gistmark/runtime").iterdir()] == ["b.bin"]
    assert (site / "index.html").exists()
    assert (site / "gistmark/index.html").read_text() == page()


def test_unreadable_pages_are_named_safely_and_left_alone(site, capsys):
    binary = b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4
    fill(site, {"\x1b[2Jimage.html": binary, "deep.html": page("<main>" + "<div>" * 900 + "Deep.")})
    (site / "gone.html").symlink_to("nowhere")
    os.mkfifo(site / "pipe.html")
    assert run(site, "--inject") == 0
    out, err = capsys.readouterr()
    assert [line.split(": ")[1] for line in err.splitlines()] == [
        "\ufffd[2Jimage.html",
        "deep.html",
        "gone.html",
        "pipe.html",
    ]
    assert "1 of 5 pages" in out
    assert (site / "\x1b[2Jimage.html").read_bytes() == binary


def test_a_link_to_a_page_elsewhere_is_not_written_through(site, tmp_path):
    fill(tmp_path, {"outside.html": page()})
    (site / "link.html").symlink_to(tmp_path / "outside.html")
    run(site, "--inject")
    assert (site / "link.html").is_symlink()
    assert (site / "link.html").read_text() == page()


def test_it_honours_the_attributes_that_the_widget_does(site):
    tag = '<script type="module" src="/gistmark/widget.js" data-content="#a" data-language="de"></script>'
    body = f'<main>{PROSE}</main><div id="a"><p>Der Mond zieht das Meer an.</p><p data-pagefind-ignore>Kauf das.</p>'
    pages = {
        "tag.html": page(body, tag),
        "own.html": page(f'<gistmark-summary></gistmark-summary><gistmark-summary content="main">{body}', tag),
        "ignored.html": page(f"<div data-gistmark-ignore><main>{PROSE}</main></div>"),
        "twin.html": page(),
        "twin/index.html": page("<article><p>This page has the same address.</p></article>"),
        "legacy.html": page("<main><p>Le café est déjà prêt.</p></main>", "<meta charset=latin1>").encode("latin1"),
    }
    fill(site, pages)
    run(site, "--inject")
    [result] = stored(site, "tag")
    assert (result["content"], result["language"], lines(result)) == ("#a", "de", ["Der Mond zieht das Meer an."])
    assert (site / "tag.html").read_text() == pages["tag.html"]
    assert [(each["content"], len(each["points"])) for each in stored(site, "own")] == [("#a", 1), ("main", 4)]
    assert not (site / "gistmark/pages/ignored.json").exists()
    assert [len(each["points"]) for each in stored(site, "twin")] == [4, 1]
    assert lines(stored(site, "legacy")[0]) == ["Le café est déjà prêt."]


def test_new_flags_replace_the_injected_tag(site):
    run(site, "--inject")
    run(site, "--inject", "--content", 'main > p:not([title="é"])')
    assert (site / "index.html").read_text().count("<script") == 1
    assert stored(site, "index")[0]["content"] == 'main > p:not([title="é"])'


def test_long_sentences_do_not_break_the_size_limit(site):
    sentences = (" ".join(f"Слово{row}х{column}" for column in range(40)) + "." for row in range(100))
    fill(site, {"index.html": page(f"<main><p>{'</p><p>'.join(sentences)}</p></main>")})
    run(site)
    assert results.MOST_BYTES / 2 < (site / "gistmark/pages/index.json").stat().st_size <= results.MOST_BYTES


@pytest.mark.parametrize("case", json.loads((Path(__file__).parents[1] / "sites/routes.json").read_bytes()))
def test_results_go_where_the_widget_looks(case):
    assert results.file_name(case["page"]) == case["file"]


@pytest.mark.parametrize(
    ("folder", "options", "message"),
    [
        ("missing", [], "is not a folder"),
        ("empty", [], "no HTML pages"),
        (".", ["--content", "main"], "go with --inject"),
        (".", ["--inject", "--content", "main >"], "not valid CSS"),
        (".", ["--inject", "--language", "no such tongue"], "language"),
    ],
)
def test_a_bad_argument_changes_nothing(site, capsys, folder, options, message):
    (site / "empty").mkdir()
    before = snapshot(site)
    assert run(site / folder, *options) == 2
    assert message in capsys.readouterr().err
    assert snapshot(site) == before


def test_without_built_files_both_commands_say_what_they_need(site, built, capsys):
    (built / "widget.js").unlink()
    assert (run(site), main(["serve"])) == (2, 2)
    assert capsys.readouterr().err.count("Node.js") == 2
