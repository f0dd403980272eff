"""What the stages hand to each other, and what callers get back."""

from collections.abc import Callable, Generator
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

Format: TypeAlias = Literal["text", "markdown", "html", "pdf", "docx"]
BlockKind: TypeAlias = Literal[
    "title", "heading", "paragraph", "item", "quote", "code", "table", "caption", "footnote", "bibliography", "aside"
]
PROSE: frozenset[BlockKind] = frozenset({"paragraph", "item", "quote"})
JSON_VERSION = 1


class GistmarkError(ValueError):
    """Input or an option that cannot be used. The message is written for the user."""


class Block(NamedTuple):
    """A stretch of the source. Blocks are in order and never overlap.

    A table's rows are lines and its cells are separated by tabs. An aside is text that is shown but is not
    prose: a byline, a list of links, a rule. An item starts after its bullet or number.
    """

    kind: BlockKind
    start: int
    end: int
    level: int = 0  # a heading's level or an item's depth, from 1
    marker: str = ""  # a numbered item's label, such as "3." or "(b)"


@dataclass(frozen=True, slots=True)
class Document:
    source: str
    blocks: list[Block]
    title: str | None = None
    language: str | None = None  # as the file declares it, unchecked
    notices: tuple[str, ...] = ()


@dataclass(slots=True)
class Sentence:
    text: str  # exactly source[start:end]
    line: str  # the text on one line, with words that were broken across lines mended
    start: int
    end: int
    words: int
    rank: int
    score: float
    topic: int
    selected: bool


@dataclass(frozen=True, slots=True)
class Topic:
    id: int
    keywords: list[str]
    size: int


@dataclass(frozen=True, slots=True)
class Search:
    """How the topics were found."""

    best: list[float]  # fitness by generation
    mean: list[float]
    sample: list[int]  # indices into the sentences, sorted by topic
    similarity: list[list[float]]  # eq. 3 between the sampled sentences


@dataclass(frozen=True, slots=True)
class Summary:
    text: str
    sentences: list[Sentence]
    topics: list[Topic]
    source: str
    blocks: list[Block]
    title: str | None
    language: str
    notices: list[str]
    shortest: int  # the fewest sentences in an extract: one, or all that are pinned
    longest: int  # the most: excluded and repeated sentences rank from here on
    search: Search | None = None

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain JSON values."""
        return {
            "version": JSON_VERSION,
            **{name: getattr(self, name) for name in self.__slots__},
            "sentences": [{name: getattr(each, name) for name in each.__slots__} for each in self.sentences],
            "topics": [asdict(topic) for topic in self.topics],
            "blocks": [block._asdict() for block in self.blocks],
            "search": self.search and asdict(self.search),
        }


@dataclass(frozen=True, slots=True)
class Generation:
    number: int
    best: float
    mean: float
    labels: list[int]  # the best clustering so far, one topic for each sentence in the search


@dataclass(frozen=True, slots=True)
class Progress:
    stage: Literal["reading", "sentences", "terms", "topics", "ranking"]
    fraction: float  # of this stage, from 0 to 1
    generation: Generation | None = None


_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[Progress, None, _Result]


def finish(steps: Steps[_Result], on_progress: Callable[[Progress], object] = lambda _: None) -> _Result:
    """Run a stepwise job to its end."""
    try:
        while True:
            on_progress(next(steps))
    except StopIteration as end:
        result: _Result = end.value
        return result
