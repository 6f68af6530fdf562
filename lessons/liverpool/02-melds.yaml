id: liverpool/melds
title: Sets and straights
game: liverpool
picture: 5C 6C 7C 8C
note:
  aim: The children find sets of three or more and straights of four or more, also with aces and jokers.
  question: Which is easier to collect with two decks, a set or a straight? Why?
  mistake: Taking three in a row for a straight, as in other rummy games. Here it takes four.
steps:
  - say: A set, or tress, is three or more of a kind. Twins are welcome!
    cards: 7H 7H 7S / KC KD KH KS KS
  - ask: A set is hiding here. Pick its cards.
    cards: 4D JC 9S 4S JH 4D
    answer: pick-set
    hints: [Which number do you see three times?]
  - say: "A straight is a run of at least four cards. All have one suit: here, only clubs."
    cards: 5C 6C 7C 8C
  - ask: Is this a straight in Liverpool?
    cards: 8H 9H 10H
    answer: is-run
    hints: [Count the cards. How many does a straight need?]
  - ask: Find a straight, and pick its cards.
    cards: 3D 4D 5H 5D 6D 7D QS
    answer: pick-run
    hints: [Which suit is there most of?]
  - say: The ace can come before the 2 or after the king. It is never in the middle of a straight.
    cards: AS 2S 3S 4S / JH QH KH AH
    light: AS AH
  - ask: Which card makes this a straight?
    cards: JD QD KD
    hand: AH 2D 9D AD
    answer: completes
    hints: [What can come after the king? Look at the suit too.]
  - ask: Here is a tricky one. Is this a straight?
    cards: QC KC AC 2C
    answer: is-run
    hints: [Where is the ace? Is it at the end?]
  - say: Sets and straights are called melds. Jokers can help, but a meld needs at least two real cards.
    cards: 6D 6S JO / 9C JO JO QC
  - ask: Let the joker help you. Pick cards that make a straight.
    cards: 2H 6S 7S 9S KD JO
    answer: pick-run
    hints: [Look at the spades. Which one is missing?]
  - ask: Two twins and a joker! Is this a set?
    cards: 10H JO 10H
    answer: is-set
    hints: [The joker can be any card. What if it is a ten?]
