import textwrap

import pytest

from gistmark.language.catalog import ENGLISH
from gistmark.language.sentences import split
from gistmark.model import finish
from gistmark.readers.text import read_text

BODY = "The pump lifts water from the well. It runs all day."


def outline(text):
    """Each block as "kind: text", with BODY shortened to a dot."""
    blocks = finish(read_text(text)).blocks
    texts = [" ".join(text[block.start : block.end].split()) for block in blocks]
    return ["." if words == BODY else f"{block.kind}: {words}" for block, words in zip(blocks, texts, strict=True)]


def lines(text):
    return finish(split(finish(read_text(text)), ENGLISH)).lines


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "heading",
    ["Winter care", "WINTER CARE", "2.1 Winter care", "3. Winter Care", "IV", "Chapter 2: The Well", "冬季养护"],
)
def test_a_phrase_between_paragraphs_is_a_heading(heading, gap):
    assert outline(gap.join([BODY, heading, BODY])) == [".", f"heading: {heading}", "."]


@pytest.mark.parametrize(
    "line",
    [
        "The call then expands to",
        '"Wait for me—"',
        "Fred said, “You promised—”",
        "total = price * count",
        "The pump must never run dry",
        "Bring these:",
        "Why did it stop?",
        "Yes",
    ],
)
def test_other_short_lines_are_prose(line):
    assert outline(f"{BODY}\n\n{line}\n\n{BODY}") == [".", f"paragraph: {line}", "."]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_speakers_turn_is_a_paragraph(gap):
    turns = ["Ann: Shall we start?", "Dr Bo: Right", "Ann: The Budget", "Dr Bo: It is too small for the work we plan."]
    assert outline(gap.join(turns)) == [f"paragraph: {turn}" for turn in turns]


def test_levels_come_from_underlines_and_numbers():
    text = f"=====\nPumps\n=====\n\n{BODY}\n\nCare\n----\n{BODY}\n\n1.2 Seals\n\n{BODY}\n\n#### Oil\n{BODY}"
    document = finish(read_text(text))
    heads = [(text[start:end], level) for kind, start, end, level, _ in document.blocks if kind == "heading"]
    assert (document.title, heads) == ("Pumps", [("Care", 2), ("1.2 Seals", 3), ("Oil", 4)])


def test_a_first_section_is_not_the_title():
    assert finish(read_text(f"Introduction\n\n{BODY}")).title is None
    assert finish(read_text(f"Town pump is back at work\nBy Ann Lee\n\n{BODY}")).title == "Town pump is back at work"


def test_questions_head_their_answers_in_a_text_with_headings():
    text = f"\n\n{BODY}\n\n".join(["Pumps", "Seals", "Oil", "Can it run dry?", ""])
    assert "heading: Can it run dry?" in outline(text)


def test_items_keep_their_labels_and_depth():
    text = (
        "Do this:\n1. Drain the tank\n   through the tap.\n   - Keep the plug\n2) Rinse it.\n(a) Dry it.\n• Close it."
    )
    items = [(" ".join(text[start:end].split()), *rest) for _, start, end, *rest in finish(read_text(text)).blocks[1:]]
    assert items == [
        ("Drain the tank through the tap.", 1, "1."),
        ("Keep the plug", 2, ""),
        ("Rinse it.", 1, "2)"),
        ("Dry it.", 1, "(a)"),
        ("Close it.", 1, ""),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The count of the pumps in the town rose to\n42. Nobody knew why that was so, or who had\npaid for them.",
        "The atlas of the northern coast was drawn by\nA. Quill and sold well in all of the ports\nthat it showed.",
        "The old pump at the bottom of the long field\n- the one that Ann built - still works on\nmost days.",
        "The letter was sent to\nDr.\nVale on Monday, and he\nreplied.",
        "We met the director\nAnna Berg at the station on Monday morning.",
        "A. B. Quill drew the atlas.",
        "E. coli grows fast.",
        "Table 2 shows the flow.",
        "    The pump lifts water from the well, and\n    it runs all day.",
    ],
)
def test_what_only_looks_like_structure_is_a_paragraph(text):
    assert outline(f"{BODY}\n\n{text}") == [".", f"paragraph: {' '.join(text.split())}"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("code", "    pip install pump"),
        ("code", "    for pump in pumps:\n        pump.start()"),
        ("code", "```\nStart it.\n\nThen stop it.\n```"),
        ("code", ">>> pump.start()\nStarted."),
        ("code", "int main() {\n  run();\n}"),
        ("table", "Size\tPrice\nS\t1.50"),
        ("table", "Size     Price\nSmall    1.50\nLarge    2.50"),
        ("table", "| Size | Price |\n|---|---|\n| S | 1.50 |"),
        ("table", "Pumps .......... 3"),
        ("caption", "Figure 2. The pump from above."),
        ("aside", "* * *"),
        ("aside", "https://example.org/pump"),
        ("aside", "Page 3 of 9"),
    ],
)
def test_what_is_not_prose(kind, text):
    assert outline(f"{BODY}\n\n{text}\n\n{BODY}") == [".", f"{kind}: {' '.join(text.split())}", "."]


@pytest.mark.parametrize("after", ["The end is here.", "Nails cost more.", "the hut has no power."])
def test_prose_is_not_joined_to_the_last_item(after):
    assert lines(f"a) first thing\nb) second thing\n{after}") == ["first thing", "second thing", after]


def test_notes_and_references_are_not_candidates():
    text = "It works.[1]\n\n[1] On most days.\n\nReferences\n\nLee, A. (2001). Pumps.\n\nAppendix A\n\nIt is red."
    assert lines(text) == ["It works.[1]", "It is red."]


def test_a_judgments_numbered_paragraphs_are_prose():
    assert len(lines(f"The court sat.\n\n[1] {BODY}\n\n[2] {BODY}")) == 5


def test_a_laws_run_in_heading_is_set_apart():
    assert outline(f"SEC. 2. PUMPS.\n\n(a) In General.--{BODY}") == [
        "heading: SEC. 2. PUMPS.",
        "heading: (a) In General.",
        ".",
    ]


def test_an_email():
    text = "From: a@example.org\nSubject: The pump\n\n> Is the pump\n> mended? It\n> leaked.\nIt is mended now."
    assert (finish(read_text(text)).title, lines(text)) == (
        "The pump",
        ["Is the pump mended?", "It leaked.", "It is mended now."],
    )


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "1\n00:00:01,000 --> 00:00:02,000\nThe pump lifts\n\n2\n00:00:02,000 --> 00:00:04,000\nwater. It runs.\n",
        "WEBVTT\n\n00:01.000 --> 00:02.000\nThe pump lifts\n\n00:02.000 --> 00:04.000 line:0\nwater. It runs.\n",
        "0:01\nThe pump lifts\n0:02\nwater.\n0:04\nIt runs.",
    ],
)
def test_sentences_run_through_the_timings_of_subtitles(text, end):
    assert lines(text.replace("\n", end)) == ["The pump lifts water.", "It runs."]


@pytest.mark.parametrize(
    "text", ["Winter care", "THE PUMP IS DRY", "Buy milk\nCall Bo\nFix the door", "milk\neggs", "Roses\n\nTulips", "42"]
)
def test_bare_lines_are_candidates_when_there_is_nothing_else(text):
    assert lines(text) == [line for line in text.split("\n") if line]


def test_notes_without_stops_are_not_headings():
    notes = [
        "The meeting went well for everyone",
        "Customers like the faster search",
        "Tickets dropped by half",
        "Thanks.",
    ]
    assert lines("\n\n".join(notes)) == notes


def test_a_sentence_runs_over_the_end_of_a_copied_page():
    text = "The pump lifts water from the well and\nsends it along the pipe to the farms of\n\n\fthe valley. It runs."
    assert lines(text) == [
        "The pump lifts water from the well and sends it along the pipe to the farms of the valley.",
        "It runs.",
    ]


def test_wrapped_chinese_is_joined_without_spaces():
    text = (
        "北京简介\n北京是中国的首都，也是全国的文化中心，历史\n悠久。每年都有大量游客前来参观，其中的故宫\n最受欢迎。"
    )
    assert lines(text) == [
        "北京是中国的首都，也是全国的文化中心，历史悠久。",
        "每年都有大量游客前来参观，其中的故宫最受欢迎。",
    ]


PARAGRAPHS = [
    "Pumps of the northern valley",
    "The first pump in the valley was built by Dr. Ann Lee of Northfield Farm in 1931. It lifted water from a well "
    "that lay forty feet below the yard. Nobody had thought that it could be done.",
    "Later work",
    "A second pump followed in the spring, and the Northfield Water Company was formed to run both of them. The "
    "company still exists, though it now sells only cheese.",
    "Visitors may see both pumps on Sundays. The older one is started at noon, if the well is full enough for it.",
]


def wrapped(width, gap="\n\n", **indents):
    return gap.join(textwrap.fill(paragraph, width, **indents) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize(
    "text",
    [
        *(wrapped(width) for width in (30, 40, 60, 72, 80, 120)),
        wrapped(72).replace("\n", "\r\n"),
        wrapped(72).replace("\n", "\r"),
        wrapped(72).replace("\n", "\r\r\n"),
        wrapped(72).replace("\n", "\n\n"),
        wrapped(72).replace("\n", "  \n"),
        wrapped(72, "\n \n\n\n"),
        wrapped(72, initial_indent="   ", subsequent_indent="   "),
        wrapped(72, initial_indent="\t"),
        wrapped(72, "\n", initial_indent="  "),
        wrapped(999, "\n"),
        wrapped(999).replace(". ", ".\n").replace("Dr.\n", "Dr. "),
        "\ufeff\n\n" + wrapped(72) + "\n\x1a",
    ],
    ids=lambda text: str(len(text)),
)
def test_the_blocks_are_the_same_however_the_text_was_saved(text):
    kinds = ["title", "paragraph", "heading", "paragraph", "paragraph"]
    assert outline(text) == [f"{kind}: {paragraph}" for kind, paragraph in zip(kinds, PARAGRAPHS, strict=True)]


def test_short_lines_without_any_stop_are_all_sentences():
    text = "The pond froze\nDucks left the pond\nChildren skated on it"
    assert lines(text) == text.split("\n")


def test_a_numbered_subheading_is_not_joined_to_a_short_line():
    assert lines("The pond is deep.\n\n2.1 Fish\nCarp live there.") == ["The pond is deep.", "Carp live there."]


def test_a_long_heading_is_found_in_wrapped_text_without_blank_lines():
    paragraph = "The pump lifts water from the deep well and sends it along a channel to the fields. " * 5 + "It runs."
    parts = [paragraph, paragraph, "Why the old pump at the mill still matters to every farm", paragraph]
    text = "\n".join(textwrap.fill(part, 72) for part in parts)
    assert lines(text) == lines("\n\n".join(parts))
