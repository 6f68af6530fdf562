id: kids/melds
title: Set or run?
game: kids
options: {deal: 6}
picture: 8H 8S 9S 10S
note:
  aim: The children tell sets, runs and near misses apart, and find both kinds in one hand.
  question: Show three cards that are nearly a meld. Which card would you swap, and for what?
  mistake: Taking any three cards of one suit for a run, or any three numbers in a row.
steps:
  - ask: Here are a set and a run. Find the set!
    cards: 8H 8S 8D 2C 3C 4C
    answer: pick-set
    arrow: yes
    why: In a set, all the cards have the same number.
    praise: That is a set!
  - ask: Now find the run!
    cards: 8H 8S 8D 2C 3C 4C
    answer: pick-run
    hints: [Which cards are the same suit?]
    why: In this run, all must be clubs.
    praise: You found them both!
  - ask: Set or run? Find the card that fits.
    cards: 4C 4H
    hand: 5H 4S 3C
    signs: [set, or, run, question]
    answer: completes
    hints: ["Are these cards alike, or in a row?"]
    why: These cards are alike. They need one more four.
    praise: A set!
  - ask: Set or run? Find the card that fits.
    cards: 5D 6D
    hand: 6S 5C 7D
    signs: [set, or, run, question]
    answer: completes
    hints: ["Are these cards alike, or in a row?"]
    why: These cards are in a row. They need one more diamond.
    praise: A run!
  - ask: Look closely! Only one of these cards fits.
    cards: 3C 5C
    hand: 4S 4C 7C
    signs: [set, or, run, question]
    answer: completes
    hints: [Which number is missing in the middle?]
    praise: In a row, and all clubs!
    traps:
      - when: 4S
        say: The number is right, but all must be clubs.
      - when: 7C
        say: The suit is right, but the numbers must follow each other.
  - task: Now you need both a set and a run to win!
    position: {hands: [9C 9D 9S 2H 3H KC, 5S 7D JH QC 10S AD], discard: 4H, stock: 7C}
    goal: declared
    solution: [take, declare KC]
    praise: A set and a run. You won!
