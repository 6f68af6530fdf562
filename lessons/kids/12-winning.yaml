id: kids/winning
title: A winning hand
game: kids
options: {deal: 7}
picture: KC KD KH KS
note:
  aim: The children make melds of four, and see that a hand wins only when no card is left over. With real cards they throw the last loose card and show the rest.
  question: How can you split seven cards into threes and fours? What about six cards, or ten?
  mistake: Showing the hand with a card left over, or making a run of five.
steps:
  - ask: A set can have four cards. Find the last king!
    cards: KC KD KH
    hand: 5S KS
    signs: [set, question]
    answer: completes
    arrow: yes
    praise: All four kings!
  - ask: A run can have four cards too. Which card fits?
    cards: 5D 6D 7D
    hand: 8H 10D 8D
    signs: [run, question]
    answer: completes
    hints: [Which diamond comes after seven?]
    praise: Four in a row!
  - task: Every card must fit now. Take [9H], and make the run longer!
    position: {hands: [3C 3D 3S 6H 7H 8H KD, 9S 4D KH 2H 8S 6D AC], discard: 9H, stock: QC}
    signs: [take, 9H]
    goal: took
    arrow: yes
    praise: Four in a row!
  - task: Throw the card that is left over.
    goal: declared
    solution: [declare KD]
    praise: You won! With real cards, you now show your hand.
  - task: Make every card fit, and win!
    position: {hands: [QC QD QH 4S 5S 6S 9H, 9S 4D KH 2H 8C 6D AC], discard: QS, stock: 2D}
    goal: declared
    solution: [take, declare 9H]
    hints: ["Does [QS] fit your cards?", Which card is left over?]
    praise: Every card fits. You won!
  - task: Look closely! One red card is only pretending to fit.
    position: {hands: [JC JD JH JS 4H 5D 6H, 9S 4C KH 2C 8S 10D AC], discard: 5H, stock: 2S}
    goal: declared
    solution: [take, declare 5D]
    hints: ["Does [5H] fit your cards?", Which card is left over?]
    praise: Nobody can fool you!
