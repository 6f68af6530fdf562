id: liverpool/buying
title: Buy a card
game: liverpool
picture: 8S 2D
note:
  aim: The children buy a discard out of turn when it helps their contract, and pass when it does not.
  question: A buy gives you two more cards. When is that good, and when is it bad?
  mistake: Buying every card that is offered, or thinking that a buy makes it your turn.
steps:
  - say: Mikkel has discarded [8S], just the card you need! But it is Hanna’s turn.
    position: {hands: [8C 8H QD QH QS 4C, 3S 6C 7H 10D KH 5D, 3D 5H 7S JC AS 9H], discard: 8S 10C, stock: 6D 2D KC, turn: 3}
    light: 8S 8C 8H
  - task: She does not want [8S], so now you may buy it. Tap Buy!
    show: [draw]
    goal: bought
    solution: [buy]
    arrow: yes
    praise: Now you have three eights!
  - say: Buying costs no money. But you must take an extra card from the stock, a penalty card.
    light: 2D
  - ask: So how many new cards do you get each time you buy?
    paper: How many new cards do you get each time you buy?
    answer: 2
    hints: [Count the card you bought. Did you get anything else?]
    why: You get the card you buy and one penalty card. That makes two.
  - task: After a buy, you wait for your turn, and here it is! Get a new card, and lay down two sets.
    show: [discard JC]
    goal: {laid: contract}
    hints: [How does every turn begin?, Which two sets do you have?]
    solution: [draw, meld 8C 8H 8S / QD QH QS]
  - task: You are collecting two sets. Buy the card if it helps you, and pass if it does not.
    position: {hands: [5C 5H 5S JD JS 2H, 3S 6C 7H 10D KH 4D, 3D 6H 7S QC AS 9H], discard: 9C 10C, stock: 6D KD, turn: 3}
    show: [draw]
    goal: passed
    hints: [Do you have any nines?]
    solution: [pass]
    praise: Wise! That would have been two more cards to get rid of.
    traps:
      - when: buy
        say: You have no nines, so [9C] does not help. You would have two more cards to get rid of.
  - task: Now you need a set and a straight. Will you buy or pass?
    position: {round: 2, hands: [KC KD KS 3H 4H 6H 10S, 3S 6C 7D 10D QH 4D 8C, 3D 6S 7S QC AS 9H 2C], discard: 5H 10C, stock: 6D 9C, turn: 3}
    show: [draw]
    goal: bought
    hints: [Look at your hearts. Is there a gap?]
    solution: [buy]
    praise: A good buy! [5H] fills the gap in your straight.
    traps:
      - when: pass
        say: You may pass, but look at [3H] [4H] [6H]. With [5H] they make a straight!
  - say: You may buy three times in each round. Once your contract is down, you cannot buy.
  - task: This is your last buy in this round. Is this card worth it?
    position: {round: 2, buys: [2, 0, 0], hands: [4C 4D 7S 8S 9S JS 2H KD, 3S 6C 7D 10D QH 5D 8C, 3D 6H 7C QC AS 9H 2C], discard: JO 10C, stock: 6D 4H, turn: 3}
    show: [draw]
    goal: bought
    hints: [What can a joker be?]
    solution: [buy]
    praise: What a bargain! Even the penalty card fits.
    traps:
      - when: pass
        say: You may pass, but a joker can be any card. It would finish your straight in spades!
  - say: You cannot buy back your own discard. The others are asked clockwise, and the first yes gets it.
    position: {hands: [5C 5H 5S JD JS 2H, 3S 6C 7H 10D KH 4D, 9D 6H 7S QC AS 9H, 9S 9H 2C 4S 8D KC], discard: 9C 10C, stock: 6D KD, turn: 2}
    light: 9C
  - ask: It is Mikkel’s turn, and he does not want [9C]. Bruno and Hanna both do, so who gets to buy it?
    answer: {seat: 3}
    hints: ["Start at Mikkel, and go round like a clock. Who comes first?"]
    why: Hanna sits next after Mikkel, so she is asked first.
