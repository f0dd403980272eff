"""Where each sentence stands: its paragraph, its section, and what that section is for."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Self

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Flags, Ints


class Role(IntEnum):
    OTHER = 0
    ASIDE = 1
    SUMMARY = 2
    CONCLUSION = 3
    DISCUSSION = 4
    GOALS = 5
    OPENING = 6
    PROPOSAL = 7
    RESULTS = 8
    DETAIL = 9


# The starts of words in a heading; "_" is a space, and "$" the heading's end. The first role that matches wins.
_HEADINGS = {
    Role.ASIDE: """acknowledg thanks$ copyright$ copyright_waiver license$ licence$ funding$ competing_interest
        conflicts_of_interest conflict_of_interest author_contrib authors_contrib non_goal rejected alternatives$
        alternatives_considered see_also further_reading external_link changelog change_log appendix signoff_checklist
        supporting_information supplementary abbreviations$ disclaimer$ about_the_author ethics_statement
        table_of_contents revision_history implementation_history danksagung siehe_auch weblinks remerciements
        voir_aussi agradecimientos véase_también agradecimentos ringraziamenti благодарност финансирование$
        конфликт_интересов см_также 致谢 謝辞""",
    Role.SUMMARY: """abstract$ summary$ synopsis$ tl_dr key_points key_findings key_takeaways at_a_glance highlights$
        zusammenfassung kurzfassung résumé$ resumen$ resumo$ riassunto samenvatting аннотация$ резюме$ 摘要 要旨 要約
        요약""",
    Role.CONCLUSION: "conclu fazit schlussfolgerung выводы заключение висновки wnioski 结论 結論 まとめ おわりに 결론",
    Role.DISCUSSION: "discussion diskussion discusión discussão обсуждение 讨论 考察",
    Role.GOALS: "goals$ purpose objective aims$ aim$ scope$ ziele$ zielsetzung objectif objetivo obiettiv цель 目的",
    Role.OPENING: """introdu motivation background overview description$ definition$ einleitung einführung überblick
        beschreibung inleiding введение вступ описание wstęp 引言 前言 概述 はじめに 概要 서론""",
    Role.PROPOSAL: "proposal proposed specification design$ rationale",
    Role.RESULTS: "results findings ergebnis résultats resultados risultati результаты 结果 結果",
    Role.DETAIL: """method material implementation test example compatib security risks definitions statistic
        troubleshooting faq questionnaire open_issues méthod métod metod beispiel метод материал 方法""",
}
_LONGEST_ROLE_HEADING = 60
_STARTS = {f" {start}".replace("_", " "): role for role, starts in _HEADINGS.items() for start in starts.split()}
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(eq=False, repr=False)
class Layout:
    """Arrays by sentence."""

    paragraph: Ints
    section: Ints
    heading: Ints  # how many headings come before
    role: Ints  # of the section's own heading
    outer_role: Ints  # of the last heading that has one
    is_item: Flags
    is_quote: Flags
    headings: list[str]

    @cached_property
    def start(self) -> int:
        """The first sentence of the text proper, after any contents, checklists and notices."""
        return int((self.outer_role != Role.ASIDE).argmax())

    @cached_property
    def position(self) -> Ints:
        """Counted from the start, with what comes before it put last."""
        return (np.arange(len(self.section)) - self.start) % len(self.section)

    @classmethod
    def of(cls, analysis: Analysis) -> Self:
        source, headings, rows = analysis.document.source, [], []
        role = outer = Role.OTHER
        outer_level = 0
        for block in analysis.document.blocks:
            if block.kind == "heading":
                headings.append(source[block.start : block.end])
                role = _role(headings[-1])
                # Plain text rarely shows its levels, so a sibling heading ends only the roles that are leaves.
                if role or block.level < outer_level or (block.level == outer_level and outer <= Role.SUMMARY):
                    outer, outer_level = role, block.level
            rows.append((len(headings), role, outer, block.kind == "item", block.kind == "quote"))
        blocks = np.array(analysis.candidates.blocks, np.intp)
        section, roles, outer_roles, is_item, is_quote = np.array(rows, np.intp)[blocks].T
        return cls(
            _counted(blocks), _counted(section), section, roles, outer_roles, is_item > 0, is_quote > 0, headings
        )


def _role(heading: str) -> Role:
    if len(heading) > _LONGEST_ROLE_HEADING:
        return Role.OTHER
    words = f" {' '.join(_WORD.findall(heading.lower()))}$"
    return next((role for start, role in _STARTS.items() if start in words), Role.OTHER)


def _counted(numbers: Ints) -> Ints:
    """Renumber a rising sequence as 0, 1, 2, …"""
    counted = np.zeros(len(numbers), np.intp)
    np.cumsum(numbers[1:] != numbers[:-1], out=counted[1:])
    return counted
