"""Both searches, through the pipeline."""

import pytest
from articles import RESERVOIR, SUBJECTS, mix

from gistmark import GistmarkError, pipeline, summarize
from gistmark.limits import MAX_PAPER_SENTENCES
from gistmark.model import finish
from gistmark.options import Options

SMALL = {"method": "paper", "population": 12, "explain": True}


@pytest.mark.parametrize(("subjects", "each"), [(2, 12), (3, 20), (4, 25), (3, 150)])
def test_the_tuned_search_finds_the_subjects_and_their_number(subjects, each):
    text, truth = mix(subjects, each)
    summary = summarize(text)
    assert len(summary.topics) == subjects
    assert (
        len({(sentence.topic, subject) for sentence, subject in zip(summary.sentences, truth, strict=True)}) == subjects
    )
    for topic in summary.topics:
        assert topic.size == each
        assert any(set(topic.keywords) <= set(words.split()) for words in SUBJECTS)
        assert len(topic.keywords) == 3


@pytest.mark.parametrize("topics", [1, 2, 7, 40])
@pytest.mark.parametrize("each", [20, 100])
def test_a_given_number_of_topics_is_kept(topics, each):
    summary = summarize(mix(2, each)[0], topics=topics)
    assert [topic.id for topic in summary.topics] == list(range(topics))
    assert all(topic.size for topic in summary.topics)


def test_a_tiny_text_has_one_topic():
    assert len(summarize("Owls hunt at night. Owls nest in trees. Bats hunt too.").topics) == 1


def test_keywords_are_phrases_as_written_and_never_speakers():
    turns = [f"Chair: The kube-proxy {verb} today." for verb in ("failed", "restarted", "logged", "slowed")]
    assert summarize("\n\n".join(turns)).topics[0].keywords[0] == "kube-proxy"
    chinese = "人工智能改变医疗。学校使用人工智能。人工智能需要数据。工厂引进人工智能。"
    assert summarize(chinese).topics[0].keywords[0] == "人工智能"


@pytest.mark.parametrize("criterion", ["F", "F1", "F2"])
def test_the_papers_search_never_loses_fitness(criterion):
    search = summarize(mix(3, 8)[0], criterion=criterion, generations=30, topics=3, **SMALL).search
    assert len(search.best) == 31
    assert search.best == sorted(search.best)
    assert search.mean == sorted(search.mean)
    assert search.best[-1] > search.best[0]


def test_the_papers_defaults_are_its_table_1():
    options = Options()
    assert (options.population, options.generations, options.crossover, options.mutation) == (155, 1000, 0.6, 0.2)


def test_the_papers_k_follows_the_length():
    assert len(summarize(mix(3, 8)[0], words=60, generations=2, **SMALL).topics) == 5  # sentences of 12 words


def test_stagnation_ends_the_search():
    best = summarize(RESERVOIR, stagnation=5, **SMALL).search.best
    assert best[-6:] == [best[-1]] * 6
    assert len(best) == 6 or best[-7] < best[-1]


def test_a_time_limit_ends_the_search():
    assert len(summarize(RESERVOIR, seconds=0, **SMALL).search.best) == 1


def test_a_stop_keeps_the_best_so_far_and_is_not_remembered_as_a_full_run():
    memo, options, seen = pipeline.Memo(), Options(generations=20, **SMALL), []
    steps = pipeline.run(RESERVOIR, options, stop=lambda: len(seen) > 5, memo=memo)
    stopped = finish(steps, lambda progress: progress.generation and seen.append(progress.generation))
    assert stopped == summarize(RESERVOIR, generations=5, **SMALL)
    assert len(finish(pipeline.run(RESERVOIR, options, memo=memo)).search.best) == 21


def test_the_seed_decides_the_papers_result():
    first, again, other = (summarize(RESERVOIR, seed=seed, generations=5, **SMALL) for seed in (1, 1, 2))
    assert first == again
    assert first.search.best != other.search.best


def test_the_papers_method_states_its_limit():
    with pytest.raises(GistmarkError, match="at most 1,000 sentences"):
        summarize("Rain fell today. " * (MAX_PAPER_SENTENCES + 1), method="paper")


def test_the_papers_method_refuses_a_mass_of_long_sentences():
    sentence = " ".join(f"part{number}x" for number in range(200)) + "."
    with pytest.raises(GistmarkError, match="too many long sentences"):
        summarize(f"The {sentence} " * 60, method="paper")


def test_the_matrix_is_sorted_by_topic():
    summary = summarize(mix(3, 80)[0], explain=True)
    topics = [summary.sentences[index].topic for index in summary.search.sample]
    assert topics == sorted(topics)
    assert len(summary.search.similarity) == len(topics) == 160
