id: kids/empty-stock
title: The stock runs out
game: kids
options: {deal: 3}
picture: 6D
note:
  aim: The children make a new stock by shuffling the discard pile, and leave its top card. After three new stocks, an empty one ends the round with no winner.
  question: Why do we shuffle the discards before they become the new stock?
  mistake: Stopping the game, or shuffling in the top discard too.
steps:
  - task: The stock has just one card left. Draw it!
    position:
      hands: [2C 2D 9S, 4D 8H JC]
      discard: QC 6S 7H 2H 4C 10D
      stock: KH
      rest: out
      seed: 3
    goal: drew
    arrow: yes
    praise: Now the stock is empty!
  - task: Throw a card, and watch the piles!
    goal: {discarded: loose}
    solution: [discard KH]
    hints: [Which card has no friend in your hand?]
    praise: We shuffle the discards into a new stock. The top card stays.
  - task: The game goes on! Draw from the new stock.
    show: [draw, discard JC]
    signs: [shuffle, draw]
    goal: drew
    praise: That card was in the discard pile before!
  - task: Throw the card that is left over.
    goal: declared
    praise: You won! An empty stock did not stop you.
