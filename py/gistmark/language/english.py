"""Classes of English words that show where a sentence or a heading begins and ends."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# With a capital, these start a sentence and are no part of a name.
OPENERS = word_set("""
    a about according additionally after afterwards again all also although an and another any are as at because before
    both but by can consequently could despite did do does during each even eventually every everyone everything few
    finally for from furthermore given had has have he hence her here his how however i if in indeed instead is it
    its later let many meanwhile more moreover most much my neither nevertheless next no nobody none nor not note
    nothing now of on once one only or other others otherwise our overall perhaps please see several she should
    similarly since so some someone still such that the their then there therefore these they this those though thus
    to today together two under unfortunately unless unlike until using was we were what whatever when where whereas
    whether which while who why with within without would yes yet you your
""")
# A phrase does not end on one of these.
DANGLING = word_set("""
    a an and are as at be because becomes between but by from if into is its like my nor of or our than that the their
    to via was were when where whether which whose with your for in on
""")
FINITE_VERBS = word_set("""
    are aren't can can't cannot could does doesn't had has have is isn't may might must shall should was were will won't
    would
""")
# Speech turns to something new at these.
TURNS = word_set("actually also alright anyway basically but finally first however next now ok okay so then well")
SUBJECTS = word_set("and because he here i if it it's i'm let's she that's there there's they this we we're when you")
# A single capital after one of these is a label, and nobody's initial.
LABELS = word_set("""
    annex appendix case category chain chapter class column exhibit factor fig. figure form gate grade group
    hepatitis item level model option panel part phase plan point protein row schedule sec. section series site size
    stage step subtitle table title type unit version vitamin war zone
""")
DATES = word_set("""
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
""")
SPEECH_VERBS = word_set("""
    added answered asked asks barked began bellowed breathed called cried demanded echoed exclaimed gasped growled
    grunted inquired insisted murmured muttered protested queried questioned repeated replied retorted roared said says
    screamed shouted snapped snarled suggested urged wailed whispered wondered yelled
""")
EXCLAIMED_NAMES = word_set("Yahoo Jeopardy Wham Yum Panic Oklahoma Joomla E")
LOWER_CASE_NAMES = word_set("""
    apt asyncio bash cargo conda curl docker etcd git grep iptables kubectl kubelet mypy nginx npm numpy pandas pip
    postgres pytest redis setuptools sudo systemd vim webpack wget yarn
""")
# These open sentences, but are also what follows the dot in names such as typing.Any.
MEMBER_NAMES = word_set("a all and any as do each for from if is next no none not now of on once one or to with")
PRONOUNS = word_set("I He It She There They This We You")
# Speech is padded with these.
FILLERS = ("um", "uh", "uhm", "er", "erm", "mm", "mmm", "hmm", "huh", "ah", "oh", "yeah", "yep", "alright", "gonna")
