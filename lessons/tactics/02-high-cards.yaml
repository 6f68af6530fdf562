id: tactics/high-cards
title: High cards first
game: basic
picture: KS QD 10C
note:
  aim: The children discard the costliest of the cards that fit nothing, and keep high cards that are of use.
  question: When is it wise to keep a king?
  mistake: Keeping picture cards because they look grand, or throwing a high card that is nearly in a meld.
steps:
  - say: When Mikkel goes out, he gets points for the cards you still hold. These would give him 20 points!
    cards: KS QD
    sum: points
  - ask: A picture card costs 10, an ace 1, and the others their number. What do these cost?
    cards: 2H AC
    answer: points
  - task: Neither [KS] nor [2H] fits anything. Discard the one that costs most.
    position: {hands: [6C 6D KS 2H, 9S 4D JH 3C], discard: 8S, phase: play}
    goal: {discarded: highest-loose}
    solution: [discard KS]
    arrow: yes
  - task: Find the cards that fit nothing. Discard the one that costs most.
    position: {hands: [AD 4S 9H 5S 3C, 10S 4D JH 7C], discard: QC, phase: play}
    goal: {discarded: highest-loose}
    hints: [Keep the spades. Which of the others costs most?]
    solution: [discard 9H]
  - say: High cards can be useful too. The queens are nearly a set, so here [8C] should go first.
    cards: QH QS 8C 2D
    light: 8C
  - task: Careful now! Of the cards that fit nothing, discard the one that costs most.
    position: {hands: [JD 3H 7S 10D AC, 9S 4D KH 5C], discard: QC, phase: play}
    goal: {discarded: highest-loose}
    hints: [Which two cards are nearly a run? Look at the others.]
    solution: [discard 7S]
  - task: Get rid of two high cards in one turn. Add one to the table, and discard the other!
    position: {hands: [QC 2S KH 4D, 9S 7D], table: [10H JH QH], discard: 6C, stock: 8D, phase: play}
    goal: [added, {discarded: highest-loose}]
    hints: [Which card fits on the table?, Which card costs most now?]
    solution: [add KH to 1, discard QC]
  - say: That was just in time. Mikkel goes out!
    position: {hands: [2S 4D, 9D 7D], table: [10H JH QH KH], discard: QC 6C, stock: 8D, turn: 2}
    show: [draw, meld 7D 8D 9D]
  - ask: How many points does Mikkel get for your cards?
    answer: round-points
    praise: Only 6 points! With the king and the queen too, it would have been 26.
