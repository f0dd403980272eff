"""Whole pages, with what news sites, blogs and encyclopedias put around an article."""

import pytest
from samples import document, prose

STORY = [
    "The river rose for three days and covered the low fields, the towpath and the cellars of the old mill.",
    "Farmers moved their cattle to the ridge, and the school became a shelter until the water went down again.",
    "The council has since promised a higher bank, though nobody has yet said who is going to pay for it.",
    "Engineers will measure the channel in spring, when the gravel that the flood carried down has settled.",
]
BODY = "".join(f"<p>{text}</p>" for text in STORY)
HEADLINE = "River floods the valley"
NOISE = "This has nothing to do with the story."


def page(body, title=f"{HEADLINE} | The Daily", head=""):
    return f"<html><head><title>{title}</title>{head}</head><body>{body}</body></html>"


@pytest.mark.parametrize(
    "extra",
    [
        f"<figure><img><span>{NOISE}</span></figure>",
        f"<div class=lead-image><img><div>{NOISE}</div></div>",
        f"<div><img><cite>{NOISE}</cite></div>",
        "<p>The mill at dawn. Photo: River Survey</p>",
        "<p>The mill at dawn. (River Survey/Getty Images)</p>",
        "<p>The mill at dawn © River Survey.</p>",
        "<p>Published 3 May 2021, 09:30</p>",
        "<p>Home › Regions › The Valley › Weather and rivers</p>",
        "<p>Tags: river, flood, valley</p>",
        "<p>This story was originally published in the weekly edition.</p>",
        "<p>Our river desk contributed to this report.</p>",
        "<p>Sign up for our morning newsletter.</p>",
        f"<p><span class='no-results hidden'>{NOISE}</span></p>",
        f"<div class='d-none d-print-block'>{NOISE}</div>",
        f"<div id=next-post>{f'<p>{NOISE}</p>' * 20}</div>",
        f"<div id=kommentare>{f'<p>{NOISE}</p>' * 20}</div>",
        f"<aside><ul>{'<li><a href=/tag>The name of a subject</a> (12 posts)' * 200}</ul></aside>",
        f"<!-- <script>while (n-- > 0) say('{NOISE}')</script> -->",
        "<h2>External links</h2><ul><li><a href=/map>A map</a> of the valley, drawn by the river survey.</ul>",
    ],
    ids=range(19),
)
def test_what_stands_beside_an_article_is_not_prose(extra):
    assert prose(page(f"<h1>{HEADLINE}</h1>{BODY}{extra}"), "html") == STORY


@pytest.mark.parametrize(
    "kept",
    [
        "The gates open at 09:30 on 3 May 2021.",
        "Copy the © sign into the footer.",
        "Finding: most of the farms along the lower river had no insurance against floods at all",
    ],
)
def test_a_sentence_that_looks_like_a_label_stays(kept):
    assert prose(page(f"{BODY}<p>{kept}</p>"), "html") == [*STORY, kept]


@pytest.mark.parametrize(
    "body",
    [
        f"<p>{NOISE}</p><h1>{HEADLINE}</h1>{BODY}",
        f"<h1>{HEADLINE}</h1><ul><li>3 May<li>Our river desk</ul>{BODY}",
        f"<main><div>{BODY}</div><div class=related><p itemprop=articleBody>{NOISE}</p></div></main>",
        f"<p>{NOISE}</p><div class='hentry subject-cookies format-image'><h1>{HEADLINE}</h1>{BODY}</div>",
        f"<div class='hidden md:block'>{BODY}</div><div class='hidden md:block'></div>",
    ],
    ids=range(5),
)
def test_the_article_starts_with_its_lede(body):
    assert prose(page(body), "html") == STORY


def test_a_section_that_the_title_names_does_not_displace_the_introduction():
    body = f"<h1>Valley</h1><p>It is wet here.</p><h2>{HEADLINE}</h2>{BODY}"
    assert prose(page(body), "html") == ["It is wet here.", *STORY]


def test_sections_are_kept_when_all_are_named_as_furniture():
    assert prose(page(f"<section class=part--ads>{BODY}</section>" * 3), "html") == STORY * 3


def test_a_long_discussion_does_not_displace_the_article():
    body = f"<div class=text><h1>{HEADLINE}</h1>{BODY * 3}</div><div class=talk>{f'<p>{NOISE}</p>' * 200}</div>"
    assert prose(page(body), "html")[:4] == STORY


@pytest.mark.parametrize(
    ("above", "title", "head"),
    [
        (f"<h1>The Daily</h1><h2>{HEADLINE}</h2>", f"The Daily » {HEADLINE}", ""),
        (f"<h1>Latest news</h1><h2><a href=/flood>{HEADLINE}</a></h2>", HEADLINE, ""),
        (f"<header><h1>The Daily</h1></header><h1>{HEADLINE}</h1>", "Floods - The Daily", ""),
        ("<h1>River<span class=sr-only>:</span>floods the valley</h1>", "", ""),
        (
            f"<aside><article><h1>Another story, with a long name</h1></article></aside><h2>{HEADLINE}</h2>",
            HEADLINE,
            "",
        ),
        ("", f"{HEADLINE} - The Daily", "<meta property=og:site_name content='The Daily'>"),
    ],
    ids=range(6),
)
def test_the_title_is_the_headline_and_not_the_site(above, title, head):
    assert document(page(above + BODY, title, head), "html").title == HEADLINE


def test_a_cited_page_goes_with_its_mark():
    html = "<p>It rose.<sup><a href=#n1>[1]</a></sup><sup>:&#8202;12–14&#8202;</sup> It fell.</p>"
    assert prose(html, "html") == ["It rose. It fell."]
