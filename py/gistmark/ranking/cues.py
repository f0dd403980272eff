"""Phrases with which authors announce, conclude and define. Their weights, learned in one language, serve all."""

import numpy as np

from gistmark.analysis import Analysis
from gistmark.arrays import Flags

# For each language three lists, parted by "|", of words and pairs of words. "_" is a space.
_CUES = {
    "en": """this_paper this_study this_article this_work this_report this_document this_proposal this_guide this_page
        this_pep this_eip this_kep this_rfc present_study our_study here_we we_propose proposes we_present we_introduce
        we_describe we_report we_investigated aim aims aimed objective purpose goal
        | results_show results_suggest results_indicate results_demonstrate our_results our_findings our_data we_show
        we_found we_demonstrate we_conclude in_conclusion in_summary taken_together overall
        | is_a is_an was_a was_an refers_to defined_as known_as""",
    "de": """diese_arbeit dieser_arbeit dieser_beitrag diesem_beitrag dieser_artikel diesem_artikel diese_studie
        dieser_studie vorliegende vorliegenden dieses_dokument diese_anleitung ziel
        | ergebnisse_zeigen unsere_ergebnisse wir_zeigen zusammenfassend insgesamt
        | ist_ein ist_eine war_ein war_eine bezeichnet versteht_man""",
    "fr": """cet_article cette_étude ce_travail ce_document ce_guide présente_étude nous_proposons nous_présentons
        l'objectif le_but | résultats_montrent résultats_suggèrent nos_résultats nous_montrons en_conclusion en_résumé
        | est_un est_une désigne""",
    "es": """este_artículo este_estudio este_trabajo este_documento esta_guía esta_investigación presente_estudio
        presente_trabajo proponemos presentamos objetivo propósito
        | resultados_muestran resultados_sugieren resultados_indican nuestros_resultados concluye en_conclusión
        en_resumen | es_un es_una fue_un fue_una se_define""",
    "pt": """este_artigo neste_artigo este_estudo neste_estudo deste_estudo este_trabalho neste_trabalho deste_trabalho
        presente_estudo propomos objetivo | resultados_mostram resultados_sugerem resultados_indicam conclui
        em_conclusão em_suma | é_um é_uma foi_um foi_uma""",
    "it": """questo_articolo questo_studio questo_lavoro presente_studio presente_lavoro proponiamo l'obiettivo scopo
        | risultati_mostrano risultati_suggeriscono in_conclusione in_sintesi | è_un è_una""",
    "nl": """dit_artikel dit_onderzoek deze_studie dit_document doel | resultaten_tonen concluderen samenvattend
        | is_een was_een""",
    "ru": """статье статья данной_работе данной_работы настоящей_работе настоящей_работы этой_работе нашего_исследования
        данного_исследования настоящего_исследования предлагается предложен рассматривается цель целью
        | результаты_показывают полученные_результаты показано установлено выявлено показали вывод таким_образом
        | представляет_собой называется является""",
    "zh": "本文 本研 旨在 目的 提出 | 表明 综上 总之 结论 | 是一 是指",
    "ja": "本稿 本研 本論 目的 提案 | 示し 示唆 結論 | とは",
    "ko": "논문 목적 제안 | 결론 나타 | 이란",
}
_LISTS = {
    code: [tuple(cue.replace("_", " ") for cue in kind.split()) for kind in kinds.split("|")]
    for code, kinds in _CUES.items()
}


def cues(analysis: Analysis) -> Flags:
    """Kinds of cue × sentences."""
    return np.array([analysis.tokens.holding(kind) for kind in _LISTS.get(analysis.language.code, [(), (), ()])])
