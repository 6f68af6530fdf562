id: basic/house-rules
title: House rules
game: basic
picture: QD KD AD JO
note:
  aim: The children try a high ace, two decks and jokers, and learn to agree on the rules before dealing.
  question: Which house rules do you use at home? Why must we agree before we deal?
  mistake: Going round the corner with king, ace, 2, or making a meld of one card and two jokers.
steps:
  - say: House rules are rules you agree on before you deal. Some let the ace be low or high.
    cards: AC 2C 3C / QD KD AD
    options: {aces: high-or-low}
  - task: Now the ace may come after the king. Lay down a run!
    position: {hands: [KS 4D AS 8H QS, 9S 5D JH 3C], discard: 7C, phase: play, options: {aces: high-or-low}}
    goal: {laid: run}
    hints: [Which suit do you have most of?]
    solution: [meld QS KS AS]
    praise: Queen, king, ace! A high ace still counts only 1 point.
  - ask: The ace may be low or high, but not both at once. Is this a run?
    cards: KH AH 2H
    options: {aces: high-or-low}
    answer: is-run
    hints: ["Is the ace at the end, or in the middle?"]
  - task: Four or more players often use two decks. Lay down a set, with [8H] twice!
    position: {hands: [8H 3C 8S KD 8H, 9S 5D JH, 2C 6S QH, 4D 10C KS], discard: 7C, phase: play, options: {decks: 2}}
    goal: {laid: set}
    hints: [Which card do you have three of?]
    solution: [meld 8H 8H 8S]
  - say: With two decks come four jokers. A joker can stand for any card, and here it is [6C].
    cards: 5C JO 7C
    options: {decks: 2}
    light: JO
  - ask: Which card does the joker stand for here?
    cards: 9D JO JD
    hand: 10H QD 10D 8D
    options: {decks: 2}
    answer: joker-is
    hints: [What comes between 9 and jack?]
  - task: Let the joker help you. Lay down a meld!
    position: {hands: [4S QH JO 9D 6S, 9S 5D JH 3C], discard: 7C, phase: play, options: {decks: 2}}
    goal: {laid: any}
    hints: [Which two cards are nearly a meld?]
    solution: [meld 4S JO 6S]
    praise: The joker is [5S] now. On the table it stays that card.
  - ask: A meld needs at least two real cards. Is this a meld?
    cards: JO 7H JO
    options: {decks: 2}
    answer: is-meld
    hints: [How many of the cards are not jokers?]
  - say: Do not keep a joker too long. If it is left in your hand, it counts 15 points!
    cards: JO 3D
    options: {decks: 2}
    sum: points
  - task: Now we play with both jokers and high aces. Go out!
    position:
      hands: [5D AC JO 5D 9H, 9S 2D JH 3C]
      table: [JC QC KC]
      discard: 7S
      phase: play
      options: {decks: 2, aces: high-or-low}
    goal: went-out
    hints: [Which two cards are nearly a meld?, What may come after the king now?, How does a turn end?]
    solution: [meld 5D 5D JO, add AC to 1, discard 9H]
