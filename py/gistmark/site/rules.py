"""The rules that the widget and `gistmark site` must agree on. Both read them from rules.json."""

import json
from importlib.resources import files

_RULES = json.loads(files(__package__).joinpath("rules.json").read_bytes())

VERSION: int = _RULES["version"]
FOLDER: str = _RULES["folder"]  # of the widget's files, at the site's root
CONTENT: list[str] = _RULES["content"]  # selectors, of which the first that matches wins
IGNORED: str = _RULES["ignored"]
MOST_POINTS: int = _RULES["mostPoints"]
CONTEXT: int = _RULES["context"]  # the characters kept from before each sentence
