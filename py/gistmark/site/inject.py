"""Adds the widget's tag to a page, and changes no other byte of it."""

import codecs
import html
import posixpath
import re
from pathlib import Path
from urllib.parse import quote, unquote, urljoin

from selectolax.lexbor import LexborHTMLParser

from gistmark.site import rules
from gistmark.site.content import Settings, widget_tag

_MARK = "data-gistmark-injected"
_OWN_TAG = re.compile(rf"<script {_MARK} [^>]*></script>")
_ATTRIBUTES = r"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?+)*+"""
# One thing that may stand in a head: space or a byte-order mark, a comment, an element with its text, or a lone tag.
_HEAD_ITEM = re.compile(
    r"\s+|\ufeff|\xef\xbb\xbf|<!--(?:-?>|.*?--!?>)|<(?!!--)[!?][^>]*>"
    rf"|<(script|style|title|noscript)(?=[\s/>]){_ATTRIBUTES}>.*?</\1\s*>"
    rf"|</?(?:html|base|link|meta)(?=[\s/>]){_ATTRIBUTES}>|<head(?=[\s/>]){_ATTRIBUTES}>",
    re.DOTALL | re.IGNORECASE | re.ASCII,
)
_WHOLE_PAGE = re.compile(r"<(?:!doctype|html|head|body|title)[\s>]", re.IGNORECASE)
_WIDE_CODECS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def with_tag(data: bytes, page: LexborHTMLParser, address: str, settings: Settings) -> bytes:
    """The page with the tag at the end of its head. A fragment, or a page with a tag of its own, stays as it is."""
    present = widget_tag(page)
    if present is not None and _MARK not in present.attributes:
        return data
    # Latin-1 gives every byte back as it was, and the markup of all other encodings is ASCII.
    codec = _WIDE_CODECS.get(data[:2], "latin-1")
    text = data.decode(codec, "surrogatepass")
    tag = _tag(address, settings)
    if present is not None:
        text = _OWN_TAG.sub(lambda _: tag, text, count=1)
    elif _WHOLE_PAGE.search(text):
        end = _end_of_head(text)
        text = text[:end] + tag + text[end:]
    return text.encode(codec, "surrogatepass")


def widget_address(page: LexborHTMLParser, name: str, site: Path) -> str:
    """How the page can name the widget, wherever the site is hosted."""
    widget = f"{rules.FOLDER}/widget.js"
    base = page.css_first("base[href]")
    base_address = (base.attrs["href"] if base else None) or ""
    if root := _stated_root(page, base_address, site):
        return root + widget
    if re.match(r"/|\w+:", base_address):
        return widget
    folder = posixpath.dirname(urljoin(f"/{quote(name, errors='surrogateescape')}", base_address))
    return posixpath.relpath(f"/{widget}", folder)


def _stated_root(page: LexborHTMLParser, base_address: str, site: Path) -> str | None:
    """The site's path on its host, if the page names its own scripts or styles by it.

    Such sites may serve `a/index.html` at `a`, where a relative address would miss.
    """
    for asset in page.css(f"script[src]:not([{_MARK}]), link[rel~=stylesheet][href]"):
        address = asset.attributes.get("src") or asset.attributes.get("href") or ""
        if base_address.startswith("/") and not re.match(r"/|\w+:", address):
            address = urljoin(base_address, address)
        path = re.split("[?#]", address)[0]
        if path.startswith("/") and not path.startswith("//"):
            for slash in re.finditer("/", path):
                if (site / unquote(path[slash.end() :]).lstrip("/")).is_file():
                    return path[: slash.end()]
    return None


def _tag(address: str, settings: Settings) -> str:
    attributes = {"src": address} | {f"data-{name}": value for name, value in settings._asdict().items() if value}
    written = " ".join(f'{name}="{html.escape(value)}"' for name, value in attributes.items())
    return f'<script {_MARK} type="module" {written}></script>'.encode("ascii", "xmlcharrefreplace").decode()


def _end_of_head(text: str) -> int:
    end = 0
    while item := _HEAD_ITEM.match(text, end):
        end = item.end()
    return end
