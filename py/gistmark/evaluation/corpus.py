"""Read a corpus: JSON Lines, gzipped or not, one document a line."""

import gzip
import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from gistmark.language.catalog import resolve
from gistmark.model import GistmarkError

_OPTIONAL = ("lang", "title", "split", "markup", "format")


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    text: str
    references: tuple[str, ...]
    lang: str | None = None
    title: str | None = None
    split: str | None = None
    markup: str | None = None  # the document as its author wrote it
    format: str | None = None  # of the markup


def name_of(path: Path) -> str:
    return path.name.removesuffix(".gz").removesuffix(".jsonl")


def load(path: Path) -> list[Record]:
    """Every document of the file. Fields other than a Record's are ignored."""
    records = []
    for number, line in enumerate(_text(path).split("\n"), 1):
        if line.strip():
            try:
                records.append(_record(line, number))
            except GistmarkError as error:
                raise GistmarkError(f"{path}, line {number}: {error}") from None
    if not records:
        raise GistmarkError(f"{path} holds no documents.")
    return records


def _text(path: Path) -> str:
    data = path.read_bytes()
    try:
        data = gzip.decompress(data) if path.suffix == ".gz" else data
        return data.decode(json.detect_encoding(data))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise GistmarkError(f"{path} is not a whole gzip file.") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise GistmarkError(f"{path}, line {line}: This is not UTF-8 text.") from None


def _record(line: str, number: int) -> Record:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise GistmarkError(f"This is not JSON ({getattr(error, 'msg', error)}). Give one object a line.") from None
    if not isinstance(fields, dict):
        raise GistmarkError('Each line must be an object, such as {"text": "…", "references": ["…"]}.')
    text, references = fields.get("text"), fields.get("references")
    if not isinstance(text, str):
        raise GistmarkError('"text" must be the document, as a string.')
    if not (isinstance(references, list) and references and all(map(_has_words, references))):
        raise GistmarkError('"references" must be a list of one or more summaries, each a string with words.')
    for name in _OPTIONAL:
        if not isinstance(fields.get(name), str | None):
            raise GistmarkError(f'"{name}" must be a string.')
    given = {name: fields.get(name) or None for name in _OPTIONAL}
    if given["lang"]:
        given["lang"] = resolve(given["lang"]).code
    return Record(str(fields.get("id", f"line {number}")), text, tuple(references), **given)


def _has_words(reference: object) -> bool:
    return isinstance(reference, str) and any(map(str.isalnum, reference))
