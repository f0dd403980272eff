from contextlib import suppress
from itertools import pairwise
from textwrap import fill, wrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import document, docx, lines, paragraph, pdf, prose

from gistmark.model import GistmarkError
from gistmark.readers import assembly, read

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
words = st.sampled_from(["river", "mill", "rose", "café", "slowly", "under", "the", "bridge", "isn’t", "and"])
sentences = st.lists(words, min_size=4, max_size=14).map(lambda chosen: " ".join(chosen).capitalize() + ".")
texts = st.lists(st.lists(sentences, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=5)
MARKUP = [
    *("<p>", "</p>", "<div>", "</div>", "<li>", "<table>", "<td>", "<tr>", "</table>", "<a href=#>", "<sup>", "<br>"),
    *("<h1>", "<pre>", "<main>", "<title>t</title>", "<nav>", "<!--", "-->", "<![", "<", "&#", "&#xd800;", "<math>"),
    *("\n", "\n\n", "    ", "- ", "1. ", "> ", "# ", "```", "|", "---", "!!! a", ":::", "<Tabs>", "[^1]", ": ", "$$"),
    *("*", "[", "](", ")", "\0", "\ud800", "\x1b[1m", "😀", "References", "A word.", "1"),
]


def saved(paragraphs, format, width=60, newline="\n", gap=2):
    if format == "docx":
        return docx(*map(paragraph, paragraphs))
    if format == "pdf":
        return pdf(*(lines(wrap(text, width), y=700 - at % 9 * 20) for at, text in enumerate(paragraphs)))
    start = "<p>" if format == "html" else ""
    return ("\n" * gap).join(start + fill(text, width) for text in paragraphs).replace("\n", newline)


def assert_well_formed(found):
    assert all(0 <= block.start < block.end <= len(found.source) for block in found.blocks)
    assert all(first.end < second.start for first, second in pairwise(found.blocks))
    assert "\n\n".join(found.source[block.start : block.end] for block in found.blocks) == found.source


@pytest.mark.parametrize("format", ["markdown", "html", "docx"])
@seeded
@given(texts, st.integers(20, 200), st.sampled_from(["\n", "\r\n", "\r"]), st.integers(2, 5))
def test_all_prose_is_kept_however_it_was_saved(format, paragraphs, width, newline, gap):
    assert prose(saved(paragraphs, format, width, newline, gap), format) == paragraphs


@seeded
@given(texts, st.integers(40, 90))
def test_all_prose_in_a_pdf_is_kept(paragraphs, width):
    assert " ".join(prose(saved(paragraphs, "pdf", width), "pdf")) == " ".join(paragraphs)


@pytest.mark.parametrize("format", ["markdown", "html"])
@settings(seeded, max_examples=200)
@given(st.lists(st.sampled_from(MARKUP), max_size=30).map("".join))
def test_any_markup_gives_ordered_blocks(format, markup):
    assert_well_formed(document(markup, format))


@pytest.mark.parametrize("format", ["pdf", "docx"])
@seeded
@given(texts, st.floats(0, 1), st.integers(0, 400), st.binary(max_size=4))
def test_a_corrupted_file_is_read_or_refused(format, paragraphs, place, length, filling):
    file = saved(paragraphs, format)
    start = int(place * len(file))
    with suppress(GistmarkError):
        assert_well_formed(document(file[:start] + filling + file[start + length :], format))


@pytest.mark.parametrize("format", ["markdown", "html", "pdf", "docx"])
def test_a_long_file_reports_progress_and_stops_at_the_limit(format, monkeypatch):
    file = saved(["The river rose under the bridge. " * 60] * 100, format)
    fractions = [progress.fraction for progress in read(file, format)]
    assert len(fractions) > 3
    assert fractions == sorted(fractions)
    assert fractions[-1] <= 1
    monkeypatch.setattr(assembly, "MAX_WORDS", 1_000)
    with pytest.raises(GistmarkError, match="limit"):
        document(file, format)
