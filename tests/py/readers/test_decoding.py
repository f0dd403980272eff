import pytest
from samples import archive, blocks, document, docx, line, paragraph, pdf

from gistmark import readers
from gistmark.model import GistmarkError
from gistmark.readers import format_of

FRENCH = "# L’été à la côte\n\nLe café était déjà fermé, et la fenêtre donnait sur la forêt. Où est la clé ?\n"
RUSSIAN = "Река замерзает в ноябре, и лёд держится до самой весны. Рыбаки выходят на него каждое утро.\n"
JAPANESE = "この町は川のそばにあり、昔から商売の中心でした。農家の人は毎朝市場で野菜を売ります。\n"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("notes.md", "markdown"),
        ("a.b/page.HTM", "html"),
        ("Paper.PDF", "pdf"),
        ("report.docx", "docx"),
        ("README", "text"),
        ("guide.rst", "text"),
    ],
)
def test_the_name_gives_the_format(name, format):
    assert format_of(name) == format


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        (RUSSIAN, "cp1251"),
        (JAPANESE, "cp932"),
    ],
)
def test_the_encoding_changes_nothing(text, encoding, format):
    assert document(text.encode(encoding), format) == document(text, format)


def test_a_byte_order_mark_in_a_string_changes_nothing():
    assert document("\ufeff" + FRENCH, "markdown") == document(FRENCH, "markdown")


def test_an_accent_far_into_a_file_is_decoded():
    text = "<p>" + "Plain words fill the start. " * 10_000 + "<p>Déjà vu à l’hôtel."
    assert blocks(text.encode(), "html")[-1] == ("paragraph", "Déjà vu à l’hôtel.")


@pytest.mark.parametrize(
    ("data", "format", "message"),
    [
        (pdf(line("Text.")), "text", r"a PDF file.*\.pdf"),
        (docx(paragraph("Text.")), "markdown", r"a Word file.*\.docx"),
        (docx(paragraph("Text.")), "pdf", r"a Word file.*\.docx"),
        (pdf(line("Text.")), "docx", "a PDF file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "text", r"\.doc\).*Save it as \.docx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "docx", "password"),
        (rb"{\rtf1\ansi Some text.}", "text", "RTF"),
        (PNG, "html", "an image"),
        (bytes(range(256)) * 4, "text", "binary"),
        (b"<html><p>Not found.</p></html>", "pdf", "seems to be text"),
        (archive({"xl/workbook.xml": "<a/>"}), "docx", "another kind of archive"),
        (b"", "pdf", "empty"),
        ("A string.", "pdf", "bytes"),
        ("A string.", "docx", "bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_wrong_file_is_named_with_its_fix(data, format, message):
    with pytest.raises(GistmarkError, match=message):
        document(data, format)


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(readers, "MAX_FILE_BYTES", 10)
    with pytest.raises(GistmarkError, match="limit"):
        document(b"More than ten bytes.", "text")
