id: kids/drawing
title: Draw a card
game: kids
options: {deal: 3}
picture: 7C 7D
note:
  aim: The children begin a turn with one card, from the stock or the top of the discard pile, and choose the pile that helps.
  question: When is it smart to take the top discard, and when would you rather try your luck with the stock?
  mistake: Drawing without looking at the discard pile, or digging for a card under the top one.
steps:
  - task: "[7H] fits your cards. Take it from the discard pile!"
    position: {hands: [7C 7D JS, 9S 4D KH], discard: 7H, stock: 2S}
    signs: [7H, yes, take]
    goal: took
    arrow: yes
    praise: A set!
  - task: Throw the card that is left over.
    goal: declared
    solution: [declare JS]
    praise: You won!
  - task: "[10C] does not fit. Draw a surprise from the stock!"
    position: {hands: [4S 4H QD, 9S 2D KH], discard: 10C, stock: 4D}
    signs: [10C, no, draw]
    goal: drew
    arrow: yes
    praise: Lucky you!
    traps:
      - when: take
        say: "[10C] does not help you. Try the other pile!"
  - task: Throw the card that is left over.
    goal: declared
    solution: [declare QD]
    praise: You won again!
  - task: Now you choose the pile. Can you win?
    position: {hands: [JH JC 3S, JD 5D 9C], discard: KC, stock: 8H 5S 2C}
    signs: [draw, or, take]
    goal: drew
    hints: ["Does [KC] fit your cards?"]
    praise: Well chosen, but no luck this time.
    traps:
      - when: take
        say: "[KC] does not help you. Try the other pile!"
  - task: Keep the cards that are alike. Throw another one.
    goal: {discarded: loose}
    solution: [discard 8H]
    after: [draw, discard JD]
  - task: Choose a pile again, and win!
    signs: [draw, or, take]
    goal: declared
    hints: ["Does [JD] fit your cards?", Which card is left over?]
    praise: It pays to look at the discard pile first!
  - task: Look closely! Which pile do you choose now?
    position: {hands: [9H 9C 2S, 4C 7D KH], discard: 6D, stock: 9S}
    signs: [draw, or, take]
    goal: declared
    solution: [draw, declare 2S]
    hints: ["Does [6D] fit your cards?", Which card is left over?]
    praise: You have eyes like an owl!
    traps:
      - when: take
        say: "[6D] only looks like a nine. Try the other pile!"
