id: kids/sets
title: Find a set
game: kids
options: {deal: 3}
picture: 5H 5C 5S
note:
  aim: The children know a set as three or four cards with the same number or picture, whatever the suits.
  question: You have two fives. How many other cards in the deck can make them a set?
  mistake: Calling a pair a set, taking any three picture cards for one, or mixing up 6 and 9.
steps:
  - ask: Three alike are called a set. Find the missing card!
    cards: 3H 3S
    hand: 8H 3D
    signs: [set, question]
    answer: completes
    arrow: yes
    praise: That is a set!
  - ask: Which card makes a set?
    cards: 8C 8D
    hand: 2C 5H 8S
    signs: [set, question]
    answer: completes
    hints: [Can you find one more eight?]
  - ask: Find the three that are alike.
    cards: 2C 2H 7D 2S
    answer: pick-set
    arrow: yes
    why: In a set, all the cards have the same number.
    praise: A set of twos!
  - ask: A set is hiding here. Can you find it?
    cards: 4C 10H 4D 7S 4H
    answer: pick-set
    hints: [Which number can you see three times?]
    why: In a set, all the cards have the same number.
    praise: You found the fours!
  - ask: The kings are waiting for a friend. Who is missing?
    cards: KH KC
    hand: QD KS JS
    signs: [set, question]
    answer: completes
    hints: [Look in the corner of each card.]
    why: In this set, all must be kings.
    praise: Three kings are a set too!
  - ask: Look closely! Which card makes a set?
    cards: 6H 6C
    hand: 9S 9D 6D
    signs: [set, question]
    answer: completes
    hints: [Can you find one more six?]
    why: That card only looks like a six. Look again!
    praise: Nobody can fool you!
  - task: Get a set, and throw the card that is left over.
    position: {hands: [QH QS 4C, 2D 9C 7H], discard: QD, stock: 8S}
    goal: declared
    solution: [take, declare 4C]
    praise: You won with a set of queens!
