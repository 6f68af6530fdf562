id: basic/throw-back
title: No throwing back
game: basic
picture: QH
note:
  aim: The children know that a card taken from the discard pile may not be discarded in the same turn.
  question: What would happen if everybody took the top card and threw it straight back?
  mistake: Taking a card without a plan, and then wanting to put it back.
steps:
  - task: Take [QH] from the discard pile.
    position: {hands: [2C 4S 7D 9C, 9S 5D JH 3C], discard: QH 6C, stock: 10S 2D}
    goal: took
    solution: [take]
    arrow: yes
  - say: You may not throw back the card you just took. It must wait until your next turn.
    light: QH
  - task: End your turn with a card that you may discard.
    paper: Cross out a card that you are allowed to discard.
    goal: discarded
    hints: [Which cards did you have before you took the queen?]
    solution: [discard 9C]
    after: [draw, discard 10S]
  - task: It is a new turn, so the queen is free to go. Get a new card, and then discard [QH].
    goal: {discarded: QH}
    hints: [Which step comes first?]
    solution: [draw, discard QH]
  - task: "A card from the stock is different: you may discard it at once. Draw one, and throw it away!"
    position: {hands: [3H 4H 8C 8S, 9S 5D JH 3C], discard: JC, stock: KD}
    goal: [drew, {discarded: KD}]
    hints: [Which pile lies face down?, Which card is new in your hand?]
    solution: [draw, discard KD]
  - ask: Are you allowed to discard [6S] in this turn?
    position: {hands: [2D 10H 6D KC, 9S 5D JH 3C], discard: 6S 4C}
    show: [take]
    answer: {may: discard 6S}
    hints: [You took it from the discard pile. Is it still the same turn?]
    why: "[6S] came from the discard pile, so it must wait until your next turn."
  - ask: What about the other six? Are you allowed to discard [6D]?
    answer: {may: discard 6D}
    hints: [Which six did you just take?]
    why: You had [6D] already. Only the card you just took must wait.
  - task: You may lay down the card you take straight away. Take it, lay down a meld, and discard.
    position: {hands: [7C JD 8C 2H KS, 9S 5D JH 3C], discard: 9C 4D, stock: 5H}
    goal: [took, {laid: any}, discarded]
    hints: [Which pile lies face up?, Which cards go with the one you took?, How does a turn end?]
    solution: [take, meld 7C 8C 9C, discard KS]
  - say: Oops, here you took [KH]! You cannot lay down the fours now, because you would have no card that you may discard.
    position: {hands: [4C 4D 4S, 9S 5D JH 3C], discard: KH 7D}
    show: [take]
    light: KH
  - task: Try that turn again, and think before you take. Get rid of all your cards!
    position: {hands: [4C 4D 4S, 9S 5D JH 3C], discard: KH 7D, stock: 10C}
    goal: went-out
    hints: [Which pile gives you a card that you may discard at once?, Which card do you have three of?, How does a turn end?]
    solution: [draw, meld 4C 4D 4S, discard 10C]
    traps:
      - when: take
        say: Then you are stuck with [KH], because you may not throw it back. Try the stock!
