id: basic/ace
title: The ace is low
game: basic
picture: AS 2S 3S
note:
  aim: "The children use the ace as 1: before the 2, and never after the king."
  question: Do you know games where the ace is the highest card? What is it here?
  mistake: Laying down queen, king, ace, or going round the corner with king, ace, 2.
steps:
  - say: In rummy the ace is the lowest card. It is a 1, and comes just before 2.
    cards: AS 2S 3S
    light: AS
  - task: Ace, two, three! Lay down the run.
    position: {hands: [AH 2H 3H 9C JS, 9S 5D JH 7C], discard: QS, phase: play}
    goal: {laid: run}
    solution: [meld AH 2H 3H]
    arrow: yes
  - ask: Pick all the cards in order. Begin with the lowest.
    cards: 3D KD AD 2D
    answer: in-order
    hints: [Which card is a 1?]
  - say: The king is the highest card. Nothing comes after him, not even the ace.
    cards: JC QC KC
    light: KC
  - ask: Is this a run?
    cards: QS KS AS
    answer: is-run
    hints: [Does anything come after the king?]
  - task: Careful, only one of these is a real run! Find it and lay it down.
    position: {hands: [QH KH AH 8S AC 2C 3C, 9S 5D JH 7C], discard: 6D, phase: play}
    goal: {laid: run}
    hints: [Which card comes just after the ace?]
    solution: [meld AC 2C 3C]
  - ask: Is this a run?
    cards: AH 2H 3H 4H
    answer: is-run
    hints: [Which card comes just after the ace?]
  - ask: King, ace, two. Is this a run?
    cards: KD AD 2D
    answer: is-run
    hints: [Does anything come after the king?]
  - task: You have two aces, but only one fits on the table. Add it!
    position: {hands: [AS 7H AD 9C, 9S 5H JH 7C], table: [JS QS KS, 2D 3D 4D], discard: 6C, phase: play}
    goal: added
    hints: [Which run begins with a 2?]
    solution: [add AD to 2]
  - task: Aces can make a set, like any other cards. Get the card you need, and lay down a set.
    position: {hands: [AC KH 6S AS QH, 9S 5D JD 7C], discard: AH, stock: 8D}
    goal: {laid: set}
    hints: [Look at the discard pile. Do you have more like that one?, Which card do you have three of?]
    solution: [take, meld AC AS AH]
