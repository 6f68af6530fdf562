id: liverpool/melds
title: Sets and runs
game: liverpool
picture: 5C 6C 7C 8C
note:
  aim: The children find sets of three or more and runs of four or more, also with aces and jokers.
  question: Which is easier to collect with two decks, a set or a run? Why?
  mistake: Taking three in a row for a run, as in other rummy games. Here a run needs four.
steps:
  - say: A set, or tress, is three or more of a kind. Twins are welcome!
    cards: 7H 7H 7S / KC KD KH KS KS
  - ask: A set is hiding here. Pick its cards.
    cards: 4D JC 9S 4S JH 4D
    answer: pick-set
    hints: [Which number do you see three times?]
  - say: "A run, or straight, is at least four cards in a row. All have one suit: here, only clubs."
    cards: 5C 6C 7C 8C
  - ask: Is this a run in Liverpool?
    cards: 8H 9H 10H
    answer: is-run
    hints: [Count the cards. How many does a run need?]
  - ask: Find a run, and pick its cards.
    cards: 3D 4D 5H 5D 6D 7D QS
    answer: pick-run
    hints: [Which suit is there most of?]
  - say: The ace can come before the 2 or after the king. It is never in the middle of a run.
    cards: AS 2S 3S 4S / JH QH KH AH
    light: AS AH
  - ask: Which card makes this a run?
    cards: JD QD KD
    hand: AH 2D 9D AD
    answer: completes
    hints: [What can come after the king? Look at the suit too.]
  - ask: Here is a tricky one. Is this a run?
    cards: QC KC AC 2C
    answer: is-run
    hints: [Where is the ace? Is it at the end?]
  - say: Sets and runs are called melds. Jokers can help, but a meld needs at least two real cards.
    cards: 6D 6S JO / 9C JO JO QC
  - ask: Let the joker help you. Pick cards that make a run.
    cards: 2H 6S 7S 9S KD JO
    answer: pick-run
    hints: [Look at the spades. Which one is missing?]
  - ask: Two twins and a joker! Is this a set?
    cards: 10H JO 10H
    answer: is-set
    hints: [The joker can be any card. What if it is a ten?]
