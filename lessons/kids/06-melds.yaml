id: kids/melds
title: Set or run?
game: kids
picture: 8H 8S 9S 10S
note:
  aim: The children tell sets, runs and near misses apart, and can say what is wrong with a near miss.
  question: Show three cards that are nearly a meld. Which card would you swap, and for what?
  mistake: Taking any three cards of one suit for a run, or any three numbers in a row.
steps:
  - say: The eights are a set, and the clubs are a run. Now you know both kinds of meld!
    cards: 8H 8S 8D / 2C 3C 4C
  - ask: You are the card detective! Is this a set, a run, or neither?
    cards: 10C 10D 10S
    answer: set-or-run
    arrow: yes
  - ask: These are all hearts. Are they a set, a run, or neither?
    cards: 2H 4H 6H
    answer: set-or-run
    hints: [Count from two to six. Is anything missing?]
  - ask: These cards are muddled up. What are they when you sort them?
    cards: 7S 5S 6S
    answer: set-or-run
    hints: [Start with the lowest card. Can you count on from there?]
  - ask: Which card turns these two into a meld?
    cards: 4C 4H
    hand: 4S 5H 3C
    answer: completes
    hints: [These two have the same number. Will they be a set or a run?]
  - ask: One card spoils this meld. Which one?
    cards: 9D 10D JS JD
    answer: odd-one-out
    hints: [Are they all the same suit?]
  - ask: Three, four, five! Is this a set, a run, or neither?
    cards: 3C 4S 5C
    answer: set-or-run
    hints: [Look at the shapes. Are they all clubs?]
  - ask: Here are both a set and a run. Pick only the run.
    cards: 3H 9C 3S 10C JC 3D
    answer: pick-run
    hints: [Which cards are in a row and in one suit?]
  - ask: New cards! This time, pick only the set.
    cards: AD KS 2D KH 3D KC
    answer: pick-set
    hints: [Which kind of card is here three times?]
  - ask: Here is your last case, detective. Find any meld you like!
    cards: 6H QS 7C 7H 2D 8H 7S
    answer: pick-meld
    hints: ["Can you find three of a kind, or three hearts in a row?"]
    praise: Case closed! [7H] fits both a set and a run, but a card can be in only one meld.
