"""Markdown, with the extensions of GitHub and the common site generators. It is read by way of HTML."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from gistmark.model import Document, Steps
from gistmark.readers.assembly import Piece, assemble, check_nesting, check_words, collapse
from gistmark.readers.html.blocks import pieces_of
from gistmark.readers.html.tree import VOID, parse

_MOST_NESTING = 100  # markdown-it recurses, and past its own limit it drops text silently
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+) *\n(?=\s*(?:#[^\n]*\n\s*)*+[\w\"' -]+[:=])(.*?)\n(?:\1|\.\.\.) *$", re.S | re.M
)
_FIELD = re.compile(r"^(title|lang|language) *[:=] *(?:[>|]-?\n)?(.*(?:\n[ \t]+\S.*)*)", re.I | re.M)
# A line that instructs a site generator. What it encloses is ordinary Markdown, perhaps indented.
_DIRECTIVE = re.compile(
    r"""
    (?: (?:!!!|\?\?\?\+?|===[!+]*)\ +["\w].*              # MkDocs admonitions and tabs
      | (?::::|///)(?:.*(?<!:::)|:*) | --8<--.*            # Docusaurus, VitePress, Pandoc, PyMdown
      | import\ (?:[\w*{][^\n'"]*\ from\ |\{[\w\s,]{0,999}\}\ from\ )?['"].* | export\ (?:const|default|function)\ .*
      | (?:</?[A-Z][a-z][\w.]*+(?:\s(?:[^<>{]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)?/?>\ *)+   # MDX components
      | \{/\*.*\*/\} | \{%[^%]*%\} | \{\{[^{}]*\}\} | \{:.*\}  # comments, templates, attributes
      | \[\[?_?(?:TOC|toc)_?\]\]?
    )\ *$""",
    re.VERBOSE | re.MULTILINE,
)
_LONGEST_DIRECTIVE = 2_000
_ATTRIBUTES = re.compile(r"\{(?::? ?[#.][\w-]|: )[^{}\n]*\}|\{\{[<%][^{}]*[>%]\}\}")
_INLINE_MARKUP = re.compile(r"[\\`*_~\[<&$]|  \n")
_TAG_NAME = re.compile(r"<([A-Za-z][\w-]*)")
_RENDERED = {
    "image": "",
    "footnote_ref": "<sup>[]</sup>",
    "footnote_reference_open": '<div class="footnote">',
    "footnote_reference_close": "</div>",
}


def read_markdown(text: str) -> Steps[Document]:
    text = re.sub(r"\n(?:[ \t]*+\n){2,}+", "\n\n", text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", ""))
    check_words(max(text.count(" ") - 2 * text.count("  "), text.count("\n")) // 3)
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {name.lower(): collapse(value).strip("\"'") for name, value in _FIELD.findall(front[2])}
        text = text[front.end() :]
    page = yield from parse(_as_html(text))
    pieces = yield from pieces_of(page.root)
    if title := fields.get("title"):
        repeated = pieces and pieces[0].text == title
        pieces[: 1 if repeated else 0] = [Piece("title", title)]
    return assemble(pieces, language=fields.get("lang") or fields.get("language"))


def _as_html(text: str) -> Iterator[tuple[str, float]]:
    """Blocks are found at once; the slower inline markup is parsed block by block, so that there is progress."""
    parser = _parser()
    tokens: list[Token] = []
    environment: dict[str, Any] = {}
    parser.block.parse(text, parser, environment, tokens)
    for done, token in enumerate(tokens):
        check_nesting(token.level + 2, _MOST_NESTING)
        token.hidden = False  # a tight list's paragraphs
        if token.type != "inline":
            html = parser.renderer.render([token], parser.options, environment)
        elif _is_broken_table(token.content):
            html = f"<pre>{escape(token.content)}</pre>"
        elif _INLINE_MARKUP.search(content := _ATTRIBUTES.sub("", token.content)):
            html = parser.renderInline(content, environment)
        else:
            html = content
        yield html, done / len(tokens)


def _is_broken_table(text: str) -> bool:
    """A table whose rule is missing or has too few cells is no table to the parser, but is still no prose."""
    lines = text.split("\n")
    return len(lines) > 1 and all(line.startswith("|") or line.count(" | ") > 1 for line in lines[1:])


@cache
def _parser() -> MarkdownIt:
    options = {"maxNesting": _MOST_NESTING, "alerts": True, "tasklists": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(deflist_plugin).use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    parser.block.ruler.before("table", "directive", _directive, {"alt": ["paragraph", "blockquote", "list"]})
    # Addresses are never used, and tidying them is slow.
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign, assignment]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    for name in _RENDERED:
        parser.add_render_rule(name, lambda _, tokens, at, *__: _RENDERED[tokens[at].type])
    parser.add_render_rule("html_inline", _inline_tag)
    return parser


def _inline_tag(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
    """A tag that is never closed, as in "<your name>" or "List<T>", is the author's text."""
    tag = tokens[at].content
    name = _TAG_NAME.match(tag)
    if not name or name[1].lower() in (*VOID, "li", "p", "ul") or tag.endswith("/>") or "=" in tag:
        return tag
    closed = any(later.content.startswith(f"</{name[1]}") for later in tokens[at + 1 : at + 100])
    return tag if closed else escape(tag)


def _directive(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Skip a directive, and read the indented lines after it as prose rather than code."""
    start = state.bMarks[line] + state.tShift[line]
    found = _DIRECTIVE.match(state.src, start, start + _LONGEST_DIRECTIVE)
    if not found or found.end() == start + _LONGEST_DIRECTIVE or state.is_code_block(line):
        return False
    if silent:
        return not found[0].startswith(("import", "export", "{{"))  # a wrapped sentence may look like these
    state.line = min(end, line + 1 + found[0].count("\n"))
    body = state.skipEmptyLines(state.line)
    if body < end and state.sCount[body] > state.sCount[line]:
        outer, state.blkIndent = state.blkIndent, min(state.sCount[body], state.sCount[line] + 4)
        state.push("directive_open", "div", 1)
        state.md.block.tokenize(state, body, end)
        state.push("directive_close", "div", -1)
        state.blkIndent = outer
    return True
