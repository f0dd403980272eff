"""Lengths, edges and options of `summarize`."""

import json
import math

import pytest
from articles import RESERVOIR
from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark import GistmarkError, pipeline, summarize
from gistmark.model import finish
from gistmark.options import Options

METHODS = [{}, {"method": "lead"}, {"method": "paper", "population": 6, "generations": 3}]
PIECES = (
    "The cat sat it However This 42 ÉCOLE 猫 が 学校 हिन्दी 🚀 \ud800 \u200d \x00 ' \" . . . ? : - (a) # \n \n\n ﷺ İ ℃"
)
texts = st.lists(st.sampled_from(PIECES.split(" ")), max_size=60).map(" ".join) | st.text(max_size=80)


def chosen(summary):
    return [sentence for sentence in summary.sentences if sentence.selected]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(texts, st.sampled_from(METHODS), st.integers(1, 30), st.none() | texts)
def test_any_text_gives_a_consistent_summary(text, method, words, focus):
    summary = summarize(text, words=words, focus=focus, explain=True, **method)
    extract = chosen(summary)
    assert sorted(each.rank for each in summary.sentences) == list(range(len(summary.sentences)))
    assert sorted(each.rank for each in extract) == list(range(len(extract)))
    assert all(text[each.start : each.end] == each.text and math.isfinite(each.score) for each in summary.sentences)
    assert len(extract) == 1 or sum(each.words for each in extract) <= words
    assert len({each.line for each in extract}) == len(extract)
    assert bool(extract) == any(map(str.isalnum, text))
    assert sum(topic.size for topic in summary.topics) == len(summary.sentences)
    json.dumps(summary.to_dict(), allow_nan=False)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "text", ["Go", "ALL HANDS ON DECK. THE SHIP IS SINKING.", "It is. So it was. " * 9, "Tin melts. Owls hoot.", "7"]
)
def test_any_words_give_an_extract(text, method):
    assert summarize(text, sentences=1, **method).text in text.replace(". ", ".\n").split("\n")


@pytest.mark.parametrize("text", ["①.", "Ann: Go on.\n\nAnn: Stop.\n\nAnn: \xad"])
def test_sentences_without_a_term_or_without_speech(text):
    assert summarize(text).text


def test_a_lone_word_needs_no_notice():
    assert summarize("hello").notices == []


def test_the_extract_is_the_longest_prefix_that_fits():
    ranked = sorted(summarize(RESERVOIR).sentences, key=lambda each: each.rank)
    for count in range(1, 8):
        words = sum(each.words for each in ranked[:count])
        expected = sorted(each.start for each in ranked[:count])
        for length in ({"sentences": count}, {"words": words}, {"words": words + ranked[count].words - 1}):
            assert [each.start for each in chosen(summarize(RESERVOIR, **length))] == expected


def test_the_default_length_is_a_fifth_and_at_most_200_words():
    assert summarize(RESERVOIR).text == summarize(RESERVOIR, ratio=0.2).text
    long = " ".join(f"Plot {number} gave a heavy crop of barley." for number in range(300))
    assert len(summarize(long).text.split()) == 200


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": 0}, "words must be a whole number of 1 or more"),
        ({"words": "9"}, "words must be a whole number"),
        ({"sentences": True}, "sentences must be a whole number"),
        ({"ratio": 20}, "ratio must be a number from 0 to 1"),
        ({"ratio": 0}, "ratio must be above 0"),
        ({"ratio": math.nan}, "ratio must be a number"),
        ({"words": 9, "ratio": 0.5}, "one length only"),
        ({"method": "best"}, "one of gist, paper, lead"),
        ({"seed": -1}, "seed must be"),
        ({"focus": 3}, "focus must be text"),
        ({"pin": 3}, "pin must be a list"),
        ({"pin": [3]}, "no sentence starts at 3"),
        ({"pin": [12], "exclude": [12]}, "both pinned and excluded"),
        ({"lenght": 3}, "no option 'lenght'"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(GistmarkError, match=cause):
        summarize(RESERVOIR, **options)


@pytest.mark.native
def test_too_many_sentences_are_refused():
    with pytest.raises(GistmarkError, match="more than 250,000 sentences"):
        summarize("Run! " * 250_001)


@pytest.mark.native
def test_one_sentence_50_000_times_is_said_once():
    assert summarize("The cat sat on the mat. " * 50_000).text == "The cat sat on the mat."


def test_input_that_is_not_text_is_named():
    with pytest.raises(GistmarkError, match="not NoneType"):
        summarize(None)


@pytest.mark.parametrize("method", METHODS)
def test_pins_are_always_in_and_exclusions_never(method):
    ranked = [each.start for each in sorted(summarize(RESERVOIR, **method).sentences, key=lambda each: each.rank)]
    pinned = summarize(RESERVOIR, words=1, pin=ranked[-2:], **method)
    assert {each.start for each in chosen(pinned)} == set(ranked[-2:])
    whole = summarize(RESERVOIR, ratio=1, exclude=ranked[:1], **method)
    assert {each.start for each in chosen(whole)} == set(ranked[1:])


def test_copies_of_a_sentence_are_steered_as_one():
    text = "Shut the gate. Sheep graze here. Shut the gate."
    assert [each.start for each in chosen(summarize(text, ratio=1, pin=[33]))] == [15, 33]
    assert summarize(text, ratio=1, exclude=[33]).text == "Sheep graze here."
    assert summarize(text, exclude=[0, 15]).notices == ["Every sentence is excluded."]


def test_a_memo_never_changes_a_result():
    memo = pipeline.Memo()
    changes = [{}, {"focus": "wells"}, {"title": "Brine"}, {"seed": 3}, {"language": "de"}, {"topics": 2}, *METHODS]
    for text in (RESERVOIR, RESERVOIR[:700]):
        for options in changes:
            assert finish(pipeline.run(text, Options(**options), memo=memo)) == summarize(text, **options)
