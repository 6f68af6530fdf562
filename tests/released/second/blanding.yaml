title: Blåbær
game: basic
steps:
  - ask: Er dette en rekke?
    cards: 4H 5H 6H
    answer: is-run
