id: kids/sets
title: Find a set
game: kids
picture: 5H 5C 5S
note:
  aim: The children know a set as three or four cards with the same number or picture, whatever the suits.
  question: You have two fives. How many other cards in the deck can make them a set?
  mistake: Calling a pair a set, or taking any three picture cards for one.
steps:
  - say: In rummy we collect cards that belong together. Together they are called a meld.
    cards: 5H 5C 5S
  - say: These three have the same number. That kind of meld is a set.
  - ask: Here are two threes. Click the card that makes them a set.
    cards: 3H 3S
    hand: 8H 3D 6S
    answer: completes
    arrow: yes
    hints: [Can you find one more three?]
    praise: Three threes are a set! They do not need the same suit.
  - ask: Click the three cards that make a set. Then click Done.
    cards: 8C 2H 8D 8S
    answer: pick-set
    hints: [Which number can you see three times?]
  - ask: Are these two nines a set?
    cards: 9H 9C
    answer: is-set
    hints: [How many cards does a set need?]
    why: Two of a kind are only a pair. A set needs at least three.
  - say: Four of a kind are a set too. And you can collect picture cards, like these queens!
    cards: QC QD QH QS
  - ask: Two kings are waiting for a friend. Which card makes them a set?
    cards: KH KC
    hand: QD JS KS
    answer: completes
    hints: [Look in the corner of each card. Which one is a king?]
    traps:
      - when: QD
        say: "[QD] is a picture card, but not a king. In a set, all must be the same kind."
      - when: JS
        say: "[JS] is a picture card, but not a king. In a set, all must be the same kind."
  - ask: One card is only pretending to be in this set. Which one?
    cards: 6H 9S 6C 6D
    answer: odd-one-out
    hints: [Are they really all sixes?]
    praise: You cannot be fooled! A nine looks like a six standing on its head.
  - ask: Are these cards a set?
    cards: AC AD AH AS
    answer: is-set
    hints: ["Are they all the same kind, and are there at least three?"]
  - ask: A set is hiding among these cards. Can you find it?
    cards: 4C JD 7H JS 4H JC
    answer: pick-set
    hints: [Which kind of card is here three times?]
    traps:
      - when: 4C 4H
        say: There are only two fours here. Look for three of a kind.
  - ask: Now two sets are hiding! Pick the one you like best.
    cards: 2C 10H 2D 7S 10C 2S 10D
    answer: pick-set
    hints: [Choose a card. Can you find two more with that number?]
