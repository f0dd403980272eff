"""Words that tie a sentence to the one before it, by language. "_" is a space."""

import re
from functools import cache

_TIES = {
    "en": """he she they him them his her hers their its it this that these those such both neither either each_of
        another other others the_other the_latter the_former the_same the_rest the_above the_second the_third here
        and but or nor so yet then also too again still thus hence therefore however instead besides moreover
        furthermore further additionally similarly likewise conversely consequently accordingly nevertheless
        nonetheless otherwise meanwhile afterwards thereafter subsequently alternatively rather indeed specifically
        namely second secondly third thirdly fourth next lastly finally for_example for_instance e.g i.e in_addition
        in_contrast by_contrast in_particular in_other_words in_turn in_fact as_a_result as_a_consequence
        on_the_other_hand on_the_contrary at_the_same_time even_so after_all in_both to_do_so to_do_this since_then
        if_so if_not which yes the_preceding the_previous the_next the_first_is the_first_was the_first_one""",
    "de": """er sie es ihr ihre sein seine dies diese dieser dieses diesen diesem jene solche deren dessen dabei dadurch
        dafür dagegen daher damit danach daneben dann darauf daraus darin darüber davon dazu deshalb deswegen dennoch
        aber und doch jedoch allerdings außerdem auch ebenso ebenfalls ferner zudem somit so trotzdem hier
        hierbei hierzu dort andere weitere beide letztere gleichzeitig andererseits
        stattdessen zum_beispiel beispielsweise das_ist das_heißt""",
    "fr": """il ils elle elles celui celle ceux cela ceci ce cette ces cet son sa ses leur leurs mais et or donc ainsi
        aussi alors cependant toutefois pourtant néanmoins ensuite puis enfin de_plus en_outre en_effet en_revanche
        par_ailleurs par_exemple par_conséquent""",
    "es": """él ella ellos ellas ello esto este esta estos estas eso ese esa esos esas su sus dicho dicha pero y así
        además también entonces luego asimismo finalmente sin_embargo no_obstante por_tanto por_lo_tanto por_ello
        por_eso por_ejemplo por_otro_lado en_cambio es_decir""",
    "pt": """ele ela eles elas isto isso este esta estes estas esse essa esses essas seu sua tal mas e assim também
        porém contudo entretanto portanto então além_disso no_entanto por_isso por_exemplo por_outro_lado ou_seja""",
    "it": """egli lui lei essi esso essa ciò questo questa questi queste tale tali ma e così anche però tuttavia
        quindi dunque inoltre infatti invece infine poi pertanto ad_esempio per_esempio""",
    "nl": """hij zij ze dit dat deze die hun haar maar en dus ook toch echter daarom daarnaast daarna daardoor hierdoor
        bovendien vervolgens bijvoorbeeld""",
    "ru": """он она оно они его её ее их это этот эта эти этого этим такой такая такое такие но и а однако поэтому
        также тогда затем здесь там например следовательно напротив кроме_того при_этом в_то_же_время тем_не_менее
        в_частности в_результате""",
    "zh": "他 她 它 这 這 那 其 此 但 而 因此 所以 然而 不过 另外 同时 例如 于是",
    "ja": "彼 これ それ この その そして しかし また だが さらに そのため つまり 例えば 一方 ただし なお",
    "ko": "그러나 그리고 그래서 하지만 또한 따라서 그는 그녀 그들 이는 이것 이러한 이런 한편",
}
# In English, also a preposition before a demonstrative: "For these machines", "Because of that".
_POINTING = r"""(?:(?:\w+\ )?of|(?:due\ )?to|for|in|with|without|on|at|by|under|from|after|as|like|despite|given)
    \ (?:these|those|such|this|that|the\ same)"""
# Openings that look tied and are not: the document names itself, or "it" stands for what follows.
_FREE = {
    "en": r"""(?:(?:in|for|with)\ )?this\ (?:\w+\ )?(?:(?-i:[A-Z]{2,5})|act|bill|paper|article|essay|study|work|review
            |report|book|chapter|post|document|proposal|specification|standard|guide|manual|tutorial|page|memo|thesis)\b
        |it(?:\ is|\ was|'s|’s)\ (?:\w+\ ){1,2}(?:to|that)\b|here,?\ (?:we|i)\b|both\ (?:\S+\ ){1,4}and\b""",
    "de": r"diese[rs]?\ (?:artikel|beitrag|arbeit|studie|dokument|anleitung)\b|es\ (?:gibt|gab|handelt)\b",
    "fr": r"cet(?:te)?\ (?:article|étude)\b|ce\ (?:document|guide|travail)\b|il\ (?:y\ a|faut|existe)\b",
    "es": r"est[ea]\ (?:artículo|estudio|trabajo|documento|guía|investigación)\b",
    "pt": r"est[ea]\ (?:artigo|estudo|trabalho|documento|guia|pesquisa)\b",
    "it": r"quest[oa]\ (?:articolo|studio|lavoro|documento|guida)\b",
    "ru": r"эта\ (?:статья|работа)\b",
}


def is_tied(lines: list[str], language: str) -> list[bool]:
    """For each sentence, whether its opening leans on what came before."""
    if language not in _TIES:
        return [False] * len(lines)
    return list(map(bool, map(_opening(language).match, lines)))


@cache
def _opening(language: str) -> re.Pattern[str]:
    ties = "|".join(re.escape(tie.replace("_", " ")) for tie in _TIES[language].split())
    if language == "en":
        ties += f"|{_POINTING}"
    end = "" if language in ("zh", "ja", "ko") else r"(?![\w-])"
    return re.compile(rf"\W*+(?!{_FREE.get(language, '(?!)')})(?:{ties}){end}", re.IGNORECASE | re.VERBOSE)
