site_name: monocalc
site_description: The mathematics of Monopoly, computed exactly.
# The public address: the one setting that publishing needs.
site_url: !ENV [MONOCALC_URL, null]
copyright: >-
  Text and data CC BY 4.0, code MIT.
  Monopoly is a trademark of Hasbro. monocalc is not connected with Hasbro.

nav:
  - Home: index.md
  - Play:
      - A game: play/index.md
      - Puzzles: play/puzzles.md
  - Winning:
      - How to play better: play-better.md
      - Which set is best?: money/sets.md
      - Is it worth buying?: questions/worth-it.md
      - What should I bid?: questions/bid.md
      - The trading guide: trading/guide.md
      - Houses or hotels?: questions/houses-or-hotels.md
      - When the houses run out: questions/house-shortage.md
      - Should I stay in jail?: questions/jail.md
      - Timed games: games/timed.md
  - Whole games:
      - Luck or skill?: questions/luck-or-skill.md
      - How long does a game take?: games/length.md
      - How do we finish in an hour?: games/in-an-hour.md
      - Does going first help?: games/first-player.md
      - What do house rules do?: games/house-rules.md
      - Who is right?: games/who-is-right.md
      - How do the bots play?: trading/bots.md
  - Odds:
      - Where you land: odds/landing.md
      - The next few turns: odds/next-turns.md
      - The first lap: odds/first-lap.md
      - How long you wait: odds/waiting.md
      - What each rule does: odds/rules.md
      - The Speed Die: odds/speed-die.md
      - Transition matrices: odds/matrices.md
      - The model: odds/model.md
  - Money:
      - What each property earns: money/income.md
      - How soon it pays for itself: money/payback.md
      - What to build: money/build.md
      - What to mortgage: money/mortgages.md
      - What the bank pays: money/bank.md
      - Every property: properties/index.md
  - Tools:
      - Your game: tools/your-game.md
      - Is this trade fair?: tools/trade.md
      - Your rules and box: tools/your-box.md
      - From here: tools/from-here.md
      - Rule lab: tools/rule-lab.md
      - Watch the bots: tools/watch.md
  - Learn:
      - 1. Two dice: learn/two-dice.md
      - 2. One roll on the board: learn/one-roll.md
      - 3. Expected rent: learn/expected-rent.md
      - 4. Markov chains: learn/markov-chains.md
      - 5. Project Euler 84: learn/euler-84.md
      - Worksheets for a class: learn/teachers.md
  - Data:
      - Download and cite: data/index.md
      - Why sources disagree: sources.md
      - Corrections: data/corrections.md
  - Manual:
      - Command line: reference/command-line.md
      - Python: reference/python.md
      - Your own board: reference/edition-file.md
      - Position files: reference/position-file.md
      - Advice and trades: reference/advise.md
      - Play a game: reference/play.md
      - Simulate games: reference/simulate.md
      - Game logs: reference/logs.md
      - Train a bot: reference/train.md
      - Reinforcement learning: reference/rl.md
      - Charts and pictures: reference/charts.md
      - Macros: reference/macros.md
      - Publishing: reference/publishing.md
  - Project:
      - Contributing: reference/contributing.md
      - Inside the engine: reference/engine.md
      - Speed: reference/speed.md

not_in_nav: |
  /games/winning-sets.md
  /learn/*-answers.md
  /learn/*-worksheet.md
  /money/raise-cash.md
  /properties/
  /tools/recorded-games.md
exclude_docs: |
  /overrides/
  _*.md
  # No page loads these: source maps, and search in other languages.
  *.map
  /assets/javascripts/lunr/

theme:
  name: material
  custom_dir: docs/overrides
  font: false
  favicon: assets/die.svg
  logo: assets/die.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.prune
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

extra:
  generator: false

plugins:
  - search
  - macros:
      on_error_fail: true
      on_undefined: strict
      # The usual `{#` would swallow a heading's `{#anchor}` and all that follows it.
      j2_comment_start_string: "{##"
      j2_comment_end_string: "##}"
  - monocalc:
      edition: !ENV [MONOCALC_EDITION, us]
      games: !ENV [MONOCALC_GAMES, 0]
      whole_site: true

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.arithmatex: { generic: true, inline_syntax: [round], block_syntax: [square] }
  - pymdownx.details
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences
  - smarty: { smart_dashes: false }
  - toc: { permalink: true, permalink_title: Link to this section, toc_depth: 2 }

validation:
  absolute_links: warn
  anchors: warn
  unrecognized_links: warn
