import pytest
from samples import WORD_NAMESPACES, archive, blocks, document, docx, paragraph, prose, run

from gistmark.model import GistmarkError
from gistmark.readers import docx as reader

NAMES = {"Titel": "Title", "Kop2": "heading 2", "Citaat": "Quote", "Bij": "caption", "Inh": "toc 1"}
STYLES = (
    '<w:docDefaults><w:rPr><w:lang w:val="nl-NL"/></w:rPr></w:docDefaults>'
    '<w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Kop2"/></w:style>'
    '<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>'
    '<w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style>'
    + "".join(f'<w:style w:styleId="{key}"><w:name w:val="{name}"/></w:style>' for key, name in NAMES.items())
)
NUMBERING = (
    '<w:abstractNum w:abstractNumId="7">'
    '<w:lvl><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>'
    '<w:lvl><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="(%2)"/><w:start w:val="4"/></w:lvl>'
    '<w:lvl><w:numFmt w:val="bullet"/><w:lvlText w:val="o"/></w:lvl>'
    '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
)


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def test_styles_give_the_kinds_whatever_their_ids():
    file = docx(
        paragraph("Bees", "Titel"),
        paragraph("Care 2", "Inh"),
        paragraph("Care", "Mine"),
        paragraph("They need &lt;water&gt;.", "Loop"),
        paragraph("Be calm.", "Citaat"),
        paragraph("Hives.", "Bij"),
        table(["Name", "Frames"], ["North", "10"]),
        paragraph(run("Winter", "<w:b/>")),
        paragraph("Spring", "Strong"),
        paragraph(run("feed(hive)", '<w:rFonts w:ascii="Consolas"/>')),
        styles=STYLES,
        footnotes=f"<w:footnote>{paragraph('A note.')}</w:footnote>",
    )
    assert blocks(file, "docx") == [
        ("title", "Bees"),
        ("aside", "Care 2"),
        ("heading", "Care"),
        ("paragraph", "They need <water>."),
        ("quote", "Be calm."),
        ("caption", "Hives."),
        ("table", "Name\tFrames\nNorth\t10"),
        ("heading", "Winter"),
        ("heading", "Spring"),
        ("code", "feed(hive)"),
        ("footnote", "A note."),
    ]
    assert document(file, "docx").language == "nl-NL"


def test_lists_are_numbered():
    settings = (f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>' for level in (0, 1, 1, 2, 0, 1))
    found = document(docx(*(paragraph("Do it.", "", each) for each in settings), numbering=NUMBERING), "docx")
    assert [block[3:] for block in found.blocks] == [
        (1, "1."),
        (2, "(iv)"),
        (2, "(v)"),
        (3, ""),
        (1, "2."),
        (2, "(iv)"),
    ]


def test_tracked_changes_are_accepted_and_hidden_text_is_dropped():
    content = (
        f"{run('It is ')}<w:del><w:r><w:delText>wet</w:delText></w:r></w:del><w:ins>{run('dr')}</w:ins>{run('y')}"
        f"<w:moveFrom>{run(' moved')}</w:moveFrom>{run(' secret', '<w:vanish/>')}{run('.')}"
    )
    earlier = '<w:pPrChange><w:pPr><w:pStyle w:val="Kop2"/></w:pPr></w:pPrChange>'
    assert prose(docx(paragraph(content, "", earlier), styles=STYLES), "docx") == ["It is dry."]


@pytest.mark.parametrize("instruction", [r"TOC \o", "ADDIN ZOTERO_BIBL {}", "BIBLIOGRAPHY"])
def test_generated_lists_are_not_prose(instruction):
    start = f"{mark('begin')}<w:r><w:instrText> {instruction}</w:instrText></w:r>{mark('separate')}"
    file = docx(paragraph(start + run("One entry.")), paragraph(run("Another.") + mark("end")), paragraph("Prose."))
    assert prose(file, "docx") == ["Prose."]


def test_a_text_box_is_read_once_and_apart():
    box = f"<w:txbxContent>{paragraph('In the box.') * 2}</w:txbxContent>"
    drawing = f"<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>"
    found = prose(docx(paragraph(run("Around ") + drawing + run("it."))), "docx")
    assert found == ["In the box.", "In the box.", "Around it."]


def test_a_text_box_with_one_short_sentence_is_a_call_out():
    box = f"<w:r><w:txbxContent>{paragraph('The valve is here.')}</w:txbxContent></w:r>"
    assert prose(docx(paragraph(box + run("Open it."))), "docx") == ["Open it."]


def test_a_table_of_one_cell_is_prose():
    assert prose(docx(paragraph("Before."), table(["In a frame."])), "docx") == ["Before.", "In a frame."]


@pytest.mark.parametrize(
    "file",
    [
        docx(paragraph("Text."))[:-30],
        docx("<w:p>"),
        archive({"word/document.xml": f'<!DOCTYPE d [<!ENTITY a "b">]><w:document {WORD_NAMESPACES}/>'}),
    ],
    ids=["cut short", "bad XML", "entities"],
)
def test_a_damaged_file_says_so(file):
    with pytest.raises(GistmarkError, match="damaged"):
        document(file, "docx")


def test_limits(monkeypatch):
    with pytest.raises(GistmarkError, match="nested"):
        document(docx("<w:sdt>" * 600 + "</w:sdt>" * 600), "docx")
    monkeypatch.setattr(reader, "MAX_FILE_BYTES", 10_000)
    with pytest.raises(GistmarkError, match="Unpacked"):
        document(docx(paragraph("a" * 20_000)), "docx")
