title: Questions
game: basic
steps:
  - ask: Which card makes this a run?
    cards: 5H 6H
    hand: 7D 7H 9H
    answer: completes
  - ask: {nb: Hvor mange poeng?, en: How many points?}
    cards: KS 7D 3C AH
    answer: points
  - ask: What comes first in a turn?
    choices: [Discard, Draw]
    answer: Draw
    why: A turn always begins with a new card.
