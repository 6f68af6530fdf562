id: tactics/timing
title: When to lay down
game: basic
picture: JC JD JS
note:
  aim: The children weigh hiding a meld against being caught with it, and lay down when somebody is nearly out.
  question: What can you gain by waiting? What can you lose?
  mistake: Saving melds for a big surprise without counting the other players’ cards.
steps:
  - say: You may keep a meld in your hand to hide your plan. Mikkel waited, and now he surprises you!
    position: {hands: [7H 2C 9D KS, 4H 5H 6H 10C 10S 3D], discard: QC, stock: 10D, turn: 2}
    show: [draw, meld 4H 5H 6H, meld 10C 10D 10S, discard 3D]
  - ask: He hid this run, so you could not add to it. Which of your cards would have fitted?
    cards: 4H 5H 6H
    hand: 2C 9D 7H KS
    answer: completes
    hints: ["Which heart comes after [6H]?"]
  - task: But waiting is risky! Mikkel is hiding a meld again, so go out and catch him.
    position: {hands: [3S 8D 4S 5S, JC JD JS], discard: 9H, phase: play}
    goal: went-out
    hints: [Can you find a run in your hand?, How does a turn end?]
    solution: [meld 3S 4S 5S, discard 8D]
  - ask: A meld in the hand still counts, 10 for each jack. How many points do you get from Mikkel?
    cards: JC JD JS
    answer: points
    traps:
      - when: 0
        say: He never laid them down, so they all count. What is 10 + 10 + 10?
  - ask: Count the cards that the others hold. Who has so few cards that you must hurry?
    position: {hands: [KC 2H KD 9S KH, 4D 7C 10H QS 3S 8H, JD], table: [5C 5D 5S], discard: 6D, stock: 4C 5H, phase: play}
    answer: {seat: 3}
    hints: [Who has the fewest cards?]
    why: Hanna has only one card left. She may go out on her next turn!
  - task: Do not wait now! Lay down your meld, and discard the card that costs most.
    goal: [{laid: set}, {discarded: highest-loose}]
    hints: [Which card do you have three of?, Which card costs most now?]
    solution: [meld KC KD KH, discard 9S]
  - say: Hanna goes out, but your kings are safe on the table. You give her only 2 points!
    show: [draw, discard QS, draw, add 5H to 1, discard JD]
  - task: Mikkel has only two cards. Put everything you can on the table!
    position: {hands: [10D 7C QD AH JD 3S, 9S 2D], table: [7D 7H 7S], discard: 5C, phase: play}
    goal: [{laid: run}, added]
    hints: [Can you find a run in your hand?, Which card fits on the table?]
    solution: [meld 10D JD QD, add 7C to 1]
    praise: That is 37 points that Mikkel cannot get!
  - task: Not sure whether to wait? Then lay down, because cards on the table never cost you points.
    position: {hands: [8C 2S QH 9C 5D 10C, 9S 2D JH 4C 6H KD], discard: 3H, phase: play}
    goal: {laid: any}
    hints: [Can you find a run in your hand?]
    solution: [meld 8C 9C 10C]
