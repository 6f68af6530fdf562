id: basic/runs
title: Lay down a run
game: basic
picture: 5C 6C 7C
note:
  aim: The children find three or more cards in a row in one suit, and lay them down.
  question: Hearts and diamonds are both red. Why can they not be in the same run?
  mistake: Mixing two suits of the same colour, or skipping a number.
steps:
  - say: A run is three or more cards in a row. They must be one suit, like all clubs or all hearts.
    cards: 5C 6C 7C / 10H JH QH KH
  - task: Five, six, seven, and all of them clubs. Lay down the run!
    position: {hands: [5C 6C 7C KH 2D, 9S 9D 4H JC], discard: QS, phase: play}
    goal: {laid: run}
    solution: [meld 5C 6C 7C]
    arrow: yes
  - task: Your turn. Find a run and lay it down.
    position: {hands: [4H 5H 5D 6H 7H KS, 9S 9D 2C JC], discard: QS, phase: play}
    goal: {laid: run}
    hints: [Which suit do you have most of?]
    solution: [meld 4H 5H 6H]
  - ask: These cards are all red. Is this a run?
    cards: 7D 8H 9D
    answer: is-run
    hints: [Look at the shapes. Are they all the same?]
  - ask: Which card makes this a run?
    cards: 3S 5S
    hand: 4C 6S 4S 5D
    answer: completes
    hints: [Which number is missing? Which suit must it be?]
  - task: After 10 come jack, queen and king. Find the run and lay it down.
    position: {hands: [QD 3C 10D KH 6S JD, 9S 9D 2C 4H], discard: 7S, phase: play}
    goal: {laid: run}
    hints: [Look at your diamonds. Which comes first?]
    solution: [meld 10D JD QD]
  - ask: These cards are jumbled. Do they make a run?
    cards: JC 9C 10C
    answer: is-run
    hints: [Start with the lowest. Is any card missing?]
  - task: Get the card you need. Then lay down the longest run you can!
    position: {hands: [9S 5S KD 6S 2H 8S QC, 9D 4D JH 3C], discard: 7S, stock: 3D}
    goal: {laid: {kind: run, at-least: 5}}
    hints: [Count up your spades. Which one is missing?, Start with your lowest spade. How far can you count?]
    solution: [take, meld 5S 6S 7S 8S 9S]
    praise: Five cards in a row! A long run gets rid of many cards.
  - say: Sets and runs are both called melds. You may lay down as many as you like in one turn.
    cards: 9C 9D 9S / 2H 3H 4H
  - task: You have two melds. Lay them down, one at a time.
    position: {hands: [KC 2D KH 3D 8S 4D KS 10C, 9S 9D 2C 4H], discard: QS, phase: play}
    goal: {laid: {melds: 2}}
    hints: [Which card do you have three of?, Which suit do you have most of?]
    solution: [meld KC KH KS, meld 2D 3D 4D]
    praise: A set and a run. Six cards gone in one turn!
