from io import BytesIO
from textwrap import wrap

import pytest
from pypdf import PdfWriter
from samples import blocks, document, line, lines, pdf, prose

from gistmark.model import GistmarkError

TEXT = (
    "The river rose for three days and covered the low fields, the towpath and the cellars of the old mill, so that "
    "the farmers had to move their cattle to the ridge and the school became a shelter for the families from Mill Lane "
    "until the water went down again and the roads were cleared of the mud and branches that it had left behind."
)
OTHER = "The council has since promised a higher bank, though nobody has yet said who is going to pay for the work."
NARROW = wrap(TEXT, 45)
WIDE = wrap(TEXT, 90)


def test_headings_are_told_by_their_type():
    page = (
        line("The Great Flood", y=740, size=20)
        + line("Department of Geography, Northern College, Riverside.", y=720)
        + line("1 Causes", y=690, size=14)
        + lines(TEXT, y=670)
        + line("What came next", y=610, font="bold")
        + lines(OTHER, y=598)
        + lines(["level = 3", "warn(level)"], y=560, font="code")
        + lines(["• Move the cattle.", "• Close the road."], y=520)
        + line("Figure 1. The mill at the height of the flood.", y=480)
        + "".join(line(cell, x, y) for y in (450, 438) for x, cell in ((72, "Mill Lane."), (200, "3 m"), (300, "Wet")))
        + line("References", y=400, size=14)
        + line("River Survey (2019). Annual report.", y=380)
    )
    assert blocks(pdf(page), "pdf") == [
        ("title", "The Great Flood"),
        ("aside", "Department of Geography, Northern College, Riverside."),
        ("heading", "1 Causes"),
        ("paragraph", TEXT),
        ("heading", "What came next"),
        ("paragraph", OTHER),
        ("code", "level = 3\nwarn(level)"),
        ("item", "Move the cattle."),
        ("item", "Close the road."),
        ("caption", "Figure 1. The mill at the height of the flood."),
        ("table", "Mill Lane.\t3 m\tWet\nMill Lane.\t3 m\tWet"),
        ("heading", "References"),
        ("bibliography", "River Survey (2019). Annual report."),
    ]
    assert document(pdf(page), "pdf").language == "en-GB"


@pytest.mark.parametrize("order", ["down", "backwards", "across"])
def test_columns_are_read_in_order_however_they_are_drawn(order):
    left = [line(text, 72, 650 - 12 * at) for at, text in enumerate(NARROW[:4])]
    right = [line(text, 310, 650 - 12 * at) for at, text in enumerate(NARROW[4:])]
    drawn = {"down": left + right, "backwards": right + left, "across": map(str.__add__, left, right)}[order]
    assert prose(pdf(lines(OTHER) + "".join(drawn) + lines(OTHER, y=560)), "pdf") == [OTHER, TEXT, OTHER]


@pytest.mark.parametrize("cut", [1, 2, 3])
def test_a_sentence_runs_on_past_footnotes_furniture_and_captions(cut):
    def furniture(number):
        return line(f"Journal of Rivers 12, page {number}.", y=760) + line(str(number), 300, 40)

    first = lines(OTHER, y=200) + lines(WIDE[:cut], y=160) + line("1 As the miller measured it.", y=90, size=8)
    second = line("Table 2: Depths by day.", y=720) + lines(WIDE[cut:], y=600)
    file = pdf(furniture(1) + first, second + furniture(2))
    assert blocks(file, "pdf") == [
        ("paragraph", OTHER),
        ("paragraph", TEXT),
        ("footnote", "1 As the miller measured it."),
        ("caption", "Table 2: Depths by day."),
    ]


def test_an_item_without_a_stop_does_not_swallow_the_next_section():
    first = lines(TEXT) + line(f"• {WIDE[0]}", y=100)
    second = line("Plans", y=720, font="bold") + lines(OTHER)
    assert prose(pdf(first, second), "pdf") == [TEXT, WIDE[0], OTHER]


def test_side_bars_stamps_imprints_and_line_numbers_are_not_prose():
    side_bar = lines(["This was sent in", "during March."], x=10, size=7)
    stamp = "BT /plain 20 Tf 0 1 -1 0 600 200 Tm (Not for sale.) Tj ET\n"
    imprint = line("© 2020 The River Press. All rights reserved.", y=60)
    assert prose(pdf(side_bar + stamp + lines(TEXT, x=100) + imprint), "pdf") == [TEXT]
    numbered = "".join(
        line(str(at + 1), 40, 700 - 12 * at) + line(row, 72, 700 - 12 * at) for at, row in enumerate(NARROW)
    )
    assert prose(pdf(numbered), "pdf") == [TEXT]


def test_ligatures_accents_and_hyphens_are_mended():
    content = lines(["The \x01elds near the caf\x02e needed irri-", "gation, as is well-", "known."])
    file = pdf(content, encoding="<< /BaseEncoding /WinAnsiEncoding /Differences [1 /fi /acute] >>")
    assert prose(file, "pdf") == ["The fields near the café needed irrigation, as is well-known."]


def test_hyphens_stay_in_a_file_that_breaks_no_words():
    file = pdf(lines(["The river and the flood met at the river-", "side inn, by the flood-", "proof wall."]))
    assert prose(file, "pdf") == ["The river and the flood met at the river-side inn, by the flood-proof wall."]


@pytest.mark.parametrize(
    ("instructions", "text"),
    [
        ("[(It)-300(w)20(as)-300(dry.)] TJ", "It was dry."),
        ("(It was shown) Tj /plain 6 Tf 4 Ts (12) Tj /plain 10 Tf 0 Ts ( before.) Tj", "It was shown before."),
        ("(It held 10) Tj /plain 6 Tf 4 Ts (6) Tj /plain 10 Tf 0 Ts ( litres.) Tj", "It held 10⁶ litres."),
        ("12 TL (It was dry) Tj (all week.) '", "It was dry all week."),
        ("(It was dry.) Tj 0.4 0.3 Td (It was dry.) Tj", "It was dry."),
        ("(It was ) Tj /Span << /ActualText (fi) >> BDC (?) Tj EMC (ne.) Tj", "It was fine."),
        ("(It was dry.) Tj /Artifact << /Subtype /Footer >> BDC 0 -12 Td (A footer.) Tj EMC", "It was dry."),
        ("(It was dry.) Tj 900 0 Td (Off the page.) Tj", "It was dry."),
        ("/plain 36 Tf 0 -12 Td (T) Tj /plain 10 Tf 23 12 Td (he week was dry.) Tj", "The week was dry."),
    ],
)
def test_ways_to_draw_text(instructions, text):
    assert prose(pdf(f"BT /plain 10 Tf 72 700 Td {instructions} ET"), "pdf") == [text]


def test_a_turned_page_and_a_form_that_draws_itself_are_read():
    assert prose(pdf(f"q 0 1 -1 0 792 0 cm {lines(TEXT, y=400)} Q"), "pdf") == [TEXT]
    assert prose(pdf("/form Do", form=lines(TEXT) + "/form Do"), "pdf") == [TEXT]


def test_the_halves_of_a_sentence_around_a_listing_are_not_prose():
    page = lines(f"{TEXT} To check the level, run") + line("gauge --read", 100, 640, font="code")
    assert prose(pdf(page + line("and wait for it. It takes a minute.", y=620)), "pdf") == [TEXT, "It takes a minute."]


def test_a_bold_label_at_the_start_of_a_paragraph_is_a_heading():
    page = "BT /bold 10 Tf 72 700 Td (Methods. ) Tj /plain 10 Tf (We measured it.) Tj ET\n"
    page += line("It rose. We left.", y=670) + line("Abstract—It rained.", y=640)
    assert blocks(pdf(page), "pdf") == [
        ("heading", "Methods"),
        ("paragraph", "We measured it."),
        ("paragraph", "It rose. We left."),
        ("heading", "Abstract"),
        ("paragraph", "It rained."),
    ]


def test_references_without_a_heading_are_not_prose():
    entries = (line(f"Author{name}, A., Floods of the north (2019).", y=600 - 30 * at) for at, name in enumerate("XYZ"))
    assert prose(pdf(lines(TEXT) + "".join(entries)), "pdf") == [TEXT]


def test_the_uneven_sizes_of_recognized_text_do_not_break_a_paragraph():
    page = "".join(line(text, y=700 - 12 * at, size=(10, 9, 11)[at % 3]) for at, text in enumerate(NARROW))
    assert prose(pdf(f"3 Tr {page}"), "pdf") == [TEXT]


def test_text_that_recurs_in_the_middle_of_pages_is_kept():
    slide = line("Rivers", y=760) + line("It rose fast.", y=500) + line("Flood talk", y=30)
    assert prose(pdf(slide, slide + line("It fell slowly.", y=450)), "pdf")[0] == "It rose fast."


def test_a_number_that_wrapping_puts_first_starts_no_item():
    text = [f"{WIDE[0]} for two reasons:", "(i) it rained, and (ii) the snow melted."]
    assert blocks(pdf(lines(text)), "pdf") == [("paragraph", " ".join(text))]


def test_small_print_before_the_text_is_prose_only_as_an_abstract():
    small = lines(OTHER, y=740, size=8)
    assert prose(pdf(small + lines(TEXT)), "pdf") == [TEXT]
    assert prose(pdf(line("Abstract", y=755, font="bold") + small + lines(TEXT)), "pdf") == [OTHER, TEXT]


def test_sentences_scattered_over_a_diagram_are_captions():
    label = ["This arrow points at the", "gate that holds the water."]
    callouts = "".join(lines(label, x, y) for x, y in ((300, 600), (240, 540), (270, 480)))
    assert prose(pdf(lines(TEXT) + callouts + lines(TEXT, y=400), lines(TEXT)), "pdf") == [TEXT] * 3


def encrypted(password):
    writer, file = PdfWriter(clone_from=BytesIO(pdf(lines(TEXT)))), BytesIO()
    writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(file)
    return file.getvalue()


def test_only_a_password_keeps_an_encrypted_file_closed():
    assert prose(encrypted(""), "pdf") == [TEXT]
    with pytest.raises(GistmarkError, match=r"encrypted.*print it to a new PDF"):
        document(encrypted("secret"), "pdf")


def test_a_scan_and_a_damaged_file_say_so(capsys):
    with pytest.raises(GistmarkError, match="scan"):
        document(pdf("/form Do"), "pdf")
    with pytest.raises(GistmarkError, match="damaged"):
        document(pdf(lines(TEXT))[:300], "pdf")
    assert capsys.readouterr().err == ""


def test_pages_that_are_left_out_are_noted():
    found = document(pdf(lines(TEXT), "/form Do", "BT (never closed"), "pdf")
    assert found.source == TEXT
    assert [notice.split(", ")[1] for notice in found.notices] == [
        "which are damaged.",
        "which are pictures without text",
    ]
