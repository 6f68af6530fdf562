id: basic/turn
title: A turn in three steps
game: basic
picture: 8C 5H KD
note:
  aim: The children play a turn in the right order, and know that only laying down can be left out.
  question: You draw one card and discard one. How do you ever get fewer cards?
  mistake: Discarding before drawing, or forgetting to discard after laying down.
steps:
  - say: "In rummy you race to get rid of your cards. A turn has three steps: draw, lay down, discard."
    position: {hands: [8C 8H 5C 5S KD 2H JC, 9S 4D JH 3C 7D 5H AS], discard: QS, stock: 8S 10C}
    light: steps
  - task: First you draw a card. Draw from the stock, the pile that lies face down.
    goal: drew
    solution: [draw]
    arrow: yes
  - task: Next you may lay down cards that belong together. Lay down your three eights!
    goal: {laid: set}
    solution: [meld 8C 8H 8S]
    arrow: yes
  - task: "Last, you discard: put one card on the discard pile. Keep your two fives!"
    goal: {discarded: {not: 5C 5S}}
    solution: [discard KD]
    arrow: yes
    traps:
      - when: 5C
        say: With one more five, you can lay them down. Discard another card.
      - when: 5S
        say: With one more five, you can lay them down. Discard another card.
    praise: Draw, lay down, discard. That was a whole turn!
  - say: Mikkel has nothing to lay down. He just draws and discards.
    show: [draw, discard 5H]
  - task: You may take the top of the discard pile instead of drawing. Take that five!
    goal: took
    hints: [Which pile lies face up?]
    solution: [take]
  - task: Now do the other two steps by yourself. Lay down, and then discard.
    goal: [{laid: set}, discarded]
    hints: [Which card do you have three of?, How does a turn end?]
    solution: [meld 5C 5S 5H, auto]
  - ask: A new turn begins, and you do not want [KS]. Are you allowed to discard it straight away?
    position: {hands: [3D 7C KS 10H, 9S 4D JH 3C], discard: 5S, stock: AH}
    answer: {may: discard KS}
    hints: [Which step comes first?]
  - task: Play a whole turn. If you have nothing to lay down, skip that step.
    goal: turn-ended
    hints: [Which step comes first?, How does a turn end?]
    solution: [draw, discard KS]
  - ask: Which step can you skip?
    paper: Which step of a turn can you skip?
    choices: [Draw, Lay down, Discard]
    answer: {choice: 2}
    hints: [Think of the turn you just played. What did you not do?]
    why: A turn begins with a new card and ends with a discard. You lay down only when you can and want to.
