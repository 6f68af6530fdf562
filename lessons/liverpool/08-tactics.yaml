id: liverpool/tactics
title: When to buy, and what to keep
game: liverpool
picture: 9H 9S 9D JO
note:
  aim: The children keep the cards that the round's contract needs, buy only what brings it nearer, and throw costly cards in time.
  question: Why can three kings be good to keep in one round, and good to throw in the next?
  mistake: Collecting sets in a round of straights, or buying when somebody is about to go out.
steps:
  - say: Look at the contract before you look at your cards. This round needs two straights, so sets are no help!
    position:
      round: 3
      hands: [4H 5H 6H 7S 8S 9S KC KD, 3S 6C 7D 10D QH 4D 8C, 3D 6D 2S QC AS 9H 2C]
      discard: 2D
      phase: play
    light: 4H 5H 6H 7S 8S 9S
  - task: Keep what the contract needs. Discard a card that it does not need.
    goal: {discarded: KC KD}
    hints: [Which cards are not on their way to a straight?]
    solution: [discard KC]
    praise: Two kings look nice, but they are no use in this round.
    traps:
      - when: 4H
        say: &hearts Your hearts need only one more card to be a straight. Keep them!
      - when: 5H
        say: *hearts
      - when: 6H
        say: *hearts
      - when: 7S
        say: &spades Your spades need only one more card to be a straight. Keep them!
      - when: 8S
        say: *spades
      - when: 9S
        say: *spades
  - task: Now the contract is two sets, so keep your pairs. Which card can go?
    position:
      hands: [5C 5H 9H 9S 9D 6H JC JD, 3S 6C 7D 10D QH 4D 8C, 3D 6D 2S QC AS 8H 2C]
      discard: 2D
      phase: play
    goal: {discarded: 6H}
    hints: [Which card has no others of its kind?]
    solution: [discard 6H]
    praise: Yes! [5H] and [6H] are neighbours, but this round has no straights.
    traps:
      - when: 5C
        say: &pair That card is one of a pair, and a pair needs only one more card. Keep it!
      - when: 5H
        say: *pair
      - when: JC
        say: *pair
      - when: JD
        say: *pair
  - task: A buy gives you two more cards to get rid of. Is this one worth it?
    position:
      hands: [5C 5H 9H 9S 9D 2C KD, 3S 6C 7D 10D QH 4D 8C, 3D 6D 2S QC AS 8H 4C]
      discard: 5S 10C
      stock: 6S 3H
      turn: 3
    show: [draw]
    goal: bought
    hints: [You have one set. What does the other one need?]
    solution: [buy]
    praise: It finishes your contract. That is the best time to buy!
    traps:
      - when: pass
        say: With [5S] you have two sets, and that is the whole contract. Buy it!
  - task: You have your two sets already. Will you buy this card too?
    position:
      hands: [5C 5H 5S 9H 9S 9D 2C KD, 3S 6C 7D 10D QH 4D 8C, 3D 6D 2S QC AS 8H 4C]
      discard: KS 10C
      stock: 6S AH
      turn: 3
    show: [draw]
    goal: passed
    hints: [What does your contract still need?]
    solution: [pass]
    praise: Right! You need no more cards, only fewer.
    traps:
      - when: buy
        say: Your contract is ready, and needs no kings. You would only get two more cards to get rid of.
  - task: "[JH] would give you one set, but look at the others first. Will you buy or pass?"
    paper: Mikkel is nearly out. Do you buy [JH]?
    position:
      hands: [JC JS 5C 8H 2C KD 4S, 3S, 3D 6D 2S QC AS 8D 4C]
      table: [7C 7D 7H, 10D 10H 10S]
      down: [2]
      discard: JH 10C
      stock: 6S AH
      turn: 3
    show: [draw]
    goal: passed
    hints: [How many cards does Mikkel have left?]
    solution: [pass]
    praise: Mikkel is nearly out, and you are far from two sets. More cards would cost you points.
    traps:
      - when: buy
        say: Mikkel has only one card left. If he goes out, the two new cards cost you points!
  - task: Mikkel may go out at any moment. Discard the card that would cost you most.
    position:
      hands: [JC JS 5C 8H AD 2C KD 4S, 3S, 3D 6D 2S QC AS 8D 4C]
      table: [7C 7D 7H, 10D 10H 10S]
      down: [2]
      discard: JH
      phase: play
    goal: {discarded: AD}
    hints: [Which card costs 20?]
    solution: [discard AD]
    traps:
      - when: discard KD
        say: "[KD] costs 10. You have a card that costs 20!"
  - task: Lay down your two sets and go out! One card does not belong in them, but fits on the table.
    position:
      hands: [JC JS JD 5C 5H 5D 7S KD, 3S 9C, 3D 6D 2S QC AS 8D 4C]
      table: [7C 7D 7H, 10D 10H 10S]
      down: [2]
      discard: 2H
      phase: play
    goal: went-out
    hints: [Which two sets do you have?, Which of your cards fits one of Mikkel’s sets?, One card is left. Where can it go?]
    solution: [meld JC JS JD / 5C 5H 5D, add 7S to 1, discard KD]
    praise: That is why you keep cards that fit on the table. They go as soon as your contract is down!
