"""The two searches on shuffled mixes of 2 to 6 documents: `topics.py CORPORA`."""

import random
import sys
import time
from statistics import mean

import numpy as np
from sklearn.metrics import normalized_mutual_info_score as nmi
from texts import documents

from gistmark import pipeline, summarize
from gistmark.clustering import criteria
from gistmark.language.catalog import ENGLISH
from gistmark.model import finish
from gistmark.options import Options
from gistmark.readers import read

EACH = 25


def mixes(pool, count, fewest_words):
    """A run of sentences from each document, shuffled together, and where each came from."""
    rng = random.Random(0)
    pool = [[each.line for each in sentences if each.words >= fewest_words] for sentences in pool]
    pool = [lines for lines in pool if len(lines) >= EACH]
    for number in range(count):
        origins = {}
        for source, lines in enumerate(rng.sample(pool, 2 + number % 5)):
            start = rng.randrange(len(lines) - EACH + 1)
            origins |= dict.fromkeys(lines[start : start + EACH], source)
        lines = rng.sample(list(origins), len(origins))
        html = "".join(f"<p>{line.replace('&', '&amp;').replace('<', '&lt;')}</p>" for line in lines)
        analysis = finish(pipeline.analyse(finish(read(html, "html")), ENGLISH, by_paper=True))
        sources = [next((origins[line] for line in lines if each in line), -1) for each in analysis.candidates.lines]
        yield analysis, sources, 2 + number % 5


def search(analysis, count, **options):
    began = time.perf_counter()
    topics, _ = finish(pipeline.find_topics(analysis, count, Options(**options)))
    return topics, time.perf_counter() - began


pool = [summarize(text).sentences for corpus in documents(sys.argv[1], "plos", "peps") for text in corpus]
for fewest_words in (1, 10):
    scores = [nmi(sources, search(each, None)[0].labels) for each, sources, _ in mixes(pool, 100, fewest_words)]
    print(f"NMI with k unknown, sentences of {fewest_words} or more words: {mean(scores):.3f}", flush=True)

rows = []
for analysis, sources, count in mixes(pool, 20, 1):
    runs = [search(analysis, count), search(analysis, count, method="paper", criterion="F1")]
    labels = np.array([topics.labels for topics, _ in runs])
    f1 = criteria.cohesion(criteria.measure(runs[1][0].similarity, labels, count))
    rows.append([f1, [nmi(sources, each) for each in labels], [1000 * seconds for _, seconds in runs]])
f1, agreement, times = np.mean(rows, axis=0)
wins = sum(each[0][0] > each[0][1] for each in rows)
print(f"k given, tuned and paper: F1 {f1[0]:.2f} and {f1[1]:.2f}, higher in {wins} of {len(rows)};", end=" ")
print(
    f"NMI {agreement[0]:.2f} and {agreement[1]:.2f}; {times[0]:.1f} and {times[1]:,.0f} ms, 1/{times[1] / times[0]:.0f}"
)
