id: basic/family-rules
title: More house rules
game: basic
picture: 5H JO 7H
note:
  aim: The children try swapping a joker, going out with a discard, a shuffled pile, and winning with the drawn card.
  question: Ask a grown-up at home how they learned rummy. Which of these rules did they use?
  mistake: Swapping with a card that only fits beside the joker, or using a house rule that nobody agreed on.
steps:
  - say: Some families let you swap for a joker on the table. Mikkel has [6H], so he gets the joker!
    position:
      hands: [9S 4C 4D KD, 6H JC 2S 8D]
      table: [5H JO 7H]
      discard: 3C
      turn: 2
      phase: play
      options: {decks: 2, table-jokers: swap}
    show: [swap 6H in 1]
  - task: This joker stands for [9C]. Put your card right on it!
    position:
      hands: [4D 9C KS 4S 2H, 6D JC 2S 8D]
      table: [8C JO 10C]
      discard: 3C
      phase: play
      options: {decks: 2, table-jokers: swap}
    goal: swapped
    solution: [swap 9C in 1]
    arrow: yes
    praise: The joker is yours! You may keep it, or use it now.
  - task: Use your new joker in a meld.
    goal: {laid: any}
    hints: [Which two cards are nearly a meld?]
    solution: [meld 4D 4S JO]
  - task: In a set, any card of that rank gets the joker. Swap for it, and go out!
    position:
      hands: [6S QH 7S 3D, 6D JC 2S 8D]
      table: [QC QD JO]
      discard: 3C
      phase: play
      options: {decks: 2, table-jokers: swap}
    goal: went-out
    hints: [Which card does the joker stand for?, Which two cards are nearly a meld?, How does a turn end?]
    solution: [swap QH in 1, meld 6S 7S JO, discard 3D]
    traps:
      - when: add QH to 1
        say: "[QH] fits there, but you need the joker. Put your queen right on the joker!"
  - ask: Other families say that the last card must be discarded. Are you allowed to lay down all four now?
    position: {hands: [4D 5D 6D 7D, 9S 2C JH], discard: 3C, phase: play, options: {go-out: discard}}
    answer: {may: meld 4D 5D 6D 7D}
    hints: [What would you have left to discard?]
  - task: Keep one card to discard, and go out!
    goal: went-out
    hints: [Which three cards make a run?, How does a turn end?]
    solution: [meld 4D 5D 6D, discard 7D]
  - say: Some shuffle the discard pile when the stock is empty. Then nobody can know which card comes next.
    position: {hands: [6C KH 2D, 9S 4D JH], discard: 10S QD 3H 8C, stock: 7S, rest: out, turn: 2, options: {refill: shuffle}}
    show: [draw, discard JH]
    light: stock
  - task: In rummy for children, some win with no discard. Take [8S], and show all four cards!
    position: {game: kids, hands: [8C 8D 8H, 9S 4D JH], discard: 8S, options: {deal: 3, goal: with-drawn-card}}
    goal: declared
    hints: [Which pile lies face up?, Do all your cards fit together?]
    solution: [take, declare]
  - say: You can choose your family’s rules under House rules, before a match. Choose how long it lasts, too!
    cards: 5H JO 7H
    options: {decks: 2}
    signs: [star]
