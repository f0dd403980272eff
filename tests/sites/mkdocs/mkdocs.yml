site_name: Larder
# Instant navigation needs the site's address.
site_url: !ENV SITE_URL
docs_dir: pages
theme:
  name: material
  font: false
  features: [navigation.instant, navigation.expand]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, toggle: { icon: material/weather-night, name: Dark } }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, toggle: { icon: material/weather-sunny, name: Light } }
markdown_extensions:
  - toc: { permalink: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }
extra_javascript:
  - path: gistmark/widget.js
    type: module
