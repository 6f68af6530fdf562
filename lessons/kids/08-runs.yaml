id: kids/runs
title: Find a run
game: kids
options: {deal: 3}
picture: 4H 5H 6H
note:
  aim: The children know a run as cards in a row in one suit, with the ace at the bottom.
  question: You have the 5 and 6 of hearts. Which cards can make them a run?
  mistake: Mixing hearts and diamonds because both are red, or putting the ace after the king.
steps:
  - ask: Three hearts in a row are a run. Find the missing card!
    cards: 4H 5H
    hand: 10H 6H
    signs: [run, question]
    answer: completes
    arrow: yes
    praise: That is a run!
  - ask: Which card makes a run?
    cards: 2C 3C
    hand: 4C 7C 9C
    signs: [run, question]
    answer: completes
    hints: [What comes after three?]
    praise: A run!
  - ask: Which card is missing in the middle?
    cards: 6S 8S
    hand: 3S JS 7S
    signs: [run, question]
    answer: completes
    hints: [What comes after six?]
    praise: Three in a row!
  - ask: A run has just one suit. Which card fits?
    cards: 7H 8H
    hand: 9D 9H 9S
    signs: [run, hearts, question]
    answer: completes
    hints: [Which card has hearts?]
    why: In this run, all must be hearts.
    praise: In a row, and all hearts!
  - ask: A run is hiding here. Can you find it?
    cards: 3D 9C 4D 5D
    answer: pick-run
    hints: [Which cards are the same suit?]
    why: In this run, all must be diamonds.
    praise: You found the run!
  - ask: Look closely! Which card makes a run?
    cards: QS KS
    hand: AS JS
    signs: [run, question]
    answer: completes
    hints: [What comes before the queen?]
    why: Nothing comes after the king. The ace counts as 1.
    praise: Jack, queen, king!
  - task: You can win with a run too. Try it!
    position: {hands: [5C 6C KH, 2D 9H QS], discard: 7C, stock: 10D}
    goal: declared
    solution: [take, declare KH]
    praise: You won with a run!
