"""Time and memory as the words grow tenfold, by format and script, and the command's start: `growth.py CORPORA`."""

import html
import random
import subprocess
import sys
import textwrap
import time
import tracemalloc
from pathlib import Path

from texts import Fresh

from gistmark import summarize
from gistmark.language import stemming

sys.path.append(str(Path(__file__).parents[1] / "py" / "readers"))
import samples

SIZES = (1_000, 10_000, 97_000, 970_000)
ENGLISH = ("plos", "peps", "keps", "squality", "eips", "qmsum")


def as_pdf(paragraphs):
    plain = (each.encode("ascii", "ignore").decode().translate(dict.fromkeys(b"()\\")) for each in paragraphs)
    lines = [line for each in plain for line in [*textwrap.wrap(each, 86), ""]]
    return samples.pdf(*(samples.lines(lines[start : start + 50]) for start in range(0, len(lines), 50)))


def as_chinese(paragraphs):
    """The corpora have no Chinese, so each English word becomes one or two characters of its own."""
    characters = [chr(0x4E00 + index) for index in range(3_000)]
    spellings = {}

    def spell(word):
        if word not in spellings:
            spellings[word] = "".join(random.Random(word).choices(characters, k=1 + (len(word) > 4)))
        return spellings[word] + "。" * word.endswith(".") + "，" * word.endswith(",")

    return "\n\n".join("".join(map(spell, each.split())) for each in paragraphs)


def escaped(paragraphs):
    return [html.escape(each) for each in paragraphs]


KINDS = {
    "text": ("\n\n".join, {}),
    "text, with a focus": ("\n\n".join, {"focus": "cell growth"}),
    "Chinese": (as_chinese, {}),
    "markdown": (lambda parts: "\n\n".join(escaped(parts)).encode(), {"format": "markdown"}),
    "html": (lambda parts: "".join(f"<p>{each}</p>" for each in escaped(parts)).encode(), {"format": "html"}),
    "docx": (
        lambda parts: samples.docx(*(samples.paragraph(samples.run(each)) for each in escaped(parts))),
        {"format": "docx"},
    ),
    "pdf": (as_pdf, {"format": "pdf"}),
}


def measure(data, options):
    stemming.forget()
    began = time.perf_counter()
    summarize(data, **options)
    seconds = time.perf_counter() - began
    stemming.forget()
    tracemalloc.start()
    summarize(data, **options)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def report(name, write, options, corpora, sizes):
    fresh = Fresh(sys.argv[1], *corpora)
    summarize(write(fresh.paragraphs(1_000)), **options)
    times, peaks = zip(*(measure(write(fresh.paragraphs(words)), options) for words in sizes), strict=True)
    growth = (
        f"last step: time {times[-1] / times[-2]:.1f}×, memory {peaks[-1] / peaks[-2]:.1f}× to {peaks[-1] / 1e6:.0f} MB"
    )
    print(name.ljust(20), *(f"{1000 * each:,.0f} ms".rjust(10) for each in times), growth, sep="  ", flush=True)


print("Words".ljust(20), *(f"{words:,}".rjust(10) for words in SIZES), sep="  ")
for name, (write, options) in KINDS.items():
    report(name, write, options, ENGLISH, SIZES)
report("German", "\n\n".join, {}, ["wiki_de"], SIZES[:3])

text = Fresh(sys.argv[1], "eips").text(1_000).encode()
for name, command in (
    ("The command, 1,000 words", ["-m", "gistmark"]),
    ("Importing NumPy alone", ["-c", "import numpy"]),
):
    times = []
    for _ in range(7):
        began = time.perf_counter()
        subprocess.run([sys.executable, *command], input=text, capture_output=True, check=True)
        times.append(time.perf_counter() - began)
    print(f"{name}: {1000 * sorted(times)[3]:.0f} ms")
