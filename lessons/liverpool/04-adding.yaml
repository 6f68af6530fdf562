id: liverpool/adding
title: Add and go out
game: liverpool
picture: 9S 10S JS QS
note:
  aim: The children add cards to anybody's melds once their own contract is down, and go out.
  question: Your contract is down and you hold three kings. How can you get rid of them?
  mistake: Adding before your own contract is down, or laying a new meld after it.
steps:
  - say: Your contract is down, and so is Mikkel’s. Now you may add cards to the melds on the table!
    position:
      round: 2
      hands: [7D 8H QS 2C KD, 3S 5C 10D, 3D 6C 9H JC AS 2D 4S]
      table: [7C 7H 7S, 4H 5H 6H 7H, JC JD JH, 8S 9S 10S JS]
      down: [1, 2]
      discard: 4C
      phase: play
    show: [add 7D to 1]
  - task: A straight can grow at both ends. Add [8H] to your hearts.
    goal: {added: 8H}
    solution: [add 8H to 2]
    arrow: yes
  - task: You may add to Mikkel’s melds too. Find one more card that fits, and add it.
    position:
      round: 2
      hands: [QS 2C KD, 3S 5C 10D, 3D 6C 9H JC AS 2D 4S]
      table: [7C 7H 7S 7D, 4H 5H 6H 7H 8H, JC JD JH, 8S 9S 10S JS]
      down: [1, 2]
      discard: 4C
      phase: play
    goal: added
    hints: [What comes after the jack of spades?]
    solution: [add QS to 4]
  - ask: Here your contract is not down yet. Are you allowed to add [5D] to Mikkel’s fives?
    position:
      hands: [5D 9C 9H KD KS KH 2S, 3S 6C 10D 8H, 3D 6H 7S JC AS 2D 4S]
      table: [5C 5H 5S, QC QD QS]
      down: [2]
      discard: 4C
      phase: play
    light: 5D
    answer: {may: add 5D to 1}
    hints: [What must you lay down before you may add?]
  - task: Now you have drawn a nine! Lay down your two sets, and add a card in the same turn.
    position:
      hands: [5D 9C 9H 9S KD KS KH 2S 7C, 3S 6C 10D 8H, 3D 6H 7S JC AS 2D 4S]
      table: [5C 5H 5S, QC QD QS]
      down: [2]
      discard: 4C
      phase: play
    goal: [{laid: contract}, added]
    hints: [Which two sets do you have?, Which of your cards fits one of Mikkel’s sets?]
    solution: [meld 9C 9H 9S / KD KS KH, add 5D to 1]
  - say: After the contract, you may not make new melds. These three twos must stay in your hand.
    position:
      round: 2
      hands: [2C 2H 2S 10D 9D KC, 3S 5C 10C, 3H 6C 9H JC AS 4H 4S]
      table: [QC QH QS, 5D 6D 7D 8D, 6C 6H 6S, 7S 8S 9S 10S]
      down: [1, 2]
      discard: 4C
      phase: play
    light: 2C 2H 2S
  - task: But two other cards fit, one after the other. Add them both.
    goal: {added: 2}
    hints: [What comes after the eight of diamonds?, The straight is longer now. What fits next?]
    solution: [add 9D to 2, add 10D to 2]
    praise: The nine made room for the ten!
  - ask: A joker on the table stays what it is, and this one is [7C]. Which card can you add?
    cards: 4C 5C 6C JO
    hand: 8C 7C 9C 8H
    answer: completes
    hints: [The joker is the seven. What comes after seven?]
    traps:
      - when: 7C
        say: The joker is already [7C], and it keeps its place. What comes after it?
  - task: The first with no cards left goes out and wins the round. Add one card, and discard the last!
    position:
      hands: [KS 8D, 3S 6C 10D, 3D 6H 7S JC AS 2D 4S]
      table: [4C 4D 4H, 8C 8H 8S, JD JH JS, 2C 2H 2S]
      down: [1, 2]
      discard: 9C
      phase: play
    goal: went-out
    hints: [Which card fits a set on the table?, One card is left. Where can it go?]
    solution: [add 8D to 2, discard KS]
  - task: You may add your very last card, too. Get a new card first, and then go out!
    position:
      round: 2
      hands: [3C AH, 3S 6D 10D, 3D 6H 7S JC AS 2D 4S]
      table: [9C 9D 9S, 10H JH QH KH, QC QD QS, 5C 6C 7C 8C]
      down: [1, 2]
      discard: 4C
      stock: 2S
    goal: went-out
    hints: [Which card would make room for your three of clubs?]
    solution: [take, add 4C to 4, add 3C to 4, add AH to 2]
    praise: Not a card left. You went out!
