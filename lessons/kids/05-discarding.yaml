id: kids/discarding
title: Throw a card
game: kids
options: {deal: 3}
picture: 4C 4D 4H KS
note:
  aim: The children end each turn with one discard, and keep the cards that need just one more card.
  question: Why do you have just as many cards after your turn as before it?
  mistake: Forgetting to discard, breaking up a pair, or throwing back the card just taken from the discard pile.
steps:
  - task: Keep the cards that are alike. Throw another one.
    position: {hands: [8C 8D 3H KS, 8S 5D JC], discard: 10H, stock: 5C, phase: play}
    goal: {discarded: loose}
    solution: [discard KS]
    arrow: yes
    praise: Now it is Mikkel’s turn.
    after: [draw, discard 8S]
  - task: Good thing you kept the eights! Now you can win.
    goal: declared
    praise: You won!
  - task: Which card can you do without? Throw it.
    position: {hands: [4C JD JH 7S, 2D 9C 9H], discard: AS, stock: KC JS, phase: play}
    goal: {discarded: loose}
    solution: [discard 7S]
    hints: [Which card has no friend in your hand?]
    after: [draw, discard 2D]
  - task: Your turn again. Can you find one more jack?
    signs: [draw, or, take]
    goal: declared
    praise: You won with three jacks!
    traps:
      - when: take
        say: "[2D] does not help you. Try the other pile!"
  - task: "[5H] goes well with [5C]. Take it!"
    position: {hands: [KD 10S 5C, 5S 2H QC], discard: 5H, stock: 2S}
    signs: [take, 5H]
    goal: took
    arrow: yes
    praise: Now you need just one more card.
  - task: One card in, one card out. Throw a card!
    goal: {discarded: loose}
    solution: [discard KD]
    hints: [Which card has no friend in your hand?]
    after: [draw, discard 5S]
    traps:
      - when: discard 5H
        say: You just took [5H]. You cannot throw it straight back.
  - task: Look what Mikkel threw! Can you win?
    goal: declared
    praise: You won again!
