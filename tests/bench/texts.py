"""Real text for the benchmarks, from the train splits of a folder of corpora."""

from pathlib import Path

from gistmark.evaluation.corpus import load


def documents(folder, *names):
    return [
        [record.text for record in load(Path(folder, f"{name}.jsonl.gz")) if record.split == "train"] for name in names
    ]


class Fresh:
    """Hands out each paragraph once, taking documents from the corpora in turn."""

    def __init__(self, folder, *names):
        corpora = documents(folder, *names)
        texts = (each[index] for index in range(max(map(len, corpora))) for each in corpora if index < len(each))
        self._paragraphs = (paragraph for text in texts for paragraph in text.split("\n\n"))

    def paragraphs(self, words):
        taken = []
        while words > 0:
            taken.append(next(self._paragraphs))
            words -= len(taken[-1].split())
        return taken

    def text(self, words):
        return "\n\n".join(self.paragraphs(words))
