id: tactics/nearly
title: Nearly a meld
game: basic
picture: 6H 7H
note:
  aim: The children keep two cards that need only one more card, and see which of them have the best chance.
  question: How many cards can complete 6 and 7 of hearts? How many can complete 6 and 8?
  mistake: Breaking up a pair, or waiting for a card that is already on the table.
steps:
  - say: A meld is a set or a run. These need just one more card, so they are worth keeping!
    cards: 9C 9D / 6H 7H
  - task: The nines are nearly a set, and the hearts are nearly a run. Discard the card that fits nothing.
    position: {hands: [9C 9D 6H 7H 2S, 10S 4D JH 3C], discard: QS, phase: play}
    goal: {discarded: loose}
    solution: [discard 2S]
    arrow: yes
  - ask: Pick two cards that are nearly a meld.
    cards: 4S KD 8H 5S JC
    answer: pick-near-meld
    hints: ["Are two cards alike, or next to each other in one suit?"]
  - ask: A gap can be filled too. Which card are these two waiting for?
    cards: 8D 10D
    hand: JD 9H 7D 9D
    answer: completes
    hints: [Which diamond comes between them?]
  - task: Keep what is nearly a meld. Discard a card that fits nothing.
    position: {hands: [3C QH 7D 5C QS, 10S 4D JH 8C], discard: 9S, phase: play}
    goal: {discarded: loose}
    hints: ["Which cards go together, two and two? Which is left over?"]
    solution: [discard 7D]
  - say: The hearts can use [5H] or [8H], but the clubs can only use [3C]. Two chances are better than one!
    cards: 6H 7H / 2C 4C
  - task: One card has to go. Keep the two cards with the best chance, and discard one of the others.
    paper: Keep the two cards with the best chance. Cross out one of the others.
    position: {hands: [4S 5S 7D 9D, 10S 2D JH 8C], discard: QC, phase: play}
    goal: {discarded: 7D 9D}
    hints: [How many cards can help the spades? How many can help the diamonds?]
    solution: [discard 9D]
    traps:
      - when: 4S
        say: The spades can use [3S] or [6S]. The diamonds can only use [8D].
      - when: 5S
        say: The spades can use [3S] or [6S]. The diamonds can only use [8D].
  - task: Look at the table! Two of your cards are waiting for a card that is gone, so discard one of them.
    paper: Two of your cards are waiting for a card that is gone. Cross out one of them.
    position: {hands: [3D 3S 8C 10C, QS 2D JH 5C], table: [9C 9H 9S], discard: KH, phase: play}
    goal: {discarded: 8C 10C}
    hints: [Which card do your clubs need? Can you see it?]
    solution: [discard 10C]
    traps:
      - when: 3D
        say: Another three may still come. But where is the card that your clubs need?
      - when: 3S
        say: Another three may still come. But where is the card that your clubs need?
    praise: Well spotted! [9C] is on the table, so it will never come.
  - task: Here are your nines and hearts again! Get the card you need, and lay down a meld.
    position: {hands: [9C 6H 9D 7H 2S, 10S 4D JH 3C], discard: 8H, stock: KC}
    goal: {laid: any}
    hints: [Look at the discard pile. What could you do with that card?, Which cards go with the one you took?]
    solution: [take, meld 6H 7H 8H]
