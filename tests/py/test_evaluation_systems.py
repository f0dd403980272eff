import math
from itertools import compress, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from gistmark import summarize
from gistmark.evaluation import rouge
from gistmark.evaluation.corpus import Record
from gistmark.evaluation.sample import Example, Labelled, Sample
from gistmark.evaluation.settings import Settings
from gistmark.evaluation.systems import crf, hits, oracle, product, qcs, svm
from gistmark.evaluation.systems.features import describe

pytestmark = pytest.mark.native

NOUNS = ["harbour", "pump", "gate", "river", "bridge", "tower", "market", "garden", "engine", "valley", "road", "mill"]
word_lists = st.lists(st.sampled_from(NOUNS), min_size=2, max_size=7)


def text_of(sentences):
    return " ".join(f"The {' '.join(words)}." for words in sentences)


def sample_of(text, references=("The pump.",), words=100):
    return Sample.of(Record("a", text, tuple(references), "en"), Settings(words=words))


def test_an_extract_follows_the_ranking_without_repeats_and_ends_at_the_budget():
    sample = sample_of("The pump broke down. The gate held firm. The river rose fast. The river rose fast.", words=6)
    assert sample.extract(np.array([3, 2, 0, 1])) == "The pump\nThe river rose fast."


@pytest.mark.parametrize("criterion", [None, "F", "F1", "F2"])
def test_gistmarks_rows_are_what_users_get(criterion):
    rng = np.random.default_rng(0)
    text = text_of(rng.choice(NOUNS, 5) for _ in range(30))
    options = {"words": 30, "population": 8, "generations": 5, "seed": 3}
    method = {"method": "paper", "criterion": criterion} if criterion else {}
    summary = summarize(text, language="en", title="The mill", **options, **method)
    order = product.rank(Record("a", text, ("x",), "en", "The mill"), Settings(**options), criterion)
    assert [summary.sentences[index].rank for index in order] == list(range(30))


def test_authority_is_the_first_singular_vector_of_the_backward_graph():
    rng = np.random.default_rng(1)
    sentences = [rng.choice(NOUNS, rng.integers(2, 7)).tolist() for _ in range(15)]
    graph = np.zeros((15, 15))
    for later, one in enumerate(sentences):
        for earlier, other in enumerate(sentences[:later]):
            graph[later, earlier] = len({*one} & {*other}) / (math.log(len(one) + 1) + math.log(len(other) + 1))
    expected = np.abs(np.linalg.svd(graph)[2][0])
    np.testing.assert_allclose(hits.authority(sample_of(text_of(sentences))), expected / expected.max(), atol=1e-6)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(word_lists, min_size=1, max_size=8), st.lists(word_lists, min_size=1, max_size=3))
def test_each_pick_of_the_oracle_adds_the_most_recall_per_word(sentences, references):
    sample = sample_of(text_of(sentences), [text_of([words]) for words in references], words=15)

    def value(chosen):
        total = 0
        for grams in (list, lambda tokens: list(pairwise(tokens))):
            own = [gram for index in chosen for gram in grams(rouge.tokens(sample.lines[index], sample.language))]
            theirs = [grams(reference) for reference in sample.references]
            matches = sum(min(own.count(gram), each.count(gram)) for each in theirs for gram in set(each))
            total += matches / sum(map(len, theirs))
        return total

    picked = oracle.pick(sample).tolist()
    assert picked
    for step, index in enumerate(picked):
        before = picked[:step]
        free = set(np.flatnonzero(~sample.is_repeat).tolist()) - set(before)
        gains = {other: (value([*before, other]) - value(before)) / sample.words[other] for other in free}
        assert gains[index] == pytest.approx(max(gains.values()))
    assert sample.words[picked[:-1]].sum() < 15


@pytest.mark.parametrize("system", [crf, svm])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_classifier_learns_the_feature_that_decides(system, sign):
    tables = np.random.default_rng(0).normal(size=(21, 30, 3))
    training = [Labelled(Example(None, table), sign * table[:, 1] > 1) for table in tables[1:]]
    (order,) = system.rank(training, [Example(None, tables[0])])
    assert set(order[:3]) <= set(np.flatnonzero(sign * tables[0][:, 1] > 1))


def test_the_crf_learns_from_the_neighbours_labels():
    rng = np.random.default_rng(0)
    training = []
    for start in rng.integers(0, 18, 40):
        # Only the first of two picked sentences shows it.
        marked = (np.arange(20) == start)[:, None] * 1.0
        training.append(Labelled(Example(None, marked), np.isin(np.arange(20), [start, start + 1])))
    (order,) = crf.rank(training, [Example(None, (np.arange(20) == 9)[:, None] * 1.0)])
    assert order[0] == 9
    assert set(order[1:3]) == {8, 10}


def test_the_hmm_learns_that_signature_terms_mark_the_summary():
    rng = np.random.default_rng(0)
    documents = []
    for number in range(12):
        labels = np.isin(np.arange(20), rng.choice(20, 2, replace=False))
        sentences = [[f"item{number}"] * 4 + [rng.choice(NOUNS)] if key else rng.choice(NOUNS, 5) for key in labels]
        documents.append(Labelled(describe(sample_of(text_of(sentences), words=12)), labels))
    (order,) = qcs.rank(documents[1:], [documents[0].example])
    assert documents[0].labels[order[0]]
    assert sorted(order) == list(range(20))


@pytest.mark.parametrize("is_added", [False, True])
def test_signature_terms_pass_the_g_test(is_added):
    here = {noun: 1 + 2 * place for place, noun in enumerate(NOUNS)}
    elsewhere = {noun: 130 - 11 * place for place, noun in enumerate(NOUNS)}
    sample, other = (
        sample_of(text_of([noun] for noun, count in counts.items() for _ in range(count)))
        for counts in (here, elsewhere)
    )
    background = qcs.Background()
    for each in [other, sample][: 1 + is_added]:
        background.add(each)

    def is_signature(noun):
        table = [[counts[noun], sum(counts.values()) - counts[noun]] for counts in (here, elsewhere)]
        test = chi2_contingency(table, correction=False, lambda_="log-likelihood")
        return test.pvalue < 0.001 and here[noun] > test.expected_freq[0, 0]

    expected = {rouge.stemmer(sample.language)(noun) for noun in NOUNS if is_signature(noun)}
    assert expected
    assert set(compress(sample.terms, background.signature(sample, is_added=is_added))) == expected


def test_the_hmms_states_count_the_summary_sentences():
    labels = np.array([0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 0], bool)
    assert qcs.states(labels).tolist() == [0, 1, 3, 4, 4, 5, 7, 9, 11, 12, 11, 12]


def test_pivoted_qr_passes_over_a_sentence_that_adds_nothing():
    sample = sample_of("The pump and the gate. The gate and the pump. The river and the mill. The old road.", words=7)
    assert qcs.by_pivoted_qr(sample, np.array([0.9, 0.8, 0.5, 0.4])).tolist() == [0, 2, 1, 3]


def test_terms_are_stems_without_stop_words():
    sample = sample_of("The town's pumps are pumping. It is. Towns pump.")
    assert sample.terms == ["pump", "town"]
    assert sample.counts.toarray().tolist() == [[2, 1], [0, 0], [1, 1]]
