"""What each language writes with a full stop that need not end a sentence.

An entry in lower case also matches with a capital. Single letters and dotted forms such as "U.S." need no entry.
"""

from functools import cache
from typing import NamedTuple


class Abbreviations(NamedTuple):
    linking: frozenset[str]  # never last in a sentence: "e.g."
    leading: frozenset[str]  # stand before a name, so only a word such as "The" shows an end: "Dr."
    trailing: frozenset[str]  # stand before a number or inside a phrase, so a capital shows an end: "Fig.", "etc."


# Each entry is "linking | leading | trailing". The first applies to every language.
_LISTS = {
    "*": """e.g i.e cf vs viz N.B P.S
        | Dr Drs Mr Mrs Ms Prof St Mt jr Sr Inc Ltd Co Corp Bros al
        | etc fig figs tab vol vols no nos nr pp ca art ed eds ref refs eq op cit ibid sp spp ssp var subsp tel min max
          Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec""",
    "en": """eg ie v esp incl excl a.k.a w.r.t
        | Messrs Mmes Mme Mlle Mx Rev Revd Fr Hon Rt Gen Col Maj Capt Cpt Lt Lieut Sgt Cpl Pvt Pfc Spc Cmdr Cdr Adm
          Brig Gov Sen Sens Rep Reps Pres Supt Insp Det Atty Amb Asst Assoc Profs Msgr Ste Ft Univ Inst Natl Intl Dist
          Pub Fed Reg Civ Crim Proc Acad Sci Soc Am Biol Chem Phys Med Res Mol Nat Lett Ann Eur Int Supp Cong Mfg Wm Geo
          Chas Thos Jas Benj Dept
        | approx appx dept govt assn assoc est ext sec secs sect ch chap chaps para paras pt pts pg ln eqn eqs suppl
          pl app ver rev resp misc avg std dev temp vel qty amt acct attn apt ave blvd rd hwy bldg rm fl hr hrs mins
          yr yrs mo mos wk wks oz lb lbs ft yd yds sq cu gal qt tsp tbsp doz wt seq stat cir fam gen nov aff syn def
          thm prop Mon Tue Tues Wed Thu Thur Thurs Fri Sat Sun Esq Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind
          Kan Ky La Md Mass Mich Minn Miss Mont Neb Nev Okla Ore Pa Tenn Tex Va Vt Wash Wis Wyo""",
    "de": """z.b d.h bzw vgl bspw u.a v.a z.t u.u i.d.r ggf evtl inkl exkl zzgl sog ca insb insbes gem lt
        | Fa Hr Hrn Fr Frl Dipl Ing Mag Gebr med phil jur rer nat theol hl mio mrd tsd geb gest verh ehem engl lat
          griech altgr franz frz ital span russ dt amerik österr schweiz kath ev röm allg bes eigtl urspr hrsg bzgl
          einschl Chr mind max min rd durchschn staatl städt chin jap arab hebr poln
        | usw usf abb abs anm aufl bd bde kap jh jhd jhdt str ff std ziff rn az abt bsp pkt Mär Okt Dez""",
    "fr": """p.ex c.-à-d c-à-d ex env
        | MM Mme Mmes Mlle Mlles Me Mgr Pr Ste av bd boul apr
        | chap éd réf tél coll trad dir suiv hab janv févr avr juil sept oct nov déc""",
    "es": """p.ej ej aprox
        | Sra Srta Sres Sras Dra Dña Lic Ing Arq Gral Profa Sto Sta Excmo Ilmo Mons Ud Uds Vd Vds av avda EE UU
        | pág págs núm cap dpto depto admón cía tfno ene abr ago dic""",
    "pt": """p.ex ex aprox
        | Sra Srta Srs Dra Profa Eng Exmo Exma Sto Sta Pe Gen Dep av
        | pág págs núm cap séc ltda cia fev abr ago""",
    "it": """p.es es cfr
        | sig sigg sig.ra dott dott.ssa prof prof.ssa avv ing arch geom rag on sen mons egr gent spett
        | ecc pag pagg cap sec artt num""",
    "ca": "p.ex ex aprox | Sra Srta Dra Sta av | pàg núm cap",
    "nl": """bijv bv o.a d.w.z m.a.w i.p.v t.o.v m.b.t vgl incl excl resp ca zgn evt
        | dhr mevr mw mr dr drs ir ing prof ds
        | enz blz hfst afb ong jl mln mld""",
    "sv": "t.ex bl.a dvs d.v.s s.k jfr inkl exkl resp pga fr.o.m t.o.m | dr prof | osv kl kr sid kap ang avd tim",
    "da": "f.eks bl.a dvs jf inkl ekskl pga evt hhv vedr iflg | hr fr dr prof Skt | osv mv kl kr kap stk mio mia",
    "no": "f.eks bl.a dvs jf inkl ekskl pga evt hhv iflg | hr fr dr prof | osv mv kl kr kap stk mill mrd",
    "fi": "esim mm ks vrt ns eli ts | prof tri toim | jne ym yms tms klo milj mrd",
    "et": "nt vt vrd nn | hr pr dr prof | jne jm jms lk",
    "lt": "pvz t.y žr | prof doc dr gerb šv | kt pan tūkst mln mlrd psl",
    "pl": """np tzn tj tzw m.in por zob wg
        | dr prof mgr inż hab doc ks św gen płk ul al pl im woj ang łac niem
        | itd itp ok godz tys mln mld str rys ust poz pkt ww""",
    "cs": """např tj tzn tzv resp mj popř př
        | dr prof doc ing mgr Bc MUDr JUDr PhDr RNDr sv ul nám
        | atd apod aj str obr odst tis mil mld hod stol""",
    "hu": "pl ill ún kb vö ld | dr prof id ifj özv Szt | stb kft zrt sz old",
    "ro": "ex aprox | dl dna dra dr prof ing conf sf str bd jud | pag alin lit sec mil mld",
    "tr": "örn bkz | dr prof doç yrd av sn op uzm öğr gör alb Hz cad sok mah | vb vd apt yy",
    "id": "mis | Ir Bpk Sdr Hj Jl Kab Kec Yth Dra | dll dsb dst hlm tgl Rp",
    "eo": "ekz t.e | | ktp",
    "eu": "adib | | etab",
    "ga": "m.sh | Uas | srl lch uimh",
    "sr": "npr tj tzv нпр тј тзв | dr prof sv ul др проф св ул | itd br str god итд бр стр год",
    "ru": """т.е т.к т.н т.ч напр см ср
        | ул пр просп пер пл им проф акад доц св тов ген гор пос оз англ лат греч нем фр
        | т.д т.п др гг вв руб коп тыс млн млрд стр рис табл гл ст кв ок долл чел""",
    "uk": """напр див т.зв
        | вул просп пров пл ім проф акад доц св англ лат
        | т.д т.п ін рр ст грн тис млн млрд стор рис табл бл""",
    "el": "π.χ δηλ βλ | κα κος δρ καθ αγ οδ λεωφ | κ.λπ κλπ κτλ σελ αρ εκ εκατ δισ",
    "hy": "օր | պրն պրոֆ | թթ",
    "hi": "डॉ डा प्रो श्री पं स्व रु कु | ए बी सी डी जी जे के एल एम एन पी आर एस टी वी |",
    "ne": "डा प्रा श्री रु वि सं वि.सं | |",
    "ta": "திரு திருமதி டாக்டர் ரூ கி பி மு கி.பி கி.மு எம் எஸ் ஆர் கே ஜி | |",
    "th": "ดร นพ รศ ผศ พ.ศ ค.ศ กทม | |",
}
_ALIKE = {"sk": "cs", "hr": "sr", "bs": "sr", "sl": "sr", "bg": "ru", "be": "ru", "mr": "hi", "gl": "es", "ms": "id"}

# These write "3." for "third", or for a day or a month.
ORDINAL_STOP = frozenset(
    {"bs", "cs", "da", "de", "et", "eu", "fi", "fo", "hr", "hu", "is", "ko", "lv", "no", "pl", "sk", "sl", "sr", "tr"}
)


@cache
def abbreviations(code: str) -> Abbreviations:
    general, own = _LISTS["*"].split("|"), _LISTS.get(_ALIKE.get(code, code), "||").split("|")
    return Abbreviations(*(frozenset(f"{first} {second}".split()) for first, second in zip(general, own, strict=True)))
