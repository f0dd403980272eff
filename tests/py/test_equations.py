"""Each equation of the paper against a loop written from its formula."""

import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.clustering import criteria, operators
from gistmark.clustering.evolution import Population
from gistmark.clustering.similarity import BASELINE, TermSets, on_grid, paired_product, sentence_excess
from gistmark.ranking import dominant

quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)
seeds = st.integers(0, 2**31 - 1)


def naive_similarity(sentences):
    def of_terms(a, b):
        fa, fb, fab = (sum(wanted <= each for each in sentences) for wanted in ({a}, {b}, {a, b}))
        if fab == 0:
            return math.exp(-1)
        if fa == fb == fab:
            return 1
        logs = math.log(fa), math.log(fb)
        return math.exp(-(max(logs) - math.log(fab)) / (math.log(len(sentences)) - min(logs)))

    def of_sentences(s, t):
        return sum(of_terms(a, b) for a in s for b in t) / (len(s) * len(t)) if s and t else math.exp(-1)

    return [[of_sentences(s, t) for t in sentences] for s in sentences]


def random_clustering(seed):
    rng = np.random.default_rng(seed)
    count, clusters = int(rng.integers(4, 12)), int(rng.integers(2, 5))
    similarity = rng.random((count, count))
    population = operators.repair(rng, operators.draw(rng, clusters, (3, count)), clusters)
    return (similarity + similarity.T) / 2, population, clusters


def naive_f1(similarity, labels):
    groups = [np.flatnonzero(labels == label) for label in set(labels)]
    return sum(sum(similarity[i, j] for i in group for j in group) / len(group) for group in groups)


def naive_f2(similarity, labels):
    groups = [np.flatnonzero(labels == label) for label in set(labels)]
    return sum(sum(similarity[i, j] for i in p for j in q) / (len(p) * len(q)) for p, q in combinations(groups, 2))


@quick
@given(st.lists(st.sets(st.integers(0, 7), max_size=5), min_size=1, max_size=40))
def test_similarity_follows_equations_1_to_3(sentences):
    pairs = np.array([(index, term) for index, each in enumerate(sentences) for term in each], np.intp).reshape(-1, 2)
    sets = TermSets.of(pairs[:, 0], pairs[:, 1], len(sentences), 8)
    assert np.allclose(sentence_excess(sets) + BASELINE, naive_similarity(sentences), rtol=0, atol=4e-5)


@quick
@given(seeds)
def test_criteria_follow_equations_4_to_6(seed):
    similarity, population, clusters = random_clustering(seed)
    f1, f2 = (np.array([naive(similarity, labels) for labels in population]) for naive in (naive_f1, naive_f2))
    expected = {"F1": f1, "F2": 1 / f2, "F": (1 + 1 / (1 + np.exp(-f1))) ** (1 / f2)}
    for name, values in expected.items():
        assert np.allclose(
            criteria.FITNESS[name](criteria.measure(similarity, population, clusters)), values, rtol=1e-9
        )


@quick
@given(seeds)
def test_gains_are_the_change_in_f1_when_a_sentence_moves(seed):
    similarity, population, clusters = random_clustering(seed)
    gains = operators.gains(criteria.measure(similarity, population, clusters), similarity.diagonal())[0]
    labels = population[0]
    for sentence, label in enumerate(labels):
        for target in range(clusters):
            moved = labels.copy()
            moved[sentence] = target
            change = naive_f1(similarity, moved) - naive_f1(similarity, labels)
            if (labels == label).sum() > 1:
                assert gains[target, sentence] - gains[label, sentence] == pytest.approx(change, abs=1e-9)


@quick
@given(seeds, st.integers(1, 7), st.sampled_from([1, 5, 1_000]), st.sampled_from([-0.4, 0.99]))
def test_the_paired_product_is_exact(seed, rows, count, lowest):
    rng = np.random.default_rng(seed)
    similarity = on_grid(rng.uniform(lowest, 1, (count, 3)))
    members = (rng.random((rows, count)) < rng.random((rows, 1)) * 2).astype(np.float32)
    assert np.array_equal(paired_product(members, similarity), members.astype(float) @ similarity.astype(float))


def test_the_trial_follows_equation_7():
    trio = np.array([[[0, 3, 1, 2]], [[3, 3, 0, 0]], [[1, 0, 3, 0]]])
    mutant = operators.arithmetic_mutant(trio, 0.5)
    assert mutant.tolist() == [[1, 4.5, -0.5, 2]]
    assert operators.to_labels(mutant + 0.1, 4).tolist() == [[1, 1, 0, 2]]
    assert operators.crossed(np.random.default_rng(0), (20_000,), 0.6).mean() == pytest.approx(0.6, abs=0.01)


def test_only_a_fitter_trial_replaces_its_parent_as_in_equation_8():
    population = Population(np.array([[1, 1], [2, 2], [3, 0]]), lambda each: each.sum(axis=1) * 1.0)
    population.challenge(np.array([[2, 1], [1, 1], [0, 3]]))
    assert population.individuals.tolist() == [[2, 1], [2, 2], [3, 0]]
    assert population.fitness.tolist() == [3, 4, 3]


def test_the_mask_follows_equation_12():
    paper_genes = np.array([-1.0, 1.0, 3.0])
    kept = operators.mask(np.random.default_rng(0), np.tile(paper_genes - 1, (20_000, 1)))
    assert np.allclose(kept.mean(axis=0), 1 / (1 + np.exp(-paper_genes)), rtol=0, atol=0.01)


def test_inversion_gives_the_papers_worked_example():
    genes, kept = np.array([[3, 2, 4, 2, 3, 1, 4, 1]]), np.array([[0, 1, 1, 0, 1, 0, 0, 1]], bool)
    assert operators.invert(genes, kept).tolist() == [[4, 2, 4, 1, 3, 2, 3, 1]]


@quick
@given(seeds)
def test_inversion_treats_each_individual_alone(seed):
    rng = np.random.default_rng(seed)
    genes, kept = operators.draw(rng, 9, (4, 7)), rng.random((4, 7)) < 0.5
    for before, mask, after in zip(genes, kept, operators.invert(genes, kept), strict=True):
        assert after[mask].tolist() == before[mask].tolist()
        assert after[~mask].tolist() == before[~mask].tolist()[::-1]


@quick
@given(seeds, st.integers(4, 30))
def test_donors_differ_from_each_other_and_from_the_parent(seed, size):
    donors = operators.donors(np.random.default_rng(seed), size)
    assert all(len({parent, *trio}) == 4 for parent, trio in enumerate(donors.T.tolist()))


@quick
@given(seeds, st.integers(1, 8))
def test_repair_fills_every_cluster_with_the_fewest_moves(seed, clusters):
    rng = np.random.default_rng(seed)
    broken = operators.draw(rng, min(clusters, 2), (5, 8))
    for before, after in zip(broken, operators.repair(rng, broken, clusters), strict=True):
        assert set(after) == set(range(clusters))
        assert (before != after).sum() == clusters - len(set(before))


def test_salience_lies_on_the_dominant_set():
    similarity = np.full((5, 5), 0.2)
    similarity[np.ix_([1, 3, 4], [1, 3, 4])] = 0.9
    assert np.allclose(dominant.salience(similarity), [0, 1 / 3, 0, 1 / 3, 1 / 3], rtol=0, atol=1e-9)


def test_clusters_take_turns_largest_first_with_ties_to_the_earlier_sentence():
    ranking = dominant.rank(np.full((5, 5), 0.5), np.array([0, 1, 1, 0, 1]))
    assert ranking.order.tolist() == [1, 0, 2, 3, 4]
