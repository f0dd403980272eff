from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.language.catalog import KNOWN
from gistmark.language.detection import detect
from gistmark.language.sentences import split
from gistmark.model import PROSE, finish
from gistmark.readers.text import read_text

PARTS = [
    *(
        "The",
        "pump",
        "Dr",
        "U.S",
        "etc",
        "A",
        "3",
        "1931",
        "well-",
        "References",
        "Figure 1",
        "今天",
        "आज",
        "🚀",
        "\ud800",
    ),
    *(".", ". ", ". ", "?", "!", "…", "。", ":", ",", '"', "“", "”", "«", "»", "(", ")", "[1]", "「", "」", ".--", "_"),
    *(" ", " ", " ", "\n", "\n", "\n\n", "\r\n", "\r", "\t", "    ", "\u00a0", "\u00ad", "\ufeff", "\x00", "\f"),
    *("- ", "1. ", "(a) ", "# ", "== ", "---", "```", "|", "so we go on and on " * 8),
]
texts = st.lists(st.sampled_from(PARTS), max_size=40).map("".join) | st.text(max_size=60)
languages = st.sampled_from(["en", "de", "el", "zh", "th"]).map(KNOWN.get)
quick = settings(derandomize=True, deadline=None, max_examples=300, database=None)


def letters(text):
    return "".join(filter(str.isalnum, text))


@quick
@given(texts)
def test_blocks_are_in_order_and_leave_out_only_markers(text):
    document = finish(read_text(text))
    assert document.source == text
    assert all(0 <= block.start < block.end <= len(text) for block in document.blocks)
    assert all(first.end <= second.start for first, second in pairwise(document.blocks))
    assert letters("".join(block.marker + text[block.start : block.end] for block in document.blocks)) == letters(text)


@quick
@given(texts, languages)
def test_sentences_never_overlap_and_drop_no_prose(text, language):
    document = finish(read_text(text))
    found = finish(split(document, language))
    assert all(end <= start for end, start in zip(found.ends, found.starts[1:], strict=False))
    for start, end, block, line, words in zip(
        found.starts, found.ends, found.blocks, found.lines, found.words, strict=True
    ):
        assert document.blocks[block].start <= start < end <= document.blocks[block].end
        assert text[start:end] == text[start:end].strip()
        assert letters(line) == letters(text[start:end]) != ""
        assert line == " ".join(line.split())
        assert words == len(line.split()) or not line.isascii()
    prose = "".join(text[block.start : block.end] for block in document.blocks if block.kind in PROSE)
    assert letters("".join(found.lines)) == letters(prose)
    assert bool(found.lines) == bool(letters(text))


@quick
@given(texts, st.sampled_from([None, "", "en", "ja", "cy", "x-none"]))
def test_any_text_has_a_language(text, declared):
    assert detect(text, declared) in KNOWN.values()
