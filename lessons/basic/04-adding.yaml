id: basic/adding
title: Add to a meld
game: basic
picture: 4D 5D 6D 7D
note:
  aim: The children add single cards to sets and to both ends of runs, whoever laid them down.
  question: A card fits both a set and a run. How do you choose?
  mistake: Looking only at their own melds, or discarding a card that fits on the table.
steps:
  - say: A meld on the table can grow. Look, [7D] fits after [6D]!
    position: {hands: [7D 3D KC 9S 2H, 10S 4C JH 8C], table: [4D 5D 6D], discard: QS, phase: play}
    show: [add 7D to 1]
  - task: A run can grow at both ends. Add [3D] to it.
    goal: {added: 3D}
    solution: [add 3D to 1]
    arrow: yes
  - say: Mikkel lays down three jacks. Melds on the table belong to everybody!
    position: {hands: [4S JD 9H 2C, JC JH JS 8C 5D 3H], discard: QS, stock: KH 7D, turn: 2}
    show: [draw, meld JC JH JS, discard KH]
  - task: You need no meld of your own first. Draw, and add a card to Mikkel’s set.
    goal: added
    hints: [Which step comes first?, Do you have a card like the ones on the table?]
    solution: [draw, add JD to 1]
  - ask: Which card can you add to this run?
    cards: 7S 8S 9S
    hand: 10C 6S 9H JS
    answer: completes
    hints: [Which spade comes just before? Which comes just after?]
  - task: One card can make room for the next. Add two cards!
    position: {hands: [9H KS 8H 2C 4D, 10S 4C JD 8C], table: [5H 6H 7H], discard: QS, phase: play}
    goal: {added: 2}
    hints: ["Which card comes after [7H]?", Which card fits now?]
    solution: [add 8H to 1, add 9H to 1]
  - task: "[6C] fits in two places, and you may choose. Add both [6C] and [7C]!"
    position: {hands: [6C 7C KD 2H, 10S 4H JD 9D], table: [6D 6H 6S, 3C 4C 5C], discard: QS, phase: play}
    goal: {added: 2}
    hints: ["Which meld could [7C] belong to?", Which card fits now?]
    solution: [add 6C to 2, add 7C to 2]
    traps:
      - when: add 6C to 1
        say: That is allowed, but then there is no place for [7C]. Try the run!
  - task: Look at the whole table. Three of your cards fit, so add them all!
    position: {hands: [QH 7S 2S 5C 8D KC, 10S 4H JH 9C], table: [2C 2D 2H, 9D 10D JD, 4S 5S 6S], discard: AH, phase: play}
    goal: {added: 3}
    hints: [Which card is the set missing?, Look at both ends of the diamonds., Look at both ends of the spades.]
    solution: [add 2S to 1, add 8D to 2, add 7S to 3]
    praise: Sharp eyes! Always look at the table before you discard.
