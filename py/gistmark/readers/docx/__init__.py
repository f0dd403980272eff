"""Word (.docx). The XML is streamed into the HTML that Word itself would export, and read as that."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, XMLParser
from zipfile import BadZipFile, ZipFile

from gistmark.limits import MAX_FILE_BYTES
from gistmark.model import Document, GistmarkError, Steps
from gistmark.readers.assembly import assemble, collapse
from gistmark.readers.docx.body import Converter
from gistmark.readers.docx.styles import Numbering, Styles, parse_part
from gistmark.readers.html.blocks import pieces_of
from gistmark.readers.html.tree import parse

_MAIN_PART = re.compile(r"word/document\d*\.xml")
_CHUNK = 64_000
_DAMAGE = (BadZipFile, ParseError, zlib.error, EOFError, LookupError, ValueError, RuntimeError, OSError)


def read_docx(data: bytes) -> Steps[Document]:
    try:
        archive = ZipFile(BytesIO(data))
        main = _main_part(archive)
        styles = Styles(_small_part(archive, "word/styles.xml"))
        converter = Converter(styles, Numbering(_small_part(archive, "word/numbering.xml")))
        title = _small_part(archive, "docProps/core.xml").findtext("title", "")
        page = yield from parse(_as_html(archive, main, converter))
    except GistmarkError:
        raise
    except _DAMAGE as error:
        raise GistmarkError("This Word file is damaged or incomplete. Download or save it again.") from error
    pieces = yield from pieces_of(page.root)
    return assemble(pieces, collapse(title), styles.language)


def _main_part(archive: ZipFile) -> str:
    if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 10**6} MB"
        raise GistmarkError(f"Unpacked, this Word file is over the limit of {limit}. Split it, or remove its pictures.")
    main = next(filter(_MAIN_PART.fullmatch, archive.namelist()), None)
    if main is None:
        raise GistmarkError("This is not a .docx file, but another kind of archive. Save it as .docx, PDF or text.")
    return main


def _small_part(archive: ZipFile, name: str) -> Element:
    return parse_part(archive.read(name)) if name in archive.namelist() else Element("missing")


def _as_html(archive: ZipFile, main: str, converter: Converter) -> Iterator[tuple[str, float]]:
    names = [name for name in (main, "word/footnotes.xml", "word/endnotes.xml") if name in archive.namelist()]
    total = sum(archive.getinfo(name).file_size for name in names)
    done = 0
    for name in names:
        parser = XMLParser(target=converter)
        with archive.open(name) as part:
            while chunk := part.read(_CHUNK):
                parser.feed(chunk)
                done += len(chunk)
                yield converter.take(), done / total
        parser.close()
        yield converter.take(), done / max(1, total)
