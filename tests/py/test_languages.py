import pytest

from gistmark.language.catalog import ENGLISH, KNOWN, LANGUAGES, resolve
from gistmark.language.detection import detect
from gistmark.language.stopwords import stop_words
from gistmark.model import GistmarkError

SAMPLES = {
    "ar": "وصل القطار إلى المدينة في الصباح، وكان على متنه عدد كبير من المسافرين.",
    "ca": "El tren va arribar a la ciutat amb molts viatgers, però els carrers són buits i no hi ha ningú.",
    "cs": "Vlak přijel do města ráno a lidé, kteří v něm jeli, jsou už doma nebo se ještě vracejí.",
    "da": "Toget kom til byen om morgenen, og nogle af de rejsende blev hentet efter en meget lang tur.",
    "de": "Der Zug kam am Morgen in der Stadt an, und die Reisenden gingen nach Hause.",
    "el": "Το τρένο έφτασε στην πόλη το πρωί.",
    "en": "The train reached the town in the morning, and the passengers went home.",
    "eo": "La trajno alvenis al la urbo matene, kaj la vojaĝantoj estis lacaj.",
    "es": "El tren llegó a la ciudad por la mañana y los viajeros se fueron a sus casas.",
    "et": "Rong jõudis linna hommikul ja reisijad läksid koju, kuid see ei olnud veel kõik.",
    "eu": "Trena goizean iritsi zen hirira, eta bidaiariak etxera joan dira, baina ez denak.",
    "fa": "قطار صبح به شهر رسید و مسافران که خسته بودند از ایستگاه به خانه رفتند.",
    "fi": "Juna saapui kaupunkiin aamulla, ja matkustajat olivat väsyneitä, mutta se ei haitannut.",
    "fr": "Le train est arrivé dans la ville le matin et les voyageurs sont rentrés chez eux.",
    "ga": "Tháinig an traein go dtí an baile ar maidin agus bhí na paisinéirí tuirseach.",
    "hi": "रेलगाड़ी सुबह शहर में पहुँची और यात्री अपने घर को चले गए हैं।",
    "hu": "A vonat reggel ért a városba, és az utasok már nem akartak tovább menni.",
    "hy": "Գնացքը առավոտյան հասավ քաղաք։",
    "id": "Kereta itu tiba di kota pada pagi hari dan para penumpang yang lelah bisa pulang.",
    "it": "Il treno è arrivato nella città di mattina e i viaggiatori sono tornati a casa.",
    "ja": "列車は朝、町に到着した。",
    "ko": "기차는 아침에 도시에 도착했다.",
    "lt": "Traukinys į miestą atvyko ryte ir keleiviai buvo pavargę, bet tai nėra bėda.",
    "ne": "रेल बिहान सहरमा आएको थियो र यात्रुहरू पनि घर गएका छन्।",
    "nl": "De trein kwam in de ochtend aan en de reizigers zijn naar een hotel gegaan, maar niet voor lang.",
    "no": "Toget kom til byen om morgenen, og noen av de reisende ble hentet etter en lang tur.",
    "pl": "Pociąg przyjechał do miasta rano, a podróżni, którzy się nie spieszyli, poszli na kawę.",
    "pt": "O comboio chegou à cidade de manhã e os passageiros não foram para um hotel.",
    "ro": "Trenul a ajuns în oraș dimineața și călătorii au plecat pe jos.",
    "ru": "Поезд прибыл в город утром, и все, кто был в нём, пошли домой, потому что устали.",
    "sr": "Воз је стигао у град ујутру, а путници су отишли кући.",
    "st": "Terene e fihlile toropong hoseng, empa baeti ba ne ba batla ho ea hae.",
    "sv": "Tåget kom till staden på morgonen och resenärerna ville inte gå hem.",
    "ta": "ரயில் காலையில் நகரத்தை அடைந்தது.",
    "tr": "Tren sabah şehre vardı ve yolcular çok yorgun olduğu için bir otele gitti.",
    "uk": "Потяг прибув до міста вранці, і всі пасажири пішли додому, бо вони втомилися.",
    "yi": "די באַן איז אָנגעקומען אין שטאָט און די מענטשן זענען געגאַנגען אַהיים.",
    "zh": "火车早上到达了城市，我们用 Python 记录时间。",
}
OTHERS = {
    "bg": "Влакът пристигна в града сутринта и пътниците ще се приберат, за да си починат.",
    "he": "הרכבת הגיעה לעיר בבוקר, אבל לא כל הנוסעים ירדו.",
    "th": "รถไฟมาถึงเมืองในตอนเช้า",
    "ur": "ریل گاڑی صبح شہر میں پہنچی اور مسافر گھر چلے گئے ہیں۔",
    "vi": "Tàu đã đến thành phố vào buổi sáng và những hành khách trở về nhà.",
    "und": "ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ",
}


@pytest.mark.parametrize(("code", "text"), (SAMPLES | OTHERS).items())
def test_detection(code, text):
    assert (detect(text).code, detect(text).supported) == (code, code in SAMPLES)
    assert detect(text, "en").code == code


@pytest.mark.parametrize(
    "text", ["", "42", "Copper conducts heat.", "Old stars die.", "Café menus changed.", "A van left."]
)
def test_english_is_assumed_without_evidence(text):
    assert detect(text) == ENGLISH


@pytest.mark.parametrize(
    ("text", "declared", "code"),
    [("Pumpe", "de-AT", "de"), ("東京都", "ja", "ja"), (SAMPLES["no"], "nb", "no"), (SAMPLES["fr"], "x-none", "fr")],
)
def test_a_declared_language_stands_where_the_text_allows(text, declared, code):
    assert detect(text, declared).code == code


def test_the_sample_spans_the_text():
    assert detect(SAMPLES["en"] * 40 + SAMPLES["de"] * 400).code == "de"


@pytest.mark.parametrize("name", ["fr", "FR", "fr-CA", "fr_FR", "French", " french ", "Français", "francais"])
def test_names_of_a_language(name):
    assert resolve(name) is LANGUAGES["fr"]


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(GistmarkError, match=r"'Klingon'.*French \(fr\)"):
        resolve("Klingon")


@pytest.mark.native
def test_every_language_that_snowball_stems_is_supported():
    from snowballstemmer import algorithms

    variants = {"english", "earlymodernenglish", "dutch_porter"}
    assert {language.stemmer for language in LANGUAGES.values()} - {None} == set(algorithms()) - variants


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_supported_language_has_a_sample_and_stop_words(code):
    assert code in SAMPLES
    assert len(stop_words(LANGUAGES[code])) > 30


def test_stop_lists_hold_no_subjects():
    for code, word in {"en": "computer", "de": "recht", "pt": "sistema", "ru": "война", "es": "trabajo"}.items():
        assert word not in stop_words(KNOWN[code])
    assert len(stop_words(ENGLISH)) == 570
    assert {"који", "koji", "njih"} <= stop_words(KNOWN["sr"])
