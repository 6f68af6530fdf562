id: basic/round
title: A whole round
game: basic
picture: 4H 5H 6H 9C
note:
  aim: The children play a round from the deal to the score, and are ready to play with real cards.
  question: What do you look at before you draw? What do you look at before you discard?
  mistake: Drawing without a look at the discard pile, or discarding without a look at the table.
steps:
  - say: Time for a whole round! Hanna deals, and three players get 7 cards each.
    position:
      players: 3
      dealer: 3
      phase: deal
      # Three cards to a lap of the table, then the first discard, then the cards to be drawn.
      stock: >-
        4H JC 5S  5H JD 6S  9C JH 7S  9D 3S AD  8S 4S 6H  2C QH 2D  KS 10C KC
        QD  3D 4C AC  KH 2S 9H
    show: [auto]
  - task: You sit on the dealer’s left, so you begin. [QD] fits none of your cards, so draw from the stock.
    goal: drew
    hints: [Which pile lies face down?]
    solution: [draw]
  - task: Nothing to lay down yet. Discard the card that counts most.
    goal: {discarded: highest-loose}
    hints: [What does a picture card count?]
    solution: [discard KS]
  - say: Now Mikkel and Hanna play. Watch what they lay down and discard!
    show: [draw, meld JC JD JH, discard QH, draw, meld 5S 6S 7S, discard 6H]
  - task: Your turn! Get a card that gives you a meld.
    goal: took
    hints: [Look at your hearts. What do they need?]
    solution: [take]
  - task: Lay down your run, and add a card to a meld on the table.
    goal: [{laid: run}, added]
    hints: [Which cards go with the one you took?, Look at both ends of the spades.]
    solution: [meld 4H 5H 6H, add 8S to 2]
  - task: Two of your cards are nearly a set. Keep them, and discard another.
    goal: {discarded: {not: 9C 9D}}
    hints: [Which card do you have two of?]
    solution: [discard 3D]
    traps:
      - when: discard 9C
        say: "[9C] and [9D] need only one more nine. Keep them!"
      - when: discard 9D
        say: "[9C] and [9D] need only one more nine. Keep them!"
  - say: Mikkel and Hanna add to the spades too. They have few cards left!
    show: [draw, add 4S to 2, add 3S to 2, discard KH, draw, add 2S to 2, discard KC]
  - task: This may be your lucky turn. Draw, and go out!
    goal: went-out
    hints: [Does the card on the discard pile help you?, Which card do you have three of?, How does a turn end?]
    solution: [draw, meld 9C 9D 9H, auto]
    praise: You went out, and the round is yours!
  - ask: Here are the cards that Mikkel and Hanna had left. How many points do you get?
    cards: 10C 4C / 2D AD AC
    answer: points
    hints: [Begin with the biggest card. What does an ace count?]
    praise: You get 18 points. Now you can play rummy with real cards!
