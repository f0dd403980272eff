"""Readers turn a file or a string into a Document.

A format's module is imported only when it is used, since a browser downloads its libraries at that moment.
"""

from pathlib import PurePath

from gistmark.limits import MAX_FILE_BYTES
from gistmark.model import Document, Format, GistmarkError, Progress, Steps
from gistmark.readers.decoding import as_bytes, as_text

SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".md", ".markdown", ".mdx", ".mdown", ".mkd", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml", ".shtml"), "html"),
    **dict.fromkeys((".docx", ".docm", ".dotx"), "docx"),
    ".pdf": "pdf",
}


def format_of(file_name: str) -> Format:
    """The format that a file's name announces. Any other name means plain text."""
    return SUFFIXES.get(PurePath(file_name).suffix.lower(), "text")


def read(data: str | bytes, format: Format) -> Steps[Document]:
    if len(data) > MAX_FILE_BYTES:
        raise GistmarkError(f"The input is over {MAX_FILE_BYTES // 10**6} MB, the limit. Summarize it in parts.")
    yield Progress("reading", 0)
    match format:
        case "text":
            from gistmark.readers.text import read_text

            return (yield from read_text(as_text(data)))
        case "markdown":
            from gistmark.readers.markdown import read_markdown

            return (yield from read_markdown(as_text(data)))
        case "html":
            from gistmark.readers.html import read_html

            return (yield from read_html(as_text(data)))
        case "pdf":
            from gistmark.readers.pdf import read_pdf

            return (yield from read_pdf(as_bytes(data, format)))
        case "docx":
            from gistmark.readers.docx import read_docx

            return (yield from read_docx(as_bytes(data, format)))
