"""HTML: a whole saved page or a fragment."""

from gistmark.model import PROSE, Document, Steps
from gistmark.readers.assembly import Piece, assemble, ends_sentence, is_top
from gistmark.readers.html.blocks import pieces_of
from gistmark.readers.html.content import main_content
from gistmark.readers.html.headline import headline, without_site
from gistmark.readers.html.labels import mark_labels
from gistmark.readers.html.tree import parse, slices


def read_html(text: str) -> Steps[Document]:
    page = yield from parse(slices(text))
    heading = headline(page)  # before the furniture goes, which may hold it
    pieces = yield from pieces_of(main_content(page))
    mark_labels(pieces)
    at = next((at for at, piece in enumerate(pieces) if piece.kind == "heading" and piece.text == heading), None)
    if page.title and at is not None and _opens(pieces, at):
        pieces[: at + 1] = [Piece("title", heading)]
    elif heading and at is None and not any(map(is_top, pieces)):
        pieces.insert(0, Piece("title", heading))
    return assemble(pieces, without_site(page), page.language)


def _opens(pieces: list[Piece], at: int) -> bool:
    """Whether the text starts at this heading, so that what stands above it belongs to the site."""
    above, below = ([each.text for each in part if each.kind in PROSE] for part in (pieces[:at], pieces[at:]))
    if sum(map(is_top, pieces[at + 1 :])) > 1 or (not is_top(pieces[at]) and any(map(ends_sentence, above))):
        return False
    return 4 * sum(map(len, above)) < sum(map(len, below))
