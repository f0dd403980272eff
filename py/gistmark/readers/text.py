"""Finds the structure of plain text."""

import re

from gistmark.model import Block, Document, Progress, Steps


def read_text(text: str) -> Steps[Document]:
    yield Progress("reading", 0)
    blocks = []
    for match in re.finditer(r"\S(?:[^\n]*\S)?(?:[^\S\n]*\n[^\S\n]*\S(?:[^\n]*\S)?)*", text):
        heading = len(match[0]) < 70 and match[0][-1].isalnum() and match.end() < len(text.rstrip())
        blocks.append(Block("heading" if heading else "paragraph", *match.span(), int(heading)))
    return Document(text, blocks)
