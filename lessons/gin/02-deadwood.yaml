id: gin/deadwood
title: Deadwood
game: gin
picture: KS 7D AH
note:
  aim: The children find the cards that are in no meld, add them up, and discard to make the sum small.
  question: Which is worse to be left with, one king or an ace, a two and a three? Why?
  mistake: Counting the cards in the melds too, or forgetting that a pair is deadwood.
steps:
  - say: Cards that are in no meld are called deadwood. Here that is [KH] and [2D].
    cards: 5C 6C 7C / KH 2D
    light: KH 2D
  - ask: Find the meld first. Then pick all the deadwood.
    hand: 3S 9C 9D 9H QS
    answer: pick-deadwood
    hints: [The nines are a set. What is left over?]
  - say: Deadwood counts points. The ace is 1, picture cards are 10, and the rest count their number.
    position: {hands: [4H 5H 6H KS 7D 3C AD, 2C 4D 8S 9H 10C JD QS], discard: 9C}
    sum: deadwood
  - ask: Cards in a meld count nothing. How much does your deadwood count?
    position: {hands: [8C 8D 8S QH 4C AS, 2C 4D 6S 9H 10C JD], discard: KC}
    answer: deadwood
    hints: [Leave out the eights. What do the other three cards count?]
    traps:
      - when: 17
        say: The queen is a picture card, so she counts 10. Add 4 and 1.
  - ask: Look closely this time! Pick all the deadwood.
    hand: 5C 5D 10S JS QS 2H
    answer: pick-deadwood
    hints: [Are two of a kind enough for a set?]
    praise: You were not fooled! A pair is deadwood until the third card comes.
  - ask: Here is a whole hand. How much does your deadwood count?
    position: {hands: [AS 2S 3S 4S 6D 6H KC KD KH 2C, 3C 4D 5H 7S 8C 8D 9H 10C JD QS], discard: 10H}
    answer: deadwood
    hints: [You have one run and one set. Which three cards are left over?]
  - task: Your deadwood should count as little as possible. Discard [KD], which counts 10.
    position: {hands: [4S 5S 6S 2H 3C 8H KD, 2C 4D 7H 9S 10C JD], discard: QC, phase: play}
    goal: {discarded: KD}
    solution: [discard KD]
    arrow: yes
    praise: Down from 23 points to 13! High deadwood is good to get rid of.
  - task: Now on your own. Discard the deadwood that counts most.
    position: {hands: [QC QD QH 4S 9D 2C 6H, 3C 4D 7H 8S 10C JD], discard: KS, phase: play}
    goal: {discarded: highest-deadwood}
    hints: [Are the queens deadwood? Look at the other cards.]
    solution: [discard 9D]
  - task: Play a whole turn. Get your deadwood all the way down to 12 points!
    position:
      hands: [3D 3H 3S AH KH 2C 4D 5S 9C 10C, 2D 4C 5H 6D 7H 7S 8D 10S JD QS]
      discard: JC
      stock: QD
    goal: {deadwood: 12}
    hints: [Can the card on the discard pile give you a meld?, Which deadwood counts most now?]
    solution: [take, discard KH]
    praise: From 41 points to 12 in one turn! A new meld helps a lot.
