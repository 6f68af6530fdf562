id: arithmetic/tens
title: Make ten
game: basic
picture: 7H 3C
note:
  aim: The children find the pairs that make 10, use them to add quickly, and see that a missing part can be found by taking away.
  question: You have 7 and need 10. Is that plus or minus?
  mistake: Adding from left to right, when two of the cards make 10.
steps:
  - say: Two cards that make 10 are number friends.
    cards: 7H 3C
    sum: points
  - ask: Find two number friends. They make 10.
    paper: Circle two number friends. They make 10.
    cards: 6S 9D 4H 8C
    answer: {makes: 10}
  - ask: Find two more number friends. The ace counts 1.
    paper: Circle two number friends. The ace counts 1.
    cards: 7C AH 5D 9S
    answer: {makes: 10}
  - ask: You have this card. How many more do you need to make 10?
    cards: 8D
    answer: 2
    hints: [Count on from 8 to 10.]
    praise: 8 + 2 = 10, so 10 − 8 = 2.
  - ask: Find the number friends first. What do all three make?
    paper: Circle the number friends first. What do all three make?
    cards: 7S 5H 3D
    answer: points
    hints: [Which two cards make 10?]
    praise: 7 and 3 make 10, and 5 more is 15.
  - ask: Here are two pairs of friends. What do they all make?
    cards: 8H 4C 2S 6D
    answer: points
    hints: [Which card is the friend of 8?]
    praise: 8 and 2 make 10, and so do 4 and 6. That is 20.
  - ask: Now pick cards that make 15. There is more than one way!
    paper: Circle cards that make 15.
    cards: 9C 5S KH 6D 8H
    answer: {makes: 15}
