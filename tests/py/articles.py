"""Texts for the tests of ranking and topics."""

import random

RESERVOIR = """\
Background

The town draws all of its drinking water from one reservoir in the northern hills. Three dry summers have lowered \
the reservoir to a third of its capacity. This report compares three ways to secure the town's water supply. \
However, they differ widely in price.

Repairing the pipes

The town loses a quarter of its water through leaks in old iron pipes. Replacing the worst pipes would take four \
years of road works. New plastic pipes leak far less than iron pipes do. The crews would need the following:

- two excavators;
- a depot near the river.

Drilling wells

A sandstone aquifer lies ninety metres below the valley floor. Test wells in the aquifer gave clean groundwater at \
a steady rate. Six wells would supply a fifth of the town's water. Farmers fear that pumping groundwater will dry \
their springs. Such fears have stopped similar projects before.

Desalination

A desalination plant on the coast could turn seawater into drinking water in any weather. The plant would raise \
each household's bill by half, because its membranes use so much electricity. Electricity prices have doubled in \
ten years. Brine from the plant would harm the oyster beds in the bay.

Conclusion

We conclude that repairing the pipes secures the town's water supply at the lowest price. Wells should be drilled \
only if the reservoir keeps falling.

Acknowledgements

We thank the staff of the town's water supply for their help with this report on the reservoir.
"""

SUBJECTS = [
    "telescope galaxy nebula orbit comet planet eclipse quasar meteor asteroid",
    "flour yeast oven dough crust butter sugar pastry bakery loaf",
    "violin cello melody rhythm chord tempo concert sonata piano flute",
    "glacier valley moraine granite erosion sediment canyon basalt volcano ridge",
]


def mix(subjects, each, seed=0, *, shuffle=True):
    """Distinct sentences on several subjects, and the subject of each."""
    rng = random.Random(seed)
    found = {}
    for subject in range(subjects):
        while len(found) < (subject + 1) * each:
            found["The {} and the {} are near the {} with a {}.".format(*rng.sample(SUBJECTS[subject].split(), 4))] = (
                subject
            )
    pairs = rng.sample(list(found.items()), len(found)) if shuffle else list(found.items())
    return " ".join(sentence for sentence, _ in pairs), [subject for _, subject in pairs]
