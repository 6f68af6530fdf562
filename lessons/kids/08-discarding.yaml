id: kids/discarding
title: Discard a card
game: kids
picture: 4C 4D 4H KS
note:
  aim: The children end a turn with one discard, and keep their melds and the cards that need just one more.
  question: Why do you have just as many cards after your turn as before it?
  mistake: Forgetting to discard, breaking up a meld, or throwing back the card just taken from the discard pile.
steps:
  - say: Mikkel draws one card, and throws one away. That is called discarding, and it ends his turn.
    position: {hands: [4C 4D 8D 9D KS, 9S 5D JH 2C 2S], discard: 6S, stock: 2H 4H, turn: 2}
    show: [draw, discard JH]
    light: discard
  - task: Now it is your turn. First draw a card from the stock.
    goal: drew
    praise: "[4H] gives you a set of fours! But now you have one card too many."
  - task: You have no use for [KS]. Drag it to the discard pile.
    goal: {discarded: KS}
    solution: [discard KS]
    arrow: yes
    praise: One card in, one card out. That was a whole turn!
  - task: Here are new cards, and you have drawn already. Keep your run, and discard another card.
    position: {hands: [2S 6H 7H 8H QD, 9S 5D JC 2C], discard: 10C, phase: play}
    goal: {discarded: deadwood}
    solution: [discard QD]
    hints: [Which three cards are your run? Choose one of the others.]
    praise: Your run is safe!
  - say: These nines are nearly a set, and these spades are nearly a run. Keep cards like that!
    cards: 9C 9H / 3S 4S
  - ask: Two of these cards need just one more to be a meld. Which two?
    cards: 5D KC 9S 6D
    answer: pick-near-meld
    hints: ["Are two of them alike, or next to each other in one suit?"]
  - task: Keep the cards that go together. Discard the one that fits nothing.
    position: {hands: [7C 7S JD 2H 3H, 9S 5D KC 2C], discard: 10S, phase: play}
    goal: {discarded: loose}
    solution: [discard JD]
    hints: [Which card has no friend in your hand?]
  - say: You took [8S] from the discard pile. You may not throw it back in the same turn.
    position: {hands: [8S 9S 3C 3D KH, 9C 5D JC 2S], discard: 10D, phase: play, taken: 8S}
    light: 8S
  - task: Play a whole turn. Get one card, and then discard one that fits nothing.
    position: {hands: [5C 5H 2S 10D JD, 9S 4D KH 3C 8H], discard: 5S, stock: KC}
    goal: {discarded: loose}
    solution: [take, discard 2S]
    hints: [Does the card on the discard pile fit your cards?, Which card has no friend in your hand?]
    praise: Draw, then discard. You know how it goes!
  - task: Now with seven cards! Get one card, and discard one that fits nothing.
    position:
      hands: [AC 2C 3C 9D 6S QH QS, 9S 4D KH 3H 8H 5C JC, KD 5D 7C 10C 2S 7H AS]
      discard: 4H
      stock: 7S
    goal: {discarded: loose}
    solution: [draw, discard 9D]
    hints: [Does the card on the discard pile fit your cards?, Which card has no friend in your hand?]
