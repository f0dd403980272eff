import pytest
from samples import blocks, document, prose

from gistmark.model import GistmarkError
from gistmark.readers.html import tree

FIRST = "The river rose for three days and covered the low fields, the towpath and the cellars of the old mill."
SECOND = "Farmers moved their cattle to the ridge, and the school became a shelter until the water went down again."
THIRD = "The council has since promised a higher bank, though nobody has yet said who is going to pay for it."
STORY = [FIRST, SECOND, THIRD]
BODY = "".join(f"<p>{text}</p>" for text in STORY)
NOISE = "This has nothing to do with the story."


def page(body):
    return f'<!doctype html><html lang="en-GB"><head><title>Flood | The Daily</title></head><body>{body}</body></html>'


def test_blocks_have_their_kinds_and_levels():
    html = """<h1>Bees</h1><p>They   need\nwater.<h2>Care</h2>
    <ol start=3><li>Fill it.<ul><li>Daily.</ul><li>Clean it.</ol>
    <blockquote><p>Be calm.</p><footer>A keeper</footer></blockquote><pre>\n  a = 1<br>  b = 2\n</pre>
    <table><caption>Hives</caption><tr><th>Name<th>Frames<tr><td>North<td>10</table>
    <figure><img alt=Hive><figcaption>A hive.</figcaption></figure><dl><dt>Drone<dd>It has no sting.</dl>
    <section class=footnotes><ol><li>A note.</ol></section>"""
    assert blocks(html, "html") == [
        ("title", "Bees"),
        ("paragraph", "They need water."),
        ("heading", "Care"),
        ("item", "Fill it."),
        ("item", "Daily."),
        ("item", "Clean it."),
        ("quote", "Be calm."),
        ("aside", "A keeper"),
        ("code", "  a = 1\n  b = 2"),
        ("caption", "Hives"),
        ("table", "Name\tFrames\nNorth\t10"),
        ("caption", "A hive."),
        ("aside", "Drone"),
        ("paragraph", "It has no sting."),
        ("footnote", "A note."),
    ]
    assert [block[3:] for block in document(html, "html").blocks[2:6]] == [(2, ""), (1, "3."), (2, ""), (1, "4.")]


def test_title_and_language_come_from_the_page():
    found = document(page(BODY), "html")
    assert (found.title, found.language) == ("Flood | The Daily", "en-GB")
    assert document(page(f"<h1>Flood</h1><div itemprop=articleBody>{BODY}</div>"), "html").title == "Flood"


@pytest.mark.parametrize(
    "furniture",
    [
        "<nav><nav>{0}</nav>{0}</nav>",
        "<script>{0}</script><style>{0}</style><noscript>{0}</noscript><template><p>{0}</template>",
        "<p hidden>{0}</p><div style='color: red; DISPLAY: none'>{0}</div><div aria-hidden=true>{0}</div>",
        "<span class=sr-only>{0}</span><div class=hidden>{0}</div>",
        "<p data-gistmark-ignore>{0}</p><div data-pagefind-ignore=all>{0}</div>",
        "<header><p>{0}</header><aside>{0}</aside><footer>{0}</footer><form><p>{0}</form>",
        "<div id=cookie-banner>{0}</div><div class=shareBar>{0}</div><div class='box related_posts'>{0}</div>",
        "<div id=comments>" + "<article><p>{0}</article>" * 40 + "</div>",
        "<div class=consent-form>" + "<p>{0}</p>" * 40 + "</div>",
        "<div role=tablist><button>{0}</button></div><label>{0}</label>",
        "<p class=admonition-title>{0}</p><div class=admonitionHeading_Gvgb>{0}</div><p class=byline>{0}</p>",
        "<ul><li><a href=/a>{0}</a><li><a href=/b>{0}</a></ul><p>More: <a href=/c>{0}</a></p>",
        "<div>" + "<div><h3><a href=/other>Other news</a></h3><p>{0}</div>" * 2 + "</div>",
    ],
)
def test_furniture_is_not_prose(furniture):
    assert prose(page(BODY + furniture.format(NOISE)), "html") == STORY


@pytest.mark.parametrize(
    "wrapper",
    [
        "<div>{noise}</div><main>{body}</main>",
        "<main><div>{noise}</div><article>{body}</article></main>",
        "<div>{noise}</div><div role=main>{body}</div>",
        "<main><p>{noise}</p><div class=vp-doc>{body}</div></main>",
        "<div id=top>{noise}</div><div id=page><div id=left>{body}</div></div>",
        "<table><tr><td>{noise}<td>{body}{body}</table>",
        "<form><div class='content-sidebar-wrap comments-open'>{body}</div></form>",
        "<div aria-hidden=true>{body}</div><div role=dialog>{noise}</div>",
    ],
)
def test_the_content_is_found(wrapper):
    assert set(prose(page(wrapper.format(body=BODY, noise=NOISE)), "html")) == set(STORY)


@pytest.mark.parametrize(
    "content",
    [
        "<details><summary>More</summary><div style=display:none><p>{}</div></details>",
        "<div role=tabpanel hidden><p>{}</div>",
        "<div hidden=until-found><p>{}</div>",
        "<aside class='starlight-aside starlight-aside--tip'><p>{}</aside>",
        "<section id=comments><h2 class=anchorWithStickyNavbar>Comments</h2><p>{}</section>",
        "<div class='post tag-cookies'><p>{}</div>",
        "<table role=presentation><tr><td>{}<td></table>",
    ],
)
def test_content_that_looks_like_furniture_stays(content):
    assert prose(page(BODY + content.format("Keep this sentence.")), "html") == [*STORY, "Keep this sentence."]


def test_a_fragment_is_read_whole():
    assert prose(f"<main><div>It rained.</div><article>{BODY}</article></main>", "html") == ["It rained.", *STORY]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("It froze.<sup class=reference><a href=#c1>[1]</a></sup> It thawed.", "It froze. It thawed."),
        ("It froze <a href=#f><sup>2</sup></a>.", "It froze."),
        ("It froze.<sup>[<i>citation needed</i>]</sup>", "It froze."),
        ("It was shown<sup>12,13</sup> before.", "It was shown before."),
        ("It covers 10<sup>6</sup> km<sup>2</sup>.", "It covers 10⁶ km²."),
        ("It is <a href=#x>so</a>.<a class=x href=#a>¶</a>", "It is so."),
        ("It costs <del>ten</del> <ins>two</ins> &amp; no more.", "It costs two & no more."),
        ("So <math><mi>x</mi> <mo>=</mo><annotation>x=</annotation></math><i class=katex-html>x=</i> 1.", "So x= 1."),
        ("川の\n  そばに<ruby>町<rt>まち</rt></ruby>がある。", "川のそばに町がある。"),
        pytest.param(f"A &#{'9' * 5_000}; b.", "A \ufffd b.", id="endless reference"),
        ("A <![bad section> and\0 a NUL are <?x?>dropped.", "A and a NUL are dropped."),
    ],
)
def test_inline_markup(html, text):
    assert prose(f"<p>{html}</p>", "html") == [text]


def test_breaks_part_paragraphs_but_not_wrapped_sentences():
    html = "<div><b>The flood</b></div><div>It rained<br>for days.<br><br>It stopped.<br>We left.</div>"
    assert blocks(html, "html") == [
        ("heading", "The flood"),
        ("paragraph", "It rained for days."),
        ("paragraph", "It stopped."),
        ("paragraph", "We left."),
    ]


def test_text_pasted_from_word():
    html = """<!--[if gte mso 9]><xml>Normal</xml><![endif]--><p class=MsoTitle>Plan<o:p></o:p></p>
    <p class=MsoListParagraph style='mso-list:l0 level2 lfo1'><![if !supportLists]><span
    style='mso-list:Ignore'>a.<span>
    &nbsp;</span></span><![endif]>Dig it.<a href="#_ftn1"><span>[1]</span></a></p>"""
    assert blocks(html, "html") == [("title", "Plan"), ("item", "Dig it.")]
    assert document(html, "html").blocks[1][3:] == (2, "a.")


def test_text_pasted_from_google_docs_is_not_all_bold():
    html = '<b style="font-weight:normal"><p><span style="font-weight:700">Plan</span><p><span>Dig it</span></b>'
    assert blocks(html, "html") == [("heading", "Plan"), ("paragraph", "Dig it")]


def test_a_section_of_references_is_a_bibliography_only_if_it_cites():
    cited = "<h2>References</h2><ul><li>River Survey (2019). Annual report.</ul>"
    explained = "<h2>References</h2><p>A reference borrows a value."
    assert prose(BODY + cited, "html") == STORY
    assert prose(BODY + explained, "html") == [*STORY, "A reference borrows a value."]


def test_labels_among_sentences_are_not_prose():
    assert prose(f"<p>Staff writer</p>{BODY}<p>Advertisement", "html") == STORY


def test_a_page_without_prose_still_has_candidates():
    assert prose("<h1>Stock</h1><table><tr><th>Seeds<th>Jars<tr><td>Beans<td>4</table>", "html") == [
        "Seeds Jars",
        "Beans 4",
    ]


def test_deep_nesting_is_refused_but_tags_left_open_are_not():
    assert prose("<div>" * 450 + "Deep.", "html") == ["Deep."]
    assert len(prose("<font>It goes on.<br>" * 2_000 + "<p>It ends.", "html")) == 2_001
    with pytest.raises(GistmarkError, match="nested"):
        document("<div>" * 600, "html")


def test_too_many_tags_are_refused(monkeypatch):
    monkeypatch.setattr(tree, "_MOST_TAGS", 10)
    with pytest.raises(GistmarkError, match="tags"):
        document("<br>" * 11, "html")


@pytest.mark.parametrize("tail", ["<a " * 20_000, "<!--" * 20_000, '<p title="' + "x" * 100_000], ids=range(3))
def test_an_unfinished_tag_ends_the_page(tail):
    assert prose(f"<p>It ends here.{tail}", "html") == ["It ends here."]
