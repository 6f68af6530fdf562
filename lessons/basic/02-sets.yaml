id: basic/sets
title: Lay down a set
game: basic
picture: 7C 7H 7S
note:
  aim: The children find three or four of a kind, and lay them down between drawing and discarding.
  question: Can a set have five cards when we play with one deck? Why not?
  mistake: Laying down a pair, or laying down before drawing.
steps:
  - say: A set is three or four of a kind. The suits do not matter.
    cards: 7C 7H 7S / QC QD QH QS
  - say: In rummy you lay your sets on the table. Then you have fewer cards left!
    position: {hands: [7C 7H 7S KD 2C, 9S 4D JH 3C], discard: QS, phase: play}
    show: [meld 7C 7H 7S]
  - task: Now you try. Lay down the three fours.
    position: {hands: [4C 4D 4S 9H KC, 9S 5D JH 3C], discard: QS, phase: play}
    goal: {laid: set}
    solution: [meld 4C 4D 4S]
    arrow: yes
  - task: There is a set hiding in this hand. Find it and lay it down.
    position: {hands: [JD 5C 8H JS 5H 2S JC, 9S 4D KH 3C], discard: QS, phase: play}
    goal: {laid: set}
    hints: [Which card do you have three of?]
    solution: [meld JC JD JS]
    traps:
      - when: meld 5C 5H
        say: Two fives are only a pair. A set needs at least three cards.
  - ask: Is this a set?
    cards: 6H 6S 9D
    answer: is-set
  - task: A turn always begins with a new card. Get the one you need, and lay down a set.
    position: {hands: [9C 2D 9H KS 5C, 8S 4D JH 3C], discard: 9S, stock: QD}
    goal: {laid: set}
    hints: [Look at the discard pile. Do you have more like that one?, Which card do you have three of?]
    solution: [take, meld 9C 9H 9S]
  - task: Now end your turn. Discard one card.
    goal: discarded
    solution: [discard KS]
    after: [draw, discard JH]
  - task: A set can have four cards too. Lay down the biggest set you can.
    position: {hands: [AH 10C AS 6D AC 3H AD, 9S 4D JH 3C], discard: QS, phase: play}
    goal: {laid: {kind: set, at-least: 4}}
    hints: [How many aces do you have?]
    solution: [meld AC AD AH AS]
    praise: All four aces! A set cannot get bigger than that.
