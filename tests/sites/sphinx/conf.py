project = "Larder"
extensions = ["myst_parser", "sphinx_design"]
html_js_files = [("../gistmark/widget.js", {"type": "module"})]
myst_enable_extensions = ["colon_fence"]
suppress_warnings = ["toc.not_included"]
