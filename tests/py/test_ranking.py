"""What the default ranking prefers and avoids."""

import pytest
from articles import RESERVOIR, mix

from gistmark import pipeline, summarize
from gistmark.language.catalog import resolve
from gistmark.language.terms import tokenize
from gistmark.model import finish
from gistmark.ranking.flaws import Flaws
from gistmark.ranking.layout import Layout, Role
from gistmark.ranking.network import WEIGHTS_FILE
from gistmark.readers import read


def ranked(text, **options):
    return [each.line for each in sorted(summarize(text, **options).sentences, key=lambda each: each.rank)]


def analysed(text, language="en"):
    return finish(pipeline.analyse(finish(read(text, "markdown")), resolve(language)))


def flaws_of(text, language="en"):
    analysis = analysed(text, language)
    return Flaws.of(analysis, Layout.of(analysis))


def test_a_short_extract_states_the_question_and_the_answer():
    extract = summarize(RESERVOIR, sentences=3).text
    assert "This report compares three ways" in extract
    assert "We conclude that repairing the pipes" in extract


def test_fragments_lead_ins_and_thanks_come_last():
    last = " ".join(ranked(RESERVOIR)[-6:])
    for flawed in ("would need the following:", "two excavators", "a depot near", "We thank"):
        assert flawed in last


def test_a_tied_sentence_follows_the_one_that_it_leans_on():
    order = ranked(RESERVOIR)
    assert order.index("Such fears have stopped similar projects before.") > order.index(
        "Farmers fear that pumping groundwater will dry their springs."
    )


def test_half_of_the_text_covers_every_section():
    extract = summarize(RESERVOIR, ratio=0.5).text
    assert all(any(word in extract for word in words) for words in (["iron"], ["aquifer", "Six wells"], ["plant"]))


def test_a_long_extract_covers_every_topic():
    summary = summarize(mix(4, 25, shuffle=False)[0], words=250)
    assert {each.topic for each in summary.sentences if each.selected} == {0, 1, 2, 3}


def test_news_is_summarized_from_its_start():
    news = (
        "A landslide closed the coast road on Monday and cut off two villages, officials said. "
        "Crews expect to clear the road within a week. Ferries will carry food to the villages until then. "
    ) + mix(3, 9)[0]
    assert summarize(news, sentences=2).text.startswith("A landslide closed")


def test_an_abstract_is_preferred():
    abstract = "Leaks waste more water than the town could gain from any new source."
    assert abstract in summarize(f"Abstract\n\n{abstract}\n\n{RESERVOIR}", sentences=3).text


def test_a_title_raises_the_sentences_that_share_its_words():
    plain, titled = (summarize(RESERVOIR, title=title) for title in (None, "Brine and the oyster beds in the bay"))
    gains = {
        after.score - before.score: after.line for before, after in zip(plain.sentences, titled.sentences, strict=True)
    }
    assert gains[max(gains)].startswith("Brine from the plant")


@pytest.mark.parametrize(
    ("text", "language", "is_tied"),
    [
        ("This is due to frost.", "en", True),
        ("“However, the pump held.”", "en", True),
        ("It broke twice.", "en", True),
        ("For these pumps, frost is fatal.", "en", True),
        ("The first is a seal.", "en", True),
        ("For the same reason, seals crack.", "en", True),
        ("In this paper we measure frost.", "en", False),
        ("This paper measures frost.", "en", False),
        ("This RFC defines a header.", "en", False),
        ("It is easy to drain the pump.", "en", False),
        ("Thistles grow here.", "en", False),
        ("Jedoch hielt die Pumpe.", "de", True),
        ("Dieser Artikel beschreibt Pumpen.", "de", False),
        ("Кроме того, насос работал.", "ru", True),
        ("因此水泵停了。", "zh", True),
    ],
)
def test_ties(text, language, is_tied):
    assert flaws_of(f"Winter came early.\n\n{text}", language).is_tied.tolist() == [False, is_tied]


@pytest.mark.parametrize(
    ("text", "is_broken"),
    [
        ("The pump needs these parts:", True),
        ("where the pump stands in water.", True),
        ("Returns the pressure in the tank.", True),
        ("- a spare seal for the old pump", True),
        ("- Running the pump without water in the tank.", True),
        ("- The pump must be drained before every winter", False),
        ("npm installs the package in seconds.", False),
        ("Perhaps the pump is too small.", False),
    ],
)
def test_fragments(text, is_broken):
    assert flaws_of(text).is_broken.tolist() == [is_broken]


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        ("1. Introduction", Role.OPENING),
        ("Non-Goals", Role.ASIDE),
        ("Goals", Role.GOALS),
        ("Заключение", Role.CONCLUSION),
        ("Abstract base classes", Role.OTHER),
        ("Summary statistics", Role.DETAIL),
        ("Executive summary", Role.SUMMARY),
        ("Contest rules", Role.OTHER),
    ],
)
def test_section_roles(heading, role):
    assert Layout.of(analysed(f"## {heading}\n\nThe pump ran.")).role.tolist() == [role]


def test_notices_before_the_text_do_not_take_the_place_of_its_start():
    analysis = analysed("## Copyright\n\nAnyone may copy it.\n\n## Pumps\n\nPumps move water. Seals wear out.")
    assert Layout.of(analysis).position.tolist() == [2, 0, 1]


def test_a_focus_finds_inflections_then_related_sentences():
    order = ranked(RESERVOIR, focus="membrane")
    assert "membranes" in order[0]
    assert "Electricity prices have doubled in ten years." in order[1:4]


def test_a_focus_finds_the_section_under_a_heading():
    text = "## Winter\n\nDrain the pump before frost.\n\n## Summer\n\nOil the pump weekly. Shade the pump at noon."
    assert ranked(text, format="markdown", focus="winter")[0] == "Drain the pump before frost."


def test_a_focus_without_a_match_says_so_and_changes_nothing():
    summary = summarize(RESERVOIR, focus="zeppelins")
    assert summary.sentences == summarize(RESERVOIR).sentences
    assert summary.notices == ["Nothing in the text matches the focus, so this is the general extract."]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "pump pumps pumped pumping"),
        ("en", "study studies studied"),
        ("en", "Ada Ada’s ADA"),
        ("de", "Haus Häuser"),
        ("fr", "l’école écoles e\u0301cole"),
        ("ru", "насос насосы насосами"),
    ],
)
def test_relatives_are_one_term(language, words):
    tokens = finish(tokenize([words, "zebra"], resolve(language)))
    assert tokens.term.tolist() == [0] * len(words.split()) + [1]


def test_words_are_not_cut_at_vowel_signs():
    assert finish(tokenize(["हिन्दी भाषा"], resolve("hi"))).forms == ["हिन्दी", "भाषा"]


def test_the_weights_stay_small():
    assert WEIGHTS_FILE.stat().st_size < 50_000
