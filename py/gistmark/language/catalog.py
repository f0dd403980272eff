"""The languages that can be named or detected."""

import re
from typing import NamedTuple

from gistmark.model import GistmarkError


class Language(NamedTuple):
    code: str
    name: str
    native_name: str
    stemmer: str | None = None  # the prefix of a Snowball module
    supported: bool = True  # False: it is summarized by the general rules, and the user is told


_SUPPORTED = (
    Language("ar", "Arabic", "العربية", "arabic"),
    Language("hy", "Armenian", "հայերեն", "armenian"),
    Language("eu", "Basque", "euskara", "basque"),
    Language("ca", "Catalan", "català", "catalan"),
    Language("zh", "Chinese", "中文"),
    Language("cs", "Czech", "čeština", "czech"),
    Language("da", "Danish", "dansk", "danish"),
    Language("nl", "Dutch", "Nederlands", "dutch"),
    Language("en", "English", "English", "porter"),
    Language("eo", "Esperanto", "Esperanto", "esperanto"),
    Language("et", "Estonian", "eesti", "estonian"),
    Language("fi", "Finnish", "suomi", "finnish"),
    Language("fr", "French", "français", "french"),
    Language("de", "German", "Deutsch", "german"),
    Language("el", "Greek", "ελληνικά", "greek"),
    Language("hi", "Hindi", "हिन्दी", "hindi"),
    Language("hu", "Hungarian", "magyar", "hungarian"),
    Language("id", "Indonesian", "Bahasa Indonesia", "indonesian"),
    Language("ga", "Irish", "Gaeilge", "irish"),
    Language("it", "Italian", "italiano", "italian"),
    Language("ja", "Japanese", "日本語"),
    Language("ko", "Korean", "한국어"),
    Language("lt", "Lithuanian", "lietuvių", "lithuanian"),
    Language("ne", "Nepali", "नेपाली", "nepali"),
    Language("no", "Norwegian", "norsk", "norwegian"),
    Language("fa", "Persian", "فارسی", "persian"),
    Language("pl", "Polish", "polski", "polish"),
    Language("pt", "Portuguese", "português", "portuguese"),
    Language("ro", "Romanian", "română", "romanian"),
    Language("ru", "Russian", "русский", "russian"),
    Language("sr", "Serbian", "српски", "serbian"),
    Language("st", "Sesotho", "Sesotho", "sesotho"),
    Language("es", "Spanish", "español", "spanish"),
    Language("sv", "Swedish", "svenska", "swedish"),
    Language("ta", "Tamil", "தமிழ்", "tamil"),
    Language("tr", "Turkish", "Türkçe", "turkish"),
    Language("uk", "Ukrainian", "українська", "ukrainian"),
    Language("yi", "Yiddish", "ייִדיש", "yiddish"),
)
_OTHERS = """
    af:Afrikaans sq:Albanian am:Amharic as:Assamese az:Azerbaijani be:Belarusian bn:Bengali bs:Bosnian br:Breton
    bg:Bulgarian my:Burmese hr:Croatian dv:Dhivehi fo:Faroese fy:Frisian gd:Gaelic gl:Galician ka:Georgian gu:Gujarati
    ht:Haitian ha:Hausa he:Hebrew is:Icelandic ig:Igbo jv:Javanese kn:Kannada kk:Kazakh km:Khmer rw:Kinyarwanda
    ku:Kurdish ky:Kyrgyz lo:Lao la:Latin lv:Latvian lb:Luxembourgish mk:Macedonian mg:Malagasy ms:Malay ml:Malayalam
    mt:Maltese mi:Maori mr:Marathi mn:Mongolian oc:Occitan or:Odia om:Oromo ps:Pashto pa:Punjabi qu:Quechua sm:Samoan
    sa:Sanskrit sn:Shona sd:Sindhi si:Sinhala sk:Slovak sl:Slovenian so:Somali su:Sundanese sw:Swahili tl:Tagalog
    tg:Tajik tt:Tatar te:Telugu th:Thai bo:Tibetan ti:Tigrinya tn:Tswana tk:Turkmen ur:Urdu ug:Uyghur uz:Uzbek
    vi:Vietnamese cy:Welsh wo:Wolof xh:Xhosa yo:Yoruba zu:Zulu und:Undetermined
"""
_ALIASES = {
    "nb": "no", "nn": "no", "bokmål": "no", "nynorsk": "no", "farsi": "fa", "mandarin": "zh", "cantonese": "zh",
    "cmn": "zh", "yue": "zh", "srpski": "sr", "castellano": "es", "flemish": "nl", "iw": "he", "fil": "tl",
    "filipino": "tl", "slovene": "sl", "francais": "fr", "espanol": "es", "portugues": "pt", "हिंदी": "hi",
}  # fmt: skip

LANGUAGES = {language.code: language for language in _SUPPORTED}
KNOWN = LANGUAGES | {
    code: Language(code, name, name, supported=False) for code, name in (pair.split(":") for pair in _OTHERS.split())
}
ENGLISH = LANGUAGES["en"]
_CODES = _ALIASES | {name.lower(): language.code for language in KNOWN.values() for name in language[:3]}


def find(name: str) -> Language | None:
    """The language with this code, tag ("fr-CA"), English name or native name."""
    key = name.strip().lower()
    code = _CODES.get(key) or _CODES.get(re.split(r"[-_]| \(", key)[0])
    return KNOWN[code] if code else None


def resolve(name: str) -> Language:
    """As `find`, but an unknown name is the user's error."""
    if language := find(name):
        return language
    choices = ", ".join(f"{language.name} ({language.code})" for language in _SUPPORTED)
    raise GistmarkError(f"There is no language {name!r:.60}. The choices are: {choices}; or und for any other.")
