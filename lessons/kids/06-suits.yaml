id: kids/suits
title: The four suits
game: kids
picture: AH AC AD AS
note:
  aim: The children name the four suits, and tell them apart by shape and not by colour.
  question: Hearts and diamonds are both red. How can you see that they are two suits?
  mistake: Taking all the red cards for one suit, or mixing up clubs and spades.
steps:
  - ask: Find the card with hearts.
    cards: 3S 3H
    answer: {pick-all: hearts}
    arrow: yes
    why: Hearts are red, and round on top.
    praise: Yes, those are hearts!
  - ask: Find the card with diamonds.
    cards: 4D 4H
    answer: {pick-all: diamonds}
    hints: [Which shape is not a heart?]
    why: Diamonds are red, and have sharp corners.
    praise: Yes, those are diamonds!
  - ask: Find the card with clubs.
    cards: 2D 2C 2H
    answer: {pick-all: clubs}
    hints: [Which shape looks like a clover?]
    why: Clubs are black, and have round leaves.
    praise: Yes, those are clubs!
  - ask: Find the card with spades.
    cards: 5C 5H 5S
    answer: {pick-all: spades}
    hints: [Which black shape has a point on top?]
    why: Spades are black, with a point on top.
    praise: Now you know all the shapes! Card players call them suits.
  - ask: Find all the cards with hearts.
    cards: 2H 6S 4D 5H
    answer: {pick-all: hearts}
    hints: [Which of the red cards have hearts?]
    why: That card has another shape. We want only hearts.
    praise: Those cards are the same suit!
    traps:
      - when: 4D
        say: That card is red too, but it has diamonds.
  - ask: Find all the cards with spades.
    cards: 3S 6C 8S 7H 4S
    answer: {pick-all: spades}
    hints: [Which black shape has a point on top?]
    why: That card has another shape. We want only spades.
    praise: Only spades!
    traps:
      - when: 6C
        say: That card is black too, but it has clubs.
  - ask: One card has sneaked in from another suit. Find it!
    cards: 2C 4C 5H 7C
    answer: odd-one-out
    arrow: yes
    why: That card has clubs. Find the one that does not.
    praise: Caught it! That card has hearts.
  - ask: Look closely! Which card has sneaked in now?
    cards: 3D 8H 9D 6D
    answer: odd-one-out
    hints: [Which card does not have diamonds?]
    why: That card has diamonds. Find the one that does not.
    praise: They are all red, but only that card has hearts.
