import pytest
from samples import blocks, document, prose

from gistmark.model import GistmarkError


@pytest.mark.parametrize(
    "front",
    [
        '---\ntitle: "Seed: storage"\nlang: fr\ntags:\n  - a\n---\n',
        "---\n# A comment\ntitle: >-\n  Seed:\n  storage\nlanguage: fr\n...\n\n# Seed: storage\n",
        "+++\ntitle = 'Seed: storage'\nlang = 'fr'\n+++\n",
    ],
)
def test_front_matter_gives_title_and_language(front):
    assert blocks(front + "Keep it dry.", "markdown") == [("title", "Seed: storage"), ("paragraph", "Keep it dry.")]
    assert document(front, "markdown").language == "fr"


def test_text_between_rules_is_not_front_matter():
    assert prose("---\n\nKeep it dry.\n\n---\n\nLabel it.", "markdown") == ["Keep it dry.", "Label it."]


def test_only_a_lone_top_heading_is_the_title():
    assert document("# Seeds\n\nText.\n\n## Care", "markdown").title == "Seeds"
    assert document("# Seeds\n\nText.\n\n# Bulbs", "markdown").title is None


@pytest.mark.parametrize(
    "markup",
    [
        '!!! note "Take care"\n\n    Keep it dry.',
        "???+ tip\n    Keep it dry.",
        '=== "Linux"\n\n    Keep it dry.\n\n=== "Mac"\n\n    ```\n    Not this.\n    ```',
        ":::tip[Take care]\nKeep it dry.\n:::",
        "::: warning Take care\n\nKeep it dry.\n\n:::",
        "> [!WARNING]\n> Keep it dry.",
        "import Tabs from '@theme/Tabs';\nimport {\n  A,\n} from './a';\n\nKeep it dry.",
        '<Tabs\n  values={[{a: 1}]}>\n  <TabItem value="a">\n    Keep it *dry*.\n  </TabItem>\n</Tabs>',
        "[![Build](b.svg)](https://example.org) ![Logo](l.png)\n\nKeep it dry.",
        "[TOC]\n\n- [Care](#care)\n  1. [Water](#water)\n\nKeep it dry.",
        "- [x] Keep it dry.",
        "$$\nx = 1.\n$$\n\nKeep it dry.",
        "Keep it dry.[^a]\n\n[^a]: Not this.\n\n    Nor this.",
        "Keep [it][ref] <em>dry</em>.<!-- Not this. -->\n\n[ref]: https://example.org 'Nor this.'",
        "<!--\nNot this.\n\nNor this.\n-->\n<details><summary>More</summary>\n\nKeep it dry.\n\n</details>",
        "Keep it ~~wet~~ dry.\n{: .note }",
        "Seed\n: Keep it dry.",
        "| Not. | This. |\n| Nor. | This. |\n\nKeep it dry.",
        "    Not this.\n\nKeep it\r\ndry.",
    ],
)
def test_only_the_prose_is_prose(markup):
    assert prose(markup, "markdown") == ["Keep it dry."]


@pytest.mark.parametrize(
    "text",
    [
        "Pass <your name> as a List<T> to the <script> tag.",
        "It costs $5 and $6, or 2**8 cents.",
        "Tariffs on what we\nimport from 'abroad' rose.",
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert prose(text, "markdown") == [text.replace("\n", " ")]


def test_a_heading_loses_its_id():
    assert blocks("## Care {#care}\nUse $x_1$.", "markdown") == [("heading", "Care"), ("paragraph", "Use x_1.")]


def test_deep_nesting_is_refused_rather_than_dropped():
    assert prose(">" * 90 + " Deep.", "markdown") == ["Deep."]
    with pytest.raises(GistmarkError, match="nested"):
        document(">" * 5_000 + " Deep.", "markdown")
