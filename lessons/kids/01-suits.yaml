id: kids/suits
title: The four suits
game: kids
picture: AH AC AD AS
note:
  aim: The children name the four suits, and tell them apart by shape and not by colour.
  question: Hearts and diamonds are both red. How can you see that they are two suits?
  mistake: Taking all the red cards for one suit, or mixing up clubs and spades.
steps:
  - ask: Hello, I am Ulla, and I love cards! Can you click this one?
    cards: 3H
    answer: {pick-all: hearts}
    arrow: yes
    hints: [There is only one card here. Click it!]
    praise: You did it! The red shapes on that card are called hearts.
  - ask: A diamond has four sharp corners. Click the card with diamonds.
    cards: 4H 4D
    answer: {pick-all: diamonds}
    hints: [Which shape is not a heart?]
    praise: Yes, those are diamonds! They are red, just like hearts.
    traps:
      - when: 4H
        say: "[4H] has hearts, and they are round on top. Look for four sharp corners."
  - ask: A club looks like a clover with three leaves. Click the card with clubs.
    cards: 2C 2D 2H
    answer: {pick-all: clubs}
    hints: [Which shape have you not seen before?]
    praise: You found the clubs! They are black.
    traps:
      - when: 2D
        say: "[2D] has diamonds. Look for a shape with three round leaves."
      - when: 2H
        say: "[2H] has hearts. Look for a shape with three round leaves."
  - ask: A spade is black too, with a point on top. Click the card with spades.
    cards: 5C 5S 5H
    answer: {pick-all: spades}
    hints: [Look at the black cards. Which shape has a point on top?]
    praise: Those are spades! Now you have met all four shapes.
    traps:
      - when: 5C
        say: "[5C] has clubs, with three round leaves. Look for a point on top."
      - when: 5H
        say: "[5H] has red hearts. Look for a black shape with a point on top."
  - say: Hearts, diamonds, clubs and spades are called the four suits.
    cards: AH AD AC AS
  - say: These are both red, but they are two different suits. The same suit means the same shape!
    cards: 3H 3D
  - ask: Click all the hearts. Then click Done.
    cards: 2H 6S 4D 5H
    answer: {pick-all: hearts}
    hints: [Three cards are red. Which of them have hearts?]
    praise: Only hearts! Those two cards are the same suit.
    traps:
      - when: 4D
        say: "[4D] is red, but it has diamonds. We want only hearts."
  - ask: Are all three cards the same suit?
    cards: 4H 5D 6H
    answer: no
    hints: [Look at the shapes. Are they all hearts?]
    why: They are all red, but [5D] has diamonds. Hearts and diamonds are two different suits.
  - ask: One card has sneaked in from another suit. Which one?
    cards: 3S 8S 6C 4S
    answer: odd-one-out
    hints: [Which card does not have spades?]
    praise: Caught it! [6C] has clubs, and the others have spades.
  - ask: Last one! Find all the diamonds, and click Done.
    cards: 7C 3D 8H 6D 2S 9D
    answer: {pick-all: diamonds}
    hints: [Which cards have shapes with four sharp corners?]
    praise: Three cards in one suit, all diamonds. You have eyes like an owl!
    traps:
      - when: 8H
        say: "[8H] is red, but it has hearts. We want only diamonds."
