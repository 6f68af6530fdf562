id: arithmetic/groups
title: Equal groups
game: basic
picture: 4H 4S 4D
note:
  aim: The children see a set as equal groups, count it in steps, and write it as a multiplication. They find that 3 times 4 is as much as 4 times 3.
  question: Which times fact does this set show? Why can a run not be written that way?
  mistake: Adding the number of cards to the number on them, so that three fives become 8.
steps:
  - say: Here are three cards with 2 on each. That is 3 times 2, and we write 3 · 2.
    cards: 2H 2S 2D
    sum: points
  - ask: Count in fives. What is 3 times 5?
    cards: 5H 5C 5D
    answer: points
    hints: ["Five, ten, and then?"]
    praise: Three fives make 15. We write 3 · 5 = 15.
    traps:
      - when: 8
        say: That is 3 + 5. Here we have 5 + 5 + 5.
  - ask: Which sum goes with these cards?
    cards: 3H 3S 3D 3C
    choices: [Four plus three, Four times three, Three times three]
    answer: {choice: 2}
    hints: ["How many cards are there, and what is on each?"]
    why: There are four cards with 3 on each. We write 4 · 3.
  - ask: Do three fours count less than four threes, the same, or more?
    cards: 4H 4S 4D / 3H 3S 3D 3C
    answer: compare
    praise: Both make 12! So 3 · 4 = 4 · 3.
  - ask: Each king counts 10. What is 4 times 10?
    cards: KH KS KD KC
    answer: points
    hints: [Count in tens.]
    praise: Four tens make 40. We write 4 · 10 = 40.
  - ask: Two sixes make 12. What do four sixes make?
    cards: 6H 6S / 6D 6C
    answer: points
    hints: [What is double 12?]
    praise: Double 12 is 24. We write 4 · 6 = 24.
  - ask: Pick equal cards that make 21.
    paper: Circle equal cards that make 21.
    cards: 7S 9H 7D 9C 7H
    answer: {makes: 21}
    hints: [Try counting in sevens.]
    praise: Three sevens make 21. We write 3 · 7 = 21.
