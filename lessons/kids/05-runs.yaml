id: kids/runs
title: Find a run
game: kids
picture: 4H 5H 6H
note:
  aim: The children know a run as three or four cards in a row in one suit, with the ace at the bottom.
  question: You have the 5 and 6 of hearts. Which cards can make them a run?
  mistake: Mixing hearts and diamonds because both are red, or putting the ace after the king.
steps:
  - say: Three cards in a row are a run. They must all be one suit, like these hearts.
    cards: 4H 5H 6H
  - ask: Two, three… Click the card that makes a run.
    cards: 2C 3C
    hand: 4C 7C 9C
    answer: completes
    arrow: yes
    hints: [What comes after three?]
  - ask: A card is missing between the six and the eight. Which one makes a run?
    cards: 6S 8S
    hand: 7H 10S 7S
    answer: completes
    hints: ["Which number is missing, and which suit must it be?"]
  - ask: Click the three cards that make a run. Then click Done.
    cards: 3D 9C 4D 5D
    answer: pick-run
    hints: [Which cards are the same suit?]
  - ask: Seven, eight, nine, and all of them red. Is this a run?
    cards: 7H 8D 9H
    answer: is-run
    hints: [Look at the shapes. Are they all hearts?]
  - say: In this game a run has three or four cards. Picture cards can join in too!
    cards: 9C 10C JC QC
  - ask: A run can grow at either end. Pick a card that makes this one longer.
    cards: 5D 6D 7D
    hand: 8H 4D 9D 8D
    answer: completes
    hints: ["What comes just before five, or just after seven?"]
  - ask: This one starts with an ace. Is it a run?
    cards: AS 2S 3S
    answer: is-run
    hints: [What does the ace count as?]
    why: The ace counts as 1. One, two, three, and all spades, is a run.
  - ask: Which card makes a run with the queen and the king?
    cards: QH KH
    hand: AH JH JD
    answer: completes
    hints: [Nothing comes after the king. What comes before the queen?]
  - ask: One real run is hiding here. Can you find it?
    cards: 8S 2H 10S 3H 4D 9S
    answer: pick-run
    hints: [Which suit is here three times?]
