import json

from hypothesis import given, settings
from hypothesis import strategies as st

from gistmark.wire import Offsets, Session

TEXT = "🐝 Bees visit the orchard at dawn. They carry nectar home to the hive 🍯. The colony clusters in winter."


def in_units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def run(session, **options):
    """The stages passed through, and the outcome."""
    session.start(json.dumps(options))
    stages = set()
    while True:
        step = json.loads(session.step())
        stages |= {event["stage"] for event in step["events"]}
        if step["outcome"]:
            return stages, step["outcome"]


def opened(text):
    session = Session()
    session.open_text(text)
    return session


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("aé中🐝𝔅\ud83d")).map("".join))
def test_offsets_match_utf16_both_ways(text):
    points = list(range(len(text) + 1))
    units = [in_units(text[:point]) for point in points]
    assert Offsets(text).to_units(points) == units
    assert Offsets(text).to_points(units) == points


def test_text_that_javascript_has_is_not_sent_back():
    summary = run(opened(TEXT))[1]["summary"]
    assert summary["source"] is None
    assert summary["sentences"]["line"] == [None] * 3
    assert summary["sentences"]["end"][-1] == in_units(TEXT)


def test_a_pin_on_the_same_input_repeats_no_analysis():
    session = opened(TEXT)
    run(session)
    stages, outcome = run(session, sentences=1, pin=[in_units(TEXT[: TEXT.index("The colony")])])
    assert stages == {"ranking"}
    assert outcome["summary"]["text"] == "The colony clusters in winter."


def test_a_cancelled_run_leaves_the_next_one_whole():
    session = opened(TEXT * 20)
    session.start(json.dumps({"method": "paper", "generations": 100_000}))
    assert json.loads(session.step())["outcome"] is None
    session.cancel()
    assert run(session)[1] == run(opened(TEXT * 20))[1]


def test_a_bad_option_is_a_failure_of_the_input():
    assert run(opened(TEXT), words=0)[1] == {
        "type": "failed",
        "cause": "input",
        "message": "words must be a whole number of 1 or more, not 0.",
    }
