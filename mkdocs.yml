site_name: TD learning
site_url: !ENV [SITE_URL, ""]
site_description: Temporal-difference learning, with the real code beside every equation.
copyright: >-
  td_reference, MIT licence. It follows chapter 6 of Sutton and Barto's
  <i>Reinforcement Learning: An Introduction</i>, second edition.

nav:
  - Home: index.md
  - The chapter:
      - chapter/notation.md
      - chapter/backups.md
      - chapter/td0.md
      - chapter/driving-home.md
      - chapter/random-walk.md
      - chapter/batch.md
      - chapter/n-step.md
      - chapter/sarsa.md
      - chapter/q-learning.md
      - chapter/expected-sarsa.md
      - chapter/side-by-side.md
      - chapter/double-q.md
      - chapter/afterstates.md
      - chapter/summary.md
  - Homework:
      - homework/windy.md
      - homework/cliff.md
      - homework/exercises.md
      - homework/questions.md
      - mistakes.md
      - homework/differences.md
  - Playground: playground.md
  - Guides:
      - guides/worksheets.md
      - guides/check-code.md
      - guides/check-curves.md
      - guides/copy.md
      - guides/environments.md
      - guides/figures.md
  - Reference:
      - reference/algorithms.md
      - reference/api.md
      - reference/speed.md
      - reference/development.md

theme:
  name: material
  font: false
  favicon: assets/favicon.svg
  icon:
    logo: material/delta
  features: [navigation.tabs, navigation.footer, toc.integrate, content.code.copy, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

extra:
  generator: false
extra_css: [assets/site.css, assets/components.css]
extra_javascript:
  - {path: assets/site.js, type: module}
  - {path: assets/stepper.js, type: module}
  - {path: assets/playground.js, type: module}

exclude_docs: |
  td_site/
watch: [td_reference]
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            heading_level: 3
            separate_signature: true
            line_length: 100
            merge_init_into_class: true
            docstring_section_style: list
            members_order: source

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
  - docs.td_site.extension
