import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from gistmark.site.content import Settings
from gistmark.site.inject import widget_address, with_tag

pytestmark = pytest.mark.native

TAG = '<script data-gistmark-injected type="module" src="gistmark/widget.js"></script>'
HEAD_PARTS = [
    "<head>",
    "<HEAD profile='a>b'>",
    "</head>",
    "<body>",
    "\r\n",
    "<!-- </head> -->",
    "<!-->",
    "<title>a </head> é</title>",
    '<script>document.write("</head><body>")</script>',
    "<style>/* </head> */</style>",
    '<meta name="x" content="</head>">',
    "<meta name=it's>",
    "<noscript><link rel=x></noscript>",
    "<template><p></template>",
    "<header>Text",
    "»！",
    "<textarea></head>",
    "<!-- unclosed",
]


def parse(data):
    return LexborHTMLParser(data, encoding=True, scripting=True)


def without_comments(page):
    """Where the head is only implied, the tag may draw a comment into it."""
    return re.sub("<!--.*?-->", "", page.html, flags=re.DOTALL)


def inject(data):
    return with_tag(data, parse(data), "gistmark/widget.js", Settings())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(HEAD_PARTS), max_size=8),
    st.sampled_from(
        [("", "utf-8"), ("\ufeff", "utf-8"), ("", "cp1252"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
    ),
)
def test_the_tag_is_live_and_is_the_only_change(parts, saved_as):
    mark, codec = saved_as
    data = f"{mark}<!doctype html><html>{''.join(parts)}".encode(codec, "replace")
    tagged = inject(data)
    assert tagged.replace(TAG.encode(codec), b"") == data
    assert inject(tagged) == tagged
    page = parse(tagged)
    page.css_first("head > script[data-gistmark-injected]").decompose()
    assert without_comments(page) == without_comments(parse(data))


def test_a_fragment_gets_no_tag():
    assert inject(b"<header><p>Included elsewhere.</p>") == b"<header><p>Included elsewhere.</p>"


def test_the_tag_follows_the_charset_and_any_import_map():
    head = b'<!doctype html><head><meta charset="utf-8"><script type="importmap">{}</script>\n'
    assert re.match(re.escape(head + TAG.encode()) + b"</head>", inject(head + b"</head>"))


@pytest.mark.parametrize(
    ("name", "head", "address"),
    [
        ("index.html", "", "gistmark/widget.js"),
        ("a/b#c/index.html", '<link rel="stylesheet" href="css/site.css">', "../../gistmark/widget.js"),
        ("a/index.html", '<link rel="stylesheet" href="/docs/css/site.css?v=1">', "/docs/gistmark/widget.js"),
        ("a/index.html", '<script src="//cdn.example.org/css/site.css"></script>', "../gistmark/widget.js"),
        ("a/index.html", '<script src="/other/app.js"></script>', "../gistmark/widget.js"),
        ("a/b/c.html", '<base href="../">', "../gistmark/widget.js"),
        ("a/b.html", '<base href="/docs/">', "gistmark/widget.js"),
        ("a/b.html", '<base href="/d/a/"><link rel="stylesheet" href="../css/site.css">', "/d/gistmark/widget.js"),
    ],
)
def test_the_address_works_wherever_the_page_does(tmp_path, name, head, address):
    (tmp_path / "css").mkdir()
    (tmp_path / "css/site.css").touch()
    assert widget_address(parse(head.encode()), name, tmp_path) == address
