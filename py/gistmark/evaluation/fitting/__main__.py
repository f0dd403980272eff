"""`python -m gistmark.evaluation.fitting CORPUS…`: refit the weights on the train splits, or study them."""

import argparse
import json
from functools import partial
from pathlib import Path

from threadpoolctl import threadpool_limits

from gistmark.evaluation.corpus import load, name_of
from gistmark.evaluation.fitting.examples import Example
from gistmark.evaluation.fitting.fit import fit, to_dict
from gistmark.evaluation.fitting.study import study
from gistmark.evaluation.workers import run_all
from gistmark.model import GistmarkError
from gistmark.ranking.network import WEIGHTS_FILE

_CREDITS = {
    "billsum": "BillSum; summaries by the Congressional Research Service; US government work",
    "eips": "ethereum/EIPs; summaries by their authors; CC0",
    "keps": "kubernetes/enhancements; summaries by their authors; Apache-2.0",
    "peps": "python/peps; summaries by their authors; public domain or CC0",
    "plos": "PLOS/allofplos; summaries by their authors; CC BY or CC0",
    "qmsum": "Yale-LILY/QMSum; summaries by QMSum's annotators; MIT",
    "squality": "nyu-mll/SQuALITY; stories from Project Gutenberg, summaries by SQuALITY's writers; CC BY",
    "wiki_de": "dennlinger/klexikon; articles and leads by Wikipedia's editors; CC BY-SA",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gistmark.evaluation.fitting", description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--study", action="store_true", help="print held-out ROUGE-2 and the ablation; write nothing")
    arguments = parser.parse_args()
    try:
        records = [(name_of(path), each) for path in sorted(arguments.corpora) for each in load(path)]
    except (GistmarkError, OSError) as error:
        parser.error(str(error))
    jobs = [partial(Example.of, name, record) for name, record in records if record.split == "train"]
    if not jobs:
        parser.error('No document has "split": "train".')
    examples = run_all(list(jobs), "reading", None)
    names = list(dict.fromkeys(example.corpus for example in examples))
    if arguments.study:
        print("| | " + " | ".join([*names, "mean"]) + " |\n" + "| --- " * (len(names) + 2) + "|")
        for variant, row in study(examples).items():
            scores = [row[name] for name in names]
            print(f"| {variant} | " + " | ".join(f"{each:.4f}" for each in [*scores, sum(scores) / len(scores)]) + " |")
        return
    credit = [f"{name}: {_CREDITS[name]}" if name in _CREDITS else name for name in names]
    with threadpool_limits(1):
        stored = to_dict(fit(examples), credit)
    WEIGHTS_FILE.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")
    print(f"Wrote {WEIGHTS_FILE}, fitted on {len(examples)} documents of:", *credit, sep="\n  ")


if __name__ == "__main__":
    main()
