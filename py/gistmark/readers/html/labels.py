"""Tells by their wording the lines around an article that its markup gives as plain paragraphs."""

import re

from gistmark.language.scripts import count_words
from gistmark.readers.assembly import Piece, ends_sentence

_LONGEST = 300  # characters
_CREDIT = re.compile(
    r"""©(?!\S*\s[a-z]{2,}\s)|^\(c\)\s?[A-Z]{2} | \b(?:Getty\sImages|AP\sPhoto|Shutterstock|Unsplash)\b.{0,20}\)$
    | ^\(?(?i:photo(?:graph)?|foto|image|bild|illustration|credit|crédit)s?(?:\scredit)?(?:\s?:|\sby\s[A-Z]|\scourtesy)
    | [.!?]\s\(?(?i:photo(?:graph)?|foto|image|bild|credit)\s?:.{3,80}$""",
    re.VERBOSE,
)
_SMALL_PRINT = re.compile(
    r"""\bAll\s[Rr]ights\s[Rr]eserved | Alle\sRechte\svorbehalten | Tous\sdroits\sréservés | ^Copyright\s\d{4}
    | ^\(?This\s(?:article|story|post|piece)\s
      (?:(?:was\s)?(?:originally|first)\s(?:appeared|published)|(?:has\sbeen|was)\supdated)
    | \bcontributed\s(?:to\sthis\s(?:report|story|article)|reporting) | ^\(?(?:Additional\sr|R)eporting\sby\s
    | ^(?:READ|Read|SEE|See)\s(?i:more|also|next): | ^(?:Related|RELATED|ALSO\sREAD):
    | ^(?:Sign\sup|Subscribe)\b.{0,80}\b(?:newsletter|inbox)
    | ^Follow\s.{1,40}\son\s(?:Twitter|X|Facebook|Instagram)\b""",
    re.VERBOSE,
)
_LINKS_HEADING = re.compile(
    r"see also|external links|further reading|related (?:articles|stories|posts)|siehe auch|weblinks|liens externes"
    r"|articles connexes|véase también|enlaces externos|voci correlate|collegamenti esterni|ver também"
    r"|ligações externas|zie ook|externe links?|zobacz też|linki zewnętrzne"
    r"|см\. также|ссылки|関連項目|外部リンク|外部链接",
    re.IGNORECASE,
)
# These mark only a short line that does not end as a sentence does.
_STAMP = re.compile(
    r"""\b\d\d?:\d\d\b | \b\d\d?[./]\d\d?[./](?:19|20)?\d\d\b | \b(?:19|20)\d\d[-年/]\d\d?[-月/]\d
    | \d,?\s(?:\w+,?\s)?(?:19|20)\d\d\W?$ | \s[|›»>·•/]\s | ^[^:：]{2,25}[:：].{1,50}$ | (?:https?://|@)\S+$""",
    re.VERBOSE,
)


def mark_labels(pieces: list[Piece]) -> None:
    """Marks credits, small print, dates, bylines, tags and breadcrumbs, on a page that is written in sentences."""
    if sum(piece.kind == "paragraph" and ends_sentence(piece.text) for piece in pieces) < 3:
        return
    has_begun = in_links = False
    for at, (kind, text, _, _) in enumerate(pieces):
        if kind == "heading":
            in_links = has_begun and bool(_LINKS_HEADING.fullmatch(text))
        elif kind == "item" and (in_links or not (has_begun or ends_sentence(text) or count_words(text) > 4)):
            pieces[at] = Piece("aside", text)
        elif kind == "paragraph" and len(text) <= _LONGEST and _CREDIT.search(text):
            pieces[at] = Piece("caption", text)
        elif kind == "paragraph" and len(text) <= _LONGEST and (_SMALL_PRINT.search(text) or _is_stamp(text)):
            pieces[at] = Piece("aside", text)
        elif kind == "paragraph":
            has_begun = has_begun or text.endswith(":") or ends_sentence(text)


def _is_stamp(text: str) -> bool:
    return not text.endswith(":") and not ends_sentence(text) and count_words(text) < 20 and bool(_STAMP.search(text))
