"""Each language's commonest words, by script. They tell languages apart, and they are stop words too.

A script's first language is the one assumed without evidence. Letters that few languages use follow a "+".
"""

PROFILES = {
    "LATIN": {
        "en": """the of and to in is that for it with as was on be by are this not or from at which have an has they
            we you but can will were he she his their been would there if when i a do so no all my me had what our""",
        "de": """der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an werden aus
            er hat dass sie nach wird bei einer um am sind oder wurde ich wir war so was kann +äöüß""",
        "fr": """de la le et les des en un du une que est pour qui dans a par plus pas au sur ne se ce il sont avec ou
            à elle nous vous je être cette aux mais l d qu n on son sa été +éèêçàœùû""",
        "es": """de la que el en y a los del se las por un para con no una su al es lo como más o pero sus le ha este
            está fue son muy hay puede sin también cuando +ñ¿¡áíóé""",
        "pt": """de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao das tem à seu
            sua ou ser são pelo pela está +ãõçêáé""",
        "it": """di e il la che in a per un è del non una i le si con da della al dei più sono come ma nel alla anche
            gli lo ha delle questo essere l dell nella +àèìòù""",
        "ca": """de la i el que a en les per del els un una amb no es és al més com dels ha va són però aquest aquesta
            pot seva hi l d s pel +àèòç·""",
        "gl": "de a o que e do da en un unha para é con non os no se na por máis as dos como foi ao das ou pola +ñ",
        "ro": """de și şi în a la cu pe un o nu din care este se să pentru mai că sau fost sunt ca al ale prin au fi
            acest +ășțşţîâ""",
        "nl": """de van het een en in is dat op te zijn voor met die niet aan er om ook als bij of door maar naar wordt
            worden uit dan hij ik deze kan werd heeft geen we was""",
        "af": "die van en in is het nie 'n te wat op vir met word om dat aan sy ook as deur hulle ek kan was hierdie",
        "sv": """och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi så kan
            eller när ska också +åäö""",
        "da": """og i at det som en på er af for med til den har de ikke om et han men var jeg sig fra vi så kan eller
            der blev efter hvad nogle meget ud op mig være blive kun +æøå""",
        "no": """og i at det som en på er av for med til den har de ikke om et han men var jeg seg fra vi så kan eller
            å ble etter hva noen mye ut opp meg være bli ikkje ein +æøå""",
        "is": "og að í á er sem til um við ekki með það var af fyrir en hann eru frá hefur ég eða +ðþæ",
        "fi": """ja on ei että se oli hän ovat mutta kun tai myös joka kuin ole sen jos niin tämä mukaan ollut voi vain
            sekä kanssa jotka nyt jälkeen olla +äö""",
        "et": """ja on ei et see oli ka kui ta mis aga või oma ning siis kes seda selle ole nii mida saab kuid veel
            pole olla kas jaoks +õäöü""",
        "hu": """a az és hogy nem is egy van meg de ez el csak már volt vagy mint még ha ki be azt kell lehet nincs
            szerint után +őűáéöü""",
        "pl": """i w na z się nie do że to jest o a jak po od za przez dla ale tym czy są oraz lub być tak jego już
            który może +łąęśżźćń""",
        "cs": """a se v na je že s z o do to i k ve pro za by ale jako jsou od po nebo byl který které také jsem není
            při být podle +řěůčšžý""",
        "sk": """a sa v na je že s z o do to aj k vo pre za by ale ako sú od po alebo bol ktorý ktoré som nie pri byť
            podľa +ľôĺäčšžťý""",
        "sl": "in je v na se za da so z s ki pa ne tudi bi po od iz ali kot to bo ni pri lahko sem še +čšž",
        "sr": """i je u da se na za su od sa a ne o iz to kao koji ili će što šta nije bi ali biti koja koje takođe
            posle pre gde ko uvek +čćšžđ""",
        "hr": """i je u da se na za su od s a ne o iz to kao koji ili će što nije bi ali biti koja koje također nakon
            prije gdje tko te uvijek tijekom +čćšžđ""",
        "lt": """ir kad į yra su iš o buvo ar tai kaip bet nuo apie ne jis taip per tik dėl savo arba po jo kai gali
            būti nėra +ėįųūąęčšž""",
        "lv": "un ir ar par no ka uz kas lai arī bet vai to kā nav tas pēc tā bija tiek līdz var +āēīūķļņģ",
        "tr": """ve bir bu da de için ile çok olarak daha en gibi o ne ama olan kadar sonra var değil her veya ise ya
            mi ki yok +ğışçöü""",
        "az": "və bir bu da də üçün ilə çox olan daha ki isə sonra deyil +əğış",
        "id": """yang dan di dengan untuk dari ini itu tidak dalam pada akan ke adalah juga ada atau oleh sebagai
            dapat bisa karena saya mereka telah sudah bahwa saat""",
        "ms": """yang dan di dengan untuk dari ini itu tidak dalam pada akan ke adalah juga ada atau oleh sebagai
            dapat boleh kerana saya mereka telah ialah bahawa daripada iaitu""",
        "tl": "ang ng sa na mga at ay ito para hindi siya ko mo kung niya ni si isang may",
        "vi": "và của là có không được các trong cho một với những này để người đã khi từ +ơưđạảấầếệịọộớờủứ",
        "sw": "na ya wa kwa katika ni za la kuwa cha hiyo kama lakini hii huo yake ili sana",
        "st": """le ho ka ea ya a ba e o ke ha hore tse sa se la ne li di tsa hae bona empa ena moo kapa bakeng tla
            joalo""",
        "eu": """eta da ez bat du ere dira izan baina edo zen hau dute egin behar bere dago ditu beste zuen
            baino oso hori gabe ezin""",
        "ga": """an na agus a ar is i ag le go sa tá bhí ní níl sé sí seo sin ach mar do de atá chun nó leis ó
            +áéíóú""",
        "cy": "y yr a yn i o ar mae ei am wedi bod gan ac ond gyda hyn ddim neu eu +ŵŷ",
        "eo": """la de kaj en estas al ne por kun mi ke li ĝi sed tiu kiu da el pri estis aŭ ili oni ĉi povas
            +ĉĝĵŝŭ""",
        "sq": "të e në dhe i me për një që nga është së nuk ka do më si janë +ëç",
        "la": "et in est non ad cum ut quod qui sed quae ex ab sunt esse enim autem etiam atque",
    },
    "CYRILLIC": {
        "ru": """и в не на что с по как это к из для он но от о за то же или был она они его при если быть так все
            только +ыэёъ""",
        "uk": """і в у не на що з та до як це для він але від про за або був вона вони його при якщо бути так й є із
            +іїєґ""",
        "sr": "и је у да се на за су од са а не о из то као који или ће што шта није би али бити која које +јљњћђџ",
        "bg": "и на в да се за е от с не че са по като това ще към или който която си може при но във със +ъ",
        "mk": "и на во да се за е од со не дека ќе како ова или кој која го ги може но +ќѓѕјњ",
        "be": "і ў у не на што з да як гэта для ён але ад пра за або быў яна калі +ўіыэё",
        "kk": "және мен бұл үшін деп бар бір да де емес немесе +әғқңөұүі",
        "mn": "нь ба болон энэ юм байна бол гэж нэг байгаа эсвэл +өүэ",
    },
    "ARABIC": {
        "ar": "في من على أن إلى عن مع هذا التي الذي ما لا هذه كان أو لم هل ثم قد هو +ةكيىإأ",
        "fa": "و در به از که این را با است برای آن یک می شود شده های بر تا یا نیست +پچژگکی",
        "ur": "کے میں کی ہے اور سے کا کو نے پر یہ ہیں کہ نہیں ایک +ٹڈڑںےہھکی",
    },
    "DEVANAGARI": {
        "hi": "के है में की और से का को पर ने यह हैं कि नहीं एक लिए भी था हो क्या मैं",
        "ne": "र छ को मा पनि हो यो छन् भएको गर्न लागि थियो छैन भने गरेको एक तर हुन्छ गर्ने वा म",
        "mr": "आहे आणि या हे नाही आहेत व तर होते मध्ये ते एक किंवा करा साठी +ळ",
    },
    "HEBREW": {
        "he": "של את על לא עם זה הוא כי גם או אם היא כל יש אין",
        "yi": "און די דער איז אין פֿון פון ניט נישט צו מיט דאָס דאס אַ ער זי אויף האָט איך דעם +\u05b7\u05b8\u05bfײ",
    },
}

# Scripts that one language has almost to itself.
SCRIPTS = {
    "CJK": "zh", "HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "GREEK": "el", "ARMENIAN": "hy", "TAMIL": "ta",
    "THAI": "th", "LAO": "lo", "KHMER": "km", "MYANMAR": "my", "TIBETAN": "bo", "GEORGIAN": "ka", "ETHIOPIC": "am",
    "BENGALI": "bn", "GUJARATI": "gu", "GURMUKHI": "pa", "KANNADA": "kn", "MALAYALAM": "ml", "ORIYA": "or",
    "SINHALA": "si", "TELUGU": "te", "THAANA": "dv",
}  # fmt: skip
