id: gin/knocking
title: Knock, knock!
game: gin
picture: 3H 2S AD
note:
  aim: The children knock when their deadwood counts 10 or less, and work out the difference that they score.
  question: Can you knock with a king as deadwood? What about a king and an ace?
  mistake: Counting the card that is about to be discarded, or discarding and forgetting to knock.
steps:
  - say: You end the round by knocking. You may knock if your deadwood is 10 or less after you discard.
    position:
      hands: [3C 4C 5C 6C JD JH JS 3H 2S AD KS, 4S 5S 6S 9C 9D 9H 5D 7H 8D KH]
      discard: QC
      phase: play
    light: 3H 2S AD KS
  - ask: Say you discard [KS]. How much does your deadwood count then?
    light: 3H 2S AD
    answer: 6
    hints: [Add up the three cards that are lit. The ace counts 1.]
    praise: 3 + 2 + 1 = 6. That is low enough to knock!
  - task: Pick [KS], the card you want to discard. Then tap Knock!
    goal: knocked
    solution: [knock KS]
    arrow: yes
    after: [done]
    praise: Knock, knock! Now your melds go on the table.
    traps:
      - when: discard KS
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - say: Mikkel shows his cards, and we count his deadwood. You have less, so you win!
    sum: {deadwood: 2}
  - say: You score the difference. Take Mikkel’s 30 points, and subtract your 6.
    sum: round-points
  - ask: Here is a new round. Are you allowed to discard [QD] and knock?
    position:
      hands: [5H 6H 7H 8H KC KD KS 6C 3S 2D QD, 2C 3C 4C 9C 9D 9S 4D 5S 8D JH]
      discard: 10S
      phase: play
    answer: {may: knock QD}
    hints: [What is 6 + 3 + 2? Is that 10 or less?]
  - task: Exactly 10 points is allowed. Find the card to discard, and knock!
    position:
      hands: [5D 8H 4C AH 9S 10S JS QS 2C 2D 2H, 5C 6C 7C KC KD KH 3S 4H 9D 10H]
      discard: 7D
      phase: play
    goal: knocked
    hints: [Which of your deadwood counts most?]
    solution: [knock 8H]
    after: [done]
    traps:
      - when: discard 8H
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - ask: Mikkel’s deadwood counts 26, and yours counts 10. How many points do you get?
    sum: round-points
    answer: round-points
    hints: ["Start at 26, and take away 10."]
  - task: Now play the whole turn. Get the card you need, and knock!
    position:
      hands: [4D 5D 6D 7D KH AC 2S 2H 10C 10H, 6S 7S 8S QC QD QH 3C 5H 8C 9H]
      discard: 10S
      stock: JC
    goal: knocked
    hints: [Can the card on the discard pile give you a meld?, Which card must go before you are down to 10 or less?]
    solution: [take, knock KH]
    after: [done]
    traps:
      - when: discard KH
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - ask: You won again! How many points do you get this time?
    sum: round-points
    answer: round-points
    hints: [Take your deadwood away from Mikkel’s.]
