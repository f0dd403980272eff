"""Words that say nothing of a text's subject."""

from functools import cache

from gistmark.language.catalog import Language
from gistmark.language.profiles import PROFILES

# For languages whose published list is missing, very short or without accents.
_ADDED = {
    "el": """από αλλά αυτά αυτές αυτή αυτής αυτό αυτοί αυτόν αυτός αυτού αυτών για δεν δύο εδώ εκεί είναι είχαν είχε
        ενώ ένα ένας επίσης έτσι έχει έχουν ή ήταν θα κάθε καθώς και κατά μέχρι μετά μεταξύ μία μια μόνο μπορεί όλα
        όλες όλοι όμως οποία οποίες οποίο οποίος όπου όπως όταν ότι πιο πολύ πού πρέπει προς πώς στα στις τις τους
        χωρίς ως""",
    "et": """all alla ainult enne eest ega end ent ehk ilma ise isegi iga ju juba juures just kogu koos kuhu kuidas
        kuigi kuna kuni kus kõige küll läbi meie mille millal mitte nagu need neid nende nüüd olema oleks olid olnud
        palju peab peale poolt pärast sama samuti seal sellest sest sina teda teie tema vaid vastu väga võib üks
        üle""",
    "eu": "al ala arte bai baita bezain bi dela den diren ditut dut gero ia iraun nahiz ondoren orain zuten zer",
    "hy": """ա ամեն այլև այնպես այսպես անց առանց ավելի արդեն բայց բոլոր դա դեպի դեռ եթե եղել երբ ըլլալ թե իրենց ինչ
        ինչպես լինել կա կարող հենց մասին մեկ մեր միայն մինչև նրան նրանց շատ ոչ որի որոնց որտեղ չէ չեն չի սա սակայն
        եւ""",
    "ne": """अझै अनि अब अरू आफू आफ्नो उनको उनले उनी उहाँ ऊ एउटा कसरी का कि किन की कुनै के केही गरी गरे गर्छ गर्दा छु
        जब जस्तो जुन जो तथा तपाईं तिनी तिमी ती त्यस त्यसैले त्यहाँ त्यो थिए देखि धेरै न नै पछि बाट बीच भए भएका भन्दा
        भन्ने भयो मात्र मेरो यदि यस यसको यहाँ यी रहेको ले लाई सँग सबै सम्म हामी हाम्रो हुन हुने हुन् होइन""",
    "sr": """ако без бих био била били било ван вас ваш већ ви више где га до док дакле зато зашто због иако између има
        их ја јер још један једна једно јој ка кад када како ко код којег којих којима коју кроз ли ме међу међутим ми
        много може могу му над након нам нас наш него неки нема ни нису њега његов њен њих њихов ова овај ове ови ово
        овог око он она они оно па по под поред после пре према преко при с сам само сва све свих сви свој своје своју
        си смо сте та тада тај тако такође те ти тог током том треба ту увек уз ће ћу чак""",
    "ta": """அங்கு அது அதன் அதை அந்த அல்லது அவர் அவர்கள் அவள் அவன் அவை ஆகிய ஆகும் ஆனால் இங்கு இது இதன் இதில் இதை இந்த
        இருக்கும் இருந்த இருந்தது இருந்து இல்லை இவர் இவை உள்ள உள்ளது உள்ளன என என்ற என்று என்பது என்ன என் எந்த எல்லாம்
        எனவே ஏன் ஒரு ஒரே கொண்ட கொண்டு சில தனது தான் நாம் நான் நாங்கள் நீ நீங்கள் பல பற்றி பின் பின்னர் போது போல போன்ற
        மட்டும் மற்றும் மிக மிகவும் முதல் மூலம் மேலும் வரை வேண்டும்""",
    "uk": """а аби адже б би буде будуть вже всі всього дуже ж же зі к коли котрий крім лише між мене мені мій може
        можна на над нас наш не немає неї них ні ніж нього о один однак ось перед після по поки понад потім проте
        сам саме свій свого своє свої своїх себе серед ся там те тих тільки тим то того тоді той тому треба тут усе
        усі хто це ці цих цим цього цьому цю ця через чому ще щоб щодо я яка яке які яких якого їй їм йому""",
    "yi": """אָבער אבער אָדער אדער אַז אז אַזוי אזוי אַלע אלע אַן אָן אויב אויך אויס אונדז איבער איר אים א ביז בײַ
        ביי דאָ דו דורך האט האָבן האבן וואָס וואס ווי ווען ווער וועט וועגן ווערן זײַן זיין זיי זיך זענען זײַנען
        געווען מיר מען מער נאָר נאר נאָך נאך עס פֿאַר פאר צום קיין שוין""",
}
# The published lists come from word counts, and so hold nouns that a text may well be about.
_CONTENT_WORDS = {
    "ca": "estat mode poder",
    "cs": "cena design email strana téma tema zprávy zpravy článek článku články clanek clanku clanky den",
    "da": "mand",
    "de": """beispiel dank dasein ende ernst gott jahr jahre jahren mann mensch menschen mittel morgen ordnung recht
        rechte sache schluss startseite suche tag tage tagen teil uhr weg wissen zeit""",
    "es": """acuerdo cuenta día días dia dias empleo estado estados horas lugar medio pais paìs poder tiempo trabaja
        trabajan trabajar trabajo uso valor verdad""",
    "fi": "aika asia vuosi",
    "fr": """droite début essai force gens mine mot nom parole personnes pièce retour sujet valeur voie état naturel
        naturelle""",
    "hi": "घर वर्ग",
    "hu": "cikk cikkek úr urak",
    "it": """anni anno casa caso città citta conclusione consiglio forza futuro gente giorni giorno governo gruppo
        lavoro mesi ministro mondo nazionale nome paese persone piedi registrazione scopo tempo titolo uomo vita""",
    "no": "arbeid folk makt navn punkt rett tid tilstand verdi",
    "pt": """apoio área caminho conselho corrente direita dúvida estado forma grupo local noite nome nível número obra
        pessoas poder ponto pontos posição povo questão relação sistema tempo trabalhar trabalho valor verdade
        viagem""",
    "ro": "mare acord",
    "ru": """белый вечер взгляд вода война вопрос время времени глаз голова голос город дверь дело день деньги дом
        дорога друг душа жена женщина жизнь жить земля книга комната конец лицо любить люди мать машина место минута
        мир мира москва народ нога ночь отец писать плечо путь работа работать ребенок россия рука русский свет сила
        слово случай советский стол сторона страна товарищ улица утро человек""",
    "sv": "beslut dag dagar dagarna dagen nummer höger vänster",
    "tr": "kaynak",
}
_SERBIAN_LATIN = str.maketrans("абвгдђежзијклмнопрстћуфхцчш", "abvgdđežzijklmnoprstćufhcčš") | {
    ord("љ"): "lj",
    ord("њ"): "nj",
}


@cache
def stop_words(language: Language) -> frozenset[str]:
    """The language's stop words, in lower case. English has the SMART list, as in the paper."""
    code = language.code
    if code == "en":
        from RAKE.stoplists.SmartStopList import wordlist

        return frozenset(wordlist)
    from stopwordsiso import stopwords

    own = [profiles.get(code, "").partition("+")[0] for profiles in PROFILES.values()] + [_ADDED.get(code, "")]
    words = stopwords(code).union(" ".join(own).split())
    if code == "sr":
        words |= {word.translate(_SERBIAN_LATIN) for word in words}
    return frozenset(words.difference(_CONTENT_WORDS.get(code, "").split()))
