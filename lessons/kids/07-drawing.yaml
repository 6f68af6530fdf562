id: kids/drawing
title: Draw a card
game: kids
picture: 7C 7D
note:
  aim: The children begin a turn with one card, from the stock or the top of the discard pile, and choose the pile that helps.
  question: When is it smart to take the top discard, and when would you rather try your luck with the stock?
  mistake: Drawing without looking at the discard pile, or digging for a card under the top one.
steps:
  - say: Your turn always begins with one new card. You have two piles to choose from.
    position: {hands: [7C 7D 2H JS, 9S 4D KH 3C], discard: 10H, stock: 7S}
    light: [stock, discard]
  - task: The cards in the stock are a surprise. Click the stock to draw one!
    goal: drew
    arrow: yes
    praise: Lucky you! [7S] gives you a set of sevens.
  - ask: That was fun! May you draw one more card now?
    answer: {may: draw}
    hints: [How many new cards does a turn begin with?]
  - task: You can take the top card of the discard pile instead. Click [5S] to take it.
    position: {hands: [3S 4S 9H KD, 9C 4D JH 2C], discard: 5S, stock: QC}
    goal: took
    arrow: yes
    praise: Good! On the discard pile you can see what you get.
  - ask: Your new card made a run. Pick the cards in the run.
    answer: pick-run
    hints: [Which cards are spades?]
  - task: Take [KC] if it fits your cards. If it does not, draw from the stock.
    position: {hands: [2D 3D 8H 8S, 9C 5D JH 2C], discard: KC, stock: 4D}
    goal: drew
    hints: ["Do you have any kings, or any clubs?"]
    praise: Well chosen! You had no use for the king, and [4D] gives you a run.
    traps:
      - when: take
        say: You may take [KC], but you have no kings and no clubs. Try your luck with the stock!
  - task: Now choose by yourself. Which pile is sure to give you a set?
    position: {hands: [QH 4C 9D QS 6H, 9C 5D JH 2C 8S], discard: QD, stock: 2S}
    goal: took
    hints: [Look at the discard pile. Do you have more like that one?]
    praise: Three queens! It pays to look at the discard pile first.
  - ask: Oh no, that covers [6C], which you wanted! May you dig it out?
    position: {hands: [6D 6S 10H JH 2C, 9C 4D KS 3H 8S], discard: 6C, stock: 9S AD, turn: 2}
    show: [draw, discard KS]
    answer: no
    hints: [Which card in the pile did you take before?]
    why: You may take only the top card. The cards under it stay where they are.
  - task: Look closely! Take [7D] if it makes a run, or else draw from the stock.
    position: {hands: [5H 6H JC 2S JS, 9C 4D KS 3H 8S], discard: 7D, stock: 7H}
    goal: drew
    hints: [Your five and six are hearts. Is the seven a heart too?]
    praise: Sharp eyes! You needed a heart, and [7H] was waiting in the stock.
    traps:
      - when: take
        say: You may take [7D], but it makes no run. [5H] and [6H] need another heart.
  - task: A meld can have four cards. Get the card that makes your run longer!
    position:
      hands: [8C 9C 10C 3H 3D KS 5S, 9S 4D KH 2H 8S 6D AC, QD 4H 6S 10D 2C 7H AS]
      discard: JC
      stock: QH
    goal: took
    hints: [Which card comes after your ten of clubs?]
    praise: Eight, nine, ten, jack. Four clubs in a row!
