"""In these texts "¦" stands where a sentence must end."""

import pytest

from gistmark.language.catalog import resolve
from gistmark.language.hyphens import Mender
from gistmark.language.scripts import count_words
from gistmark.language.sentences import NO_ENDS, split
from gistmark.limits import MAX_WORDS
from gistmark.model import Block, Document, GistmarkError, finish

CUTS = {
    "en": """
        She moved to the U.S.¦ Her brother stayed.
        The U.S. Army left the U.K. in May.¦ It never returned.
        He lives in Washington, D.C.¦ The rent is high.
        Gen. Ruiz and Lt. Col. Abe met Sen. Ito on Mt. Hood.¦ Snow fell.
        Turn left on Main St.¦ The shop is on the right.
        Acme Inc. said that profits rose.¦ It bought Bolt Ltd.¦ The deal closed.
        Sales fell in the U.S.¦ Officials said so.¦ He served in the U.S. Marines and left.
        A speaker for the U.S. Navy said so.¦ She works at Bolt Inc.¦ Ruiz said so.
        Docket No. FAA–2020–0686 and Case No. CV 22 are open.¦ No.¦ OK.
        N.B. The list is old.¦ So am I.¦ Mary is not.
        Do three things: 1. wash, 2. rinse, 3. dry.¦ Then rest.
        The town grew.[4]: 12¦ Mills came next.
        the cat sat.¦ the answer was no.¦ we left.
        Yahoo! Inc. was sold.¦ We used Yahoo! for mail.
        She has a Ph.D. in physics.¦ He has an M.A.¦ They teach.
        We open at 9 a.m. on weekdays.¦ We close at 5 p.m.¦ Visitors must leave.
        It starts at 3 p.m. Monday or 4 p.m. EST.¦ Be early.
        See No. 5 and vol. II, pp. 3-9.¦ The answer is no.¦ Nobody came.
        It is in Fig. S1 and Eq. (3).¦ Fig. 2 has the rest.
        It took 5 min.¦ Cells were washed for 20 ms.¦ Results follow.
        It opened on Jan. 5 and shut in Dec.¦ Sales were poor.
        It is Roe vs. Wade, i.e. The Case, cf. Smith v. Jones.¦ Read it.
        Smith et al. (2020) agree with Lee et al.¦ However, we do not.
        Bring pens, ink, etc. and a pad.¦ Bring tape, etc.¦ Glue is provided.
        It costs approx. ten dollars.¦ Ask the mgmt. office.
        J.R.R. Tolkien and J. A. Smith wrote to George W. Bush.¦ He replied.
        We chose plan B.¦ Nobody objected to vitamin C.¦ Doctors agree.
        So did I.¦ Then we left.
        E. coli grows fast.¦ S. aureus does not.
        Solve for x.¦ Results vary with time t.¦ Errors are small.
        It does no I/O.¦ Callers may block.
        It wasn't John's.¦ Mary didn't.¦ Nobody did.
        Use Node.js or ASP.NET with System.Text and typing.Any in main.py.¦ Run os.path.join next.
        Version 3.11.¦ Ping 10.0.0.1.¦ It costs $.50 or 1.5e-3.
        Visit www.example.org.¦ Open https://example.org/?q=A.B!C now.
        It runs on Linux.¦ macOS is next.¦ eBay sells it.¦ pip installs it.¦ foo_bar() calls it.
        The cells were lysed.¦ mRNA was kept.¦ p53 rose.
        The build is slow.¦ webhooks start it.
        Ask the Mktg. Director or the Acctg. Dept. by noon.¦ It is 2 in. long.
        We like the app.¦ yarn builds it.¦ @ann agreed.¦ -v prints more.
        I… I don't know.\u200b¦ Ask Bo.
        The os.path.* functions take 1 … 255 bytes.
        Is it done?¦ npm says so.
        it rained.¦ we stayed in.¦ was it fun?¦ yes.¦ dr. lee came at 5 p.m. with food.
        DR. LEE MET MRS. ABE.¦ THEY TALKED.
        "Stop!" she said.¦ "Why?" Judy asked.¦ "Go."¦ He went.
        "Is it far?"¦ Tom said, "It is."
        He said 'no.'¦ She said “yes”.¦ “Fine.”¦ ‘Good.’
        He asked "why?", then left.
        It broke (again!) last week.¦ It was old (see p. 4. It is short) and worn.
        (It rained.¦ We left.)¦ Nobody minded.
        We waited...¦ Nobody came.¦ Well . . . maybe later . . . .¦ It ended.
        It was shown.¹²¦ It was denied.³,⁴¦ It stands.
        It was shown.12¦ It was denied.3,4¦ It stands.5–7¦ We agree.
        It opened. [1]¦ It shut.[citation needed]¦ It fell.[a][note 2]¦ It rose.[3],[4]¦ It stayed.
        It is known.¦ [5] shows why.
        Do this: 1. Open the lid.¦ Wait.
        Step 1. Open the lid.¦ Wait.
        The score was 42.¦ We won.
        It works! 🎉¦ Try it.
        It shut in 1999.¦Nobody came.¦The town shrank.¦ Why?¦People left it.
        It opened in spring.¦Workers tested it with http.Client and sync.Once in place.
    """,
    "de": """
        Das gilt z. B. für Äpfel, d. h. Obst, u. a. Birnen.¦ Sie sind reif.
        Im 19. Jahrhundert kam Heinrich IV. nach Rom.¦ Er blieb bis 1850.¦ Kinder kamen.
        Er kam gg. Abend und lief 5 km.¦ Kinder folgten.
        Er wurde 42.¦ Dann zog er am 1. 5. 1990 um.
        Es kostet 5 Mio. Euro, vgl. Abb. 3 und S. 12.¦ Das ist viel.
        Die Goethestr. 5 liegt nah.¦ Sie ist kurz.
        Rom entstand 753 v. Chr.¦ Die Stadt wuchs.
        „Komm her!“, rief sie.¦ „Nein.“¦ Er ging.
        Das ist eine neue Art.¦ Forscher fanden Äpfel usw.¦ Niemand aß sie.
    """,
    "fr": """
        Mme Roy et MM. Blanc et Noir sont là, cf. p. 4.¦ Quoi ?¦ Rien !
        Il a dit : « Je pars. »¦ Elle est restée.
        Il est né en 52 av. J.-C. à Rome.¦ J.-P. Sartre en parle.
    """,
    "es": """
        El Sr. Gil vive en EE. UU. desde 2010.¦ Vea la pág. 4.¦ —¿Vienes? —preguntó ella.
        Compró pan, leche, etc.¦ Luego salió.
    """,
    "pt": "O Sr. Lima mora na Av. Paulista.¦ A Dra. Reis não.",
    "it": "Il dott. Rossi e la sig.ra Neri sono a pag. 4.¦ L'avv. Bianchi no.",
    "nl": "Dhr. De Wit koopt o.a. Goudse kaas, bijv. Beemster.¦ 's Avonds eet hij.",
    "sv": "Vi såg t.ex. Lund och bl.a. Malmö kl. 9.¦ Det regnade.",
    "da": "Han kom den 3. maj med f.eks. Peter.¦ Det regnede.",
    "fi": "Hän tuli 3. toukokuuta esim. Turusta.¦ Se oli hyvä.",
    "pl": "Prof. Nowak mieszka przy ul. Długiej od 1990 r.¦ Ma np. psa.",
    "cs": "Ing. Novák přijel 3. května, tj. včera.¦ Pršelo.",
    "hu": "A ház 2020. január 5-én épült, pl. Pécsett.¦ Szép lett.",
    "tr": "Prof. Dr. Kaya 2. Dünya Savaşı'nı anlattı.¦ İyi oldu.",
    "ru": """
        А. С. Пушкин жил на ул. Мойке в 1836 г.¦ Дом стоит, т. е. цел.
        Он купил хлеб, сыр и т. д.¦ Потом уехал в г. Тверь.¦ — Привет! — сказал он.
    """,
    "uk": "Він живе на вул. Франка.¦ Це коштує 5 тис. грн.¦ Дорого.",
    "el": "Ο κ. Νίκου ήρθε π.χ. χθες.¦ Γιατί;¦ Δεν ξέρω.",
    "hy": "Այսօր անձրև է։¦ Ես տանն եմ:¦ Վաղը կգամ։",
    "am": "ዛሬ ዝናብ ነው።¦ ነገ ትመጣለህ፧¦ አዎ።",
    "ur": "آج بارش ہے۔¦ کیا تم آؤ گے؟¦ ہاں۔",
    "ar": "وصل د. أحمد أمس.¦ ثم غادر!",
    "he": "היום יורד גשם.¦ אתה בא?¦ כן.",
    "hi": "डॉ. शर्मा आए।¦वे बैठे॥¦ ए. पी. जे. कलाम आए।",
    "my": "မိုးရွာသည်။¦ အိမ်မှာနေသည်။",
    "ka": "დღეს წვიმს.¦ მე სახლში ვარ.",
    "ko": """
        회의는 2020. 3. 5. 서울에서 열렸다.¦ 오늘은 비가 온다.¦ 기온은 3.5도다.¦ "가자." 하고 말했다.
    """,
    "zh": """
        他说：“走吧。”¦我们就走了。¦“好！”她说。¦真的吗?¦是的!
        他写了《你好吗？》这本书。¦很好看。
        他读了《你好！世界》这本书。¦“很好。”¦价格是３．５元。
    """,
    "ja": """
        「行こう。早く。」と言った。¦本当？！¦（雨だった。）¦帰った．¦Node.jsを使う。
        えっ！と叫んだ。¦本当？¦ところで帰る。
    """,
}


def candidates(text, language="en"):
    return finish(split(Document(text, [Block("paragraph", 0, len(text))]), resolve(language)))


@pytest.mark.parametrize("space", [" ", "\r\n"])
@pytest.mark.parametrize(
    ("language", "marked"), [(code, line.strip()) for code, lines in CUTS.items() for line in lines.strip().split("\n")]
)
def test_sentences_end_at_the_marks_however_the_text_is_wrapped(language, marked, space):
    marked = marked.replace(" ", space)
    text = marked.replace("¦", "")
    found = candidates(text, language)
    texts = [text[start:end] for start, end in zip(found.starts, found.ends, strict=True)]
    assert texts == [sentence.strip() for sentence in marked.split("¦")]
    assert found.notices == []


@pytest.mark.parametrize(
    ("wrapped", "elsewhere", "line"),
    [
        ("new irri-\ngation", "", "new irrigation"),
        ("a well-\r\n  known fact", "", "a well-known fact"),
        ("we re-\nsign it", "They re-sign.", "we re-sign it"),
        ("we re-\nsign it", "They resign.", "we resign it"),
        ("the water-\ncooled core", "Water keeps it cooled.", "the water-cooled core"),
        ("the water-\ncooled core", "Water, cooled, watercooled.", "the watercooled core"),
        ("Anglo-\nSaxon and COVID-\n19", "", "Anglo-Saxon and COVID-19"),
        ("The Govern-\nment", "", "The Government"),
        ("state-of-the-\nart", "", "state-of-the-art"),
        ("life-threa-\ntening", "", "life-threatening"),
        ("pre-\nand post-war", "", "pre- and post-war"),
        ("soft\u00ad\nware", "", "software"),
        ("a dash -\nand--\nmore", "", "a dash - and-- more"),
        ("今天下\n雨了，\n快走", "", "今天下雨了，快走"),
        ("비가\n온다", "", "비가 온다"),
    ],
)
def test_broken_words_are_mended_by_the_documents_own_spelling(wrapped, elsewhere, line):
    assert Mender(f"{wrapped} {elsewhere}").one_line(wrapped) == line


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a — b", 3),
        ("오늘은 비가 온다.", 3),
        ("我们今天去北京开会。", 6),
        ("我用 Python 写程序。", 4),
        ("วันนี้ฝนตกหนักมาก", 4),
    ],
)
def test_word_counts(line, words):
    assert count_words(line) == words


def test_a_transcript_is_cut_where_speech_turns():
    turns = [
        "okay we are going to mend the gate at the bottom of the long field with two new oak posts",
        "then we hang it on the old hinges which need a good deal of oil after the wet winter",
        "but the latch is bent and has to go back to the smith in the village for a week",
    ]
    found = candidates(" ".join(turns))
    assert (found.lines, found.notices) == (turns, [NO_ENDS])


def test_colour_codes_and_nuls_are_no_part_of_a_line():
    text = "\x1b[32mDr. Lee came.\x1b[0m \x1b[1;31mShe\x1b[0m\nsat\0, then left."
    assert candidates(text).lines == ["Dr. Lee came.", "She sat, then left."]


def test_a_long_sentence_stays_whole():
    text = "The list has " + "apples, pears and plums, " * 40 + "and nothing else."
    assert candidates(text).lines == [text]


def test_thai_is_cut_at_spaces_only():
    clauses = ["วันนี้ฝนตกหนักมากฉันจึงอยู่บ้านทั้งวัน"] * 20
    found = candidates(" ".join(clauses), "th")
    assert len(found.lines) > 4
    assert " ".join(found.lines).split() == clauses


@pytest.mark.parametrize(("unit", "language"), [("x", "en"), ("雨", "zh"), ("Dr. ", "en"), ("a.", "en")])
def test_an_endless_run_is_cut_up_with_progress_and_nothing_lost(unit, language):
    text = unit * (50_000 // len(unit))
    assert len(list(split(Document(text, [Block("paragraph", 0, len(text))]), resolve(language)))) >= 4
    lines = candidates(text, language).lines
    assert max(map(len, lines)) < 600
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.native
def test_the_word_limit_is_exact():
    assert finish(split(Document("word " * MAX_WORDS, []), resolve("en"))).lines == []
    with pytest.raises(GistmarkError, match="1,000,000 words"):
        finish(split(Document("word " * (MAX_WORDS + 1), []), resolve("en")))
