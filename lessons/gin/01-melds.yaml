id: gin/melds
title: Keep your melds
game: gin
picture: 8C 8D 8S
note:
  aim: The children find sets and runs, draw and discard, and keep their melds in hand.
  question: What is good about nobody seeing your melds? What can the other player still find out?
  mistake: Laying melds on the table, as in other kinds of rummy.
steps:
  - say: In gin rummy you collect melds. One kind is the set, three or four of a kind.
    cards: 6C 6H 6S / JC JD JH JS
  - ask: A set is hiding here. Pick its cards!
    hand: 4C 9D 4H KS 4S
    answer: pick-set
    hints: [Which number do you have three of?]
  - say: The other kind of meld is the run. That is three or more cards in a row, all in one suit.
    cards: AH 2H 3H / 9S 10S JS QS
  - ask: Can you find a run? Pick its cards.
    hand: JC 5D 6D 7H 7D 2S
    answer: pick-run
    hints: [Which suit do you have most of?]
  - ask: The ace is always the lowest card in gin rummy. Is this a run?
    cards: QC KC AC
    answer: is-run
  - say: Gin rummy is for two players, and you get ten cards each. On your turn you get one card and discard one.
    position:
      hands: [8C 8S 3H 4H AS 5C 10H JS QC KD, 2C 4D 5S 6D 7C 7H 9C 9S JD KH]
      discard: 8D
      stock: 2D 5H
    light: steps
  - task: "[8D] gives you a set! Take it from the discard pile."
    goal: took
    solution: [take]
    arrow: yes
    praise: Three eights! We do not lay them down, but keep them secret in the hand.
  - task: End your turn with a discard. Keep your eights, and keep [3H] and [4H] too.
    goal: {discarded: {not: 8C 8D 8S 3H 4H}}
    hints: [Which cards have no friends in your hand?]
    solution: [discard KD]
    after: [draw, discard 2D]
    traps:
      - when: 3H
        say: Keep [3H] and [4H]. They need only one more card to be a run.
      - when: 4H
        say: Keep [3H] and [4H]. They need only one more card to be a run.
  - task: "[2D] gives you no meld. Draw from the stock, the pile that lies face down."
    goal: drew
    solution: [draw]
    praise: Lucky you! [3H] [4H] [5H] make a run.
  - task: Now you have two secret melds. Discard a card that is in neither of them.
    goal: {discarded: deadwood}
    hints: [Find your set and your run. What is left over?]
    solution: [discard QC]
  - ask: Mikkel has not seen your melds. What do you do with them now?
    paper: What do you do with your melds while the round goes on?
    choices: [Lay them down, Keep them in my hand]
    answer: {choice: 2}
    hints: [Has anybody laid a meld on the table?]
    why: In gin rummy, melds stay in your hand until the round ends.
