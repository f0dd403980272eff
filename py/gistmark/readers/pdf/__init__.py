"""PDF. A page only places glyphs, so the structure is inferred: spans, lines, columns, paragraphs, kinds."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError

from gistmark.language.scripts import count_words
from gistmark.model import Document, GistmarkError, Progress, Steps
from gistmark.readers.assembly import assemble, check_words, collapse
from gistmark.readers.pdf.columns import columns_of
from gistmark.readers.pdf.flow import as_pieces, rejoin
from gistmark.readers.pdf.fonts import Fonts
from gistmark.readers.pdf.kinds import classify, mark_scraps
from gistmark.readers.pdf.lines import Line, lines_of
from gistmark.readers.pdf.margins import without_running_lines
from gistmark.readers.pdf.paragraphs import Paragraph, Typography, paragraphs_of
from gistmark.readers.pdf.spans import spans_of

logging.getLogger("pypdf").addHandler(logging.NullHandler())

_FILE_NAME = re.compile(r"^Microsoft |\.\w{3,4}$|_")
_PAGES_SHARE = 0.85  # of the reading stage
_DAMAGED = "This PDF file is damaged or incomplete. Download or export it again."
_ENCRYPTED = "This PDF file is encrypted. Open it in a PDF viewer, print it to a new PDF file, and use that copy."
_USE_OCR = "Run it through text recognition (OCR) first."


def read_pdf(data: bytes) -> Steps[Document]:
    with _explained():
        reader = PdfReader(BytesIO(data))
        page_count = len(reader.pages)
        language = str(reader.root_object["/Lang"]) if "/Lang" in reader.root_object else None
    pages, notices = yield from _read_pages(reader, page_count)
    pages = without_running_lines(pages)
    typography = Typography.of([line for page in pages for line in page])
    paragraphs: list[Paragraph] = []
    for number, page in enumerate(pages):
        for column in columns_of(page):
            paragraphs += paragraphs_of(column, typography)
        yield Progress("reading", _PAGES_SHARE + (1 - _PAGES_SHARE) * number / page_count)
    classify(paragraphs, typography)
    paragraphs = rejoin(paragraphs)
    mark_scraps(paragraphs, typography)
    pieces = yield from as_pieces(paragraphs)
    return assemble(pieces, _declared_title(reader), language, notices)


def _declared_title(reader: PdfReader) -> str | None:
    """Programs often fill it with a file's name or a placeholder."""
    title = ""
    with suppress(GistmarkError), _explained():
        title = collapse(str(reader.metadata.title or "")) if reader.metadata else ""
    return title if title.count(" ") > 1 and not _FILE_NAME.search(title) else None


def _read_pages(reader: PdfReader, page_count: int) -> Steps[tuple[list[list[Line]], tuple[str, ...]]]:
    fonts = Fonts()
    pages: list[list[Line]] = []
    failures: list[GistmarkError] = []
    words = garbled = pictures = 0
    for number in range(page_count):
        try:
            with _explained():
                page = reader.pages[number]
                spans = spans_of(page, fonts)
                pictures += not spans and "/XObject" in page.get_inherited("/Resources", {})
        except GistmarkError as failure:
            failures.append(failure)
            continue
        lines = lines_of(spans, number)
        text = " ".join(line.text for line in lines)
        words += count_words(text)
        check_words(words)
        if 3 * text.count("\ufffd") > len(text):
            garbled += 1
        elif lines:
            pages.append(lines)
        yield Progress("reading", _PAGES_SHARE * (number + 1) / page_count)
    if not pages:
        if failures or not page_count:
            raise failures[0] if failures else GistmarkError(_DAMAGED)
        cause = "fonts do not say which letters they draw" if garbled else "pages have no text, so it may be a scan"
        raise GistmarkError(f"This PDF file's {cause}. {_USE_OCR}")
    left_out = {
        "are damaged": len(failures),
        "have fonts that do not say which letters they draw": garbled,
        "are pictures without text, such as scans": pictures if 5 * pictures > page_count else 0,
    }
    notices = (f"Left out {count} of {page_count} pages, which {why}." for why, count in left_out.items() if count)
    return pages, tuple(notices)


@contextmanager
def _explained() -> Iterator[None]:
    """A broken file can make pypdf raise almost anything."""
    try:
        yield
    except (FileNotDecryptedError, DependencyError) as error:
        raise GistmarkError(_ENCRYPTED) from error
    except ImportError:
        raise
    except Exception as error:
        raise GistmarkError(_DAMAGED) from error
