id: kids/winning
title: A winning hand
game: kids
picture: KC KD KH KS
note:
  aim: The children see when a whole hand is melds of three or four, and declare it as they discard.
  question: How can you split seven cards into threes and fours? What about six cards, or ten?
  mistake: Declaring with a card left over, or making a plain discard and forgetting to declare.
steps:
  - say: You can win when all your cards are in melds of three or four. No card may be left over!
    cards: 5C 5D 5H / 8S 9S 10S JS
  - ask: Can you win with these seven cards?
    cards: 2C 2H 2S / 6D 7D 8D / KC
    answer: is-win
    hints: [Is every card in a set or a run?]
  - ask: What about these seven?
    cards: AH 2H 3H / 9C 9D 9H 9S
    answer: is-win
    hints: [Is every card in a set or a run?]
  - ask: You have drawn, so you have one card too many. Which card is left over?
    position:
      hands: [3C 3D 3S KD 6H 7H 8H 9H, 9S 4D KH 2H 8S 6D AC, QD 4H 6S 10D 2C 7C AS]
      discard: JC
      phase: play
    answer: pick-deadwood
    hints: [Find your set and your run. Which card is in neither?]
    praise: Yes! Without [KD], all your cards are in melds.
  - task: To win, you throw the spare card and show the rest. Drag [KD] to Declare!
    goal: declared
    solution: [declare KD]
    arrow: yes
    praise: You won the round! Everybody can see your set and your run.
    traps:
      - when: discard KD
        say: That is the right card, but nobody gets to see your melds. Click Declare first!
  - task: You can win again! This time click Declare first, and then the card that is left over.
    position:
      hands: [4S 5S 6S QC QD 9H QH QS, 9S 4D KH 2H 8S 6D AC, KD 4H 7D 10D 2C 7C AS]
      discard: JC
      phase: play
    goal: declared
    solution: [declare 9H]
    hints: [Find your set and your run. Which card is in neither?]
    traps:
      - when: discard 9H
        say: That is the right card, but nobody gets to see your melds. Click Declare first!
  - ask: Mikkel thinks that he can win with these cards. Is he right?
    cards: JC JD JH JS / 4H 5D 6H
    answer: is-win
    hints: [Look at the shapes. Are they all hearts?]
  - ask: With two players you have ten cards each. Can you win with two runs of five?
    cards: 2C 3C 4C 5C 6C / 7D 8D 9D 10D JD
    answer: is-win
    hints: [How many cards may a meld have in this game?]
  - task: Ten cards make one meld of four and two of three. Get the card you need, and declare!
    position:
      hands: [AD 2D 3D 4D 7C 7H 7S 5S KC KH, 9S 6D QH 2H 8S JD AC 10C 4H 3C]
      discard: KS
      stock: 9H
    goal: declared
    solution: [take, declare 5S]
    hints: [Look at the discard pile. Do you have more like that one?, Which card is left over?]
    praise: Four, three and three. What a winning hand!
    traps:
      - when: discard 5S
        say: That is the right card, but nobody gets to see your melds. Click Declare first!
