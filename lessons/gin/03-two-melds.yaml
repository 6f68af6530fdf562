id: gin/two-melds
title: One card, two melds
game: gin
picture: 7S 7H 6H 5H
note:
  aim: The children see that a card can be in only one meld, and choose the meld that leaves least deadwood.
  question: Is the set always better than the run? Make a hand that shows it is not.
  mistake: Using the same card in both a set and a run.
steps:
  - say: Both the sevens and the hearts want [7H]. But a card can be in only one meld!
    cards: 7C 7S 7H 6H 5H
    light: 7H
  - ask: Let us try the set. How many points are [5H] and [6H], which are left over?
    paper: You use the sevens as a set. How many points are left over?
    cards: 7C 7S 7H / 5H 6H
    light: 5H 6H
    answer: 11
    hints: [What is 5 + 6?]
    praise: Yes, the deadwood counts 5 + 6 = 11.
  - ask: Now we try the run. How many points are left over?
    paper: You use the hearts as a run. How many points are left over?
    cards: 5H 6H 7H / 7C 7S
    light: 7C 7S
    answer: 14
    hints: [What is 7 + 7?]
    praise: Yes, the deadwood counts 7 + 7 = 14.
  - ask: The set leaves 11 points, and the run leaves 14. Which is best?
    paper: Which leaves the least deadwood here?
    cards: 7C 7S 7H 6H 5H
    choices: [The set, The run]
    answer: {choice: 1}
    hints: ["Should your deadwood count a lot, or a little?"]
    why: 11 is less than 14, so the set is best here.
  - ask: Here is a new hand. Which card fits both a set and a run?
    hand: 3C 3D 3S 4S 5S KH
    answer: in-two-melds
    hints: ["Find the set, and then the run. Which card did you use twice?"]
  - ask: Choose the meld that leaves fewest points. Then pick all the deadwood.
    hand: 3C 3D 3S 4S 5S KH
    answer: pick-deadwood
    hints: ["Which counts less, two threes or a four and a five? The king is left over too."]
    praise: This time the run is best! 3 + 3 is less than 4 + 5.
  - ask: A set of four cards can spare one! Which nine can go off and make a run?
    paper: A set of four cards can spare one. Circle the nine that can make a run.
    hand: 9C 9D 9H 9S 10D JD
    answer: {cards: 9D}
    hints: [Which suit are the ten and the jack?]
    praise: Three nines are still a set. Now you have two melds!
  - task: You cannot use [10H] twice. Discard so that you have as little deadwood as you can.
    position: {hands: [10C 10S 10H 9H 8H 4D 2C, 3C 4S 5H 7D JD KS], discard: QC, phase: play}
    goal: {deadwood: least}
    hints: ["Which leaves less, the set or the run? Then find your highest deadwood."]
    solution: [discard 9H]
  - task: Get the card that lets you have both the set and the run. Then discard your highest deadwood.
    position:
      hands: [AH KD 2D 3C 9H 8S 7S 6S 6C 6D, 2C 3H 4D 4S 5H 7D 9C 10H JC QS]
      discard: 6H
      stock: QC
    goal: [took, {discarded: highest-deadwood}]
    hints: [Could you make the set without the six of spades?, Which card outside your melds counts most?]
    solution: [take, discard KD]
    praise: Now [6H] is in the set, and [6S] is free for the run!
