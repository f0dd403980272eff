"""What goes to a browser, and when. Patterns match paths inside a wheel or the standard library."""

from fnmatch import fnmatchcase

# Nothing that runs in the browser imports these. The tests in Pyodide fail if something starts to.
UNUSED_STDLIB = """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support _pydatetime _pyio
    _pyrepl antigravity argparse bdb cProfile cmd compileall configparser dbm difflib doctest filecmp fileinput ftplib
    getopt getpass imaplib mailbox modulefinder multiprocessing netrc optparse pdb pickletools pkgutil plistlib poplib
    profile pstats pty py_compile pyclbr pydoc rlcompleter runpy sched shelve smtplib socketserver sqlite3 symtable
    tabnanny this timeit tomllib trace tracemalloc tty unittest wave wsgiref xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905

_UNUSED = """
    *.pyi *.pxd *.h *.c *.a *.typed *.md */tests/* */LICENSE* *.dist-info/RECORD *.dist-info/licenses/*
    *.dist-info/sboms/*
    numpy/_core/_*_tests.* numpy/_core/_simd.* numpy/_core/include/* numpy/_core/lib/*
    numpy/_pyinstaller/* numpy/conftest.py numpy/core/* numpy/ctypeslib/* numpy/doc/* numpy/f2py/* numpy/fft/*
    numpy/linalg/lapack_lite.* numpy/polynomial/* numpy/random/_examples/* numpy/random/lib/* numpy/testing/*
    gistmark/__main__.py gistmark/assets/* gistmark/cli.py gistmark/command.py gistmark/evaluation/* gistmark/serve.py
    gistmark/site/* gistmark/terminal.py
""".split()  # noqa: SIM905

# What plain English text needs, by wheel. It is loaded at the start.
AT_START = {
    "numpy": ["numpy/*"],
    "python_rake": ["RAKE/*"],
    "snowballstemmer": [f"*/{name}.py" for name in ("__init__", "among", "basestemmer", "porter_stemmer")],
}

# When a package of one of these groups is first imported, micropip installs the group.
ON_DEMAND = [
    ["chardet"],
    ["markdown_it_py", "mdit_py_plugins", "mdurl"],
    ["pypdf"],
    ["snowballstemmer", "stopwordsiso"],
]

# What Python imports before it can read an image.
BEFORE_IMAGES = ["sitecustomize.*", "encodings/__init__.*", "encodings/aliases.*", "encodings/utf_8.*"]

# These are slow to import. One imports every language's stemmer, and the others only attach help texts.
EMPTIED = ["snowballstemmer/__init__.py", "numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"]


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def is_shipped(name: str) -> bool:
    return not matches(name, _UNUSED) and name.split("/")[0].removesuffix(".py") not in UNUSED_STDLIB
