"""HTML: a whole saved page or a fragment."""

from gistmark.model import Document, Steps
from gistmark.readers.assembly import Piece, assemble, is_top
from gistmark.readers.html.blocks import pieces_of
from gistmark.readers.html.content import main_content, page_heading
from gistmark.readers.html.tree import parse, slices


def read_html(text: str) -> Steps[Document]:
    page = yield from parse(slices(text))
    pieces = yield from pieces_of(main_content(page))
    has_own_heading = any(piece.kind in ("title", "heading") for piece in pieces[:1]) or any(map(is_top, pieces))
    if not has_own_heading and (heading := page_heading(page)):
        pieces.insert(0, Piece("title", heading))
    return assemble(pieces, page.title, page.language)
