id: basic/pile
title: Turn the pile over
game: basic
picture: 9D 5H
note:
  aim: "The children make a new stock: the top discard stays, and the rest is turned over without shuffling."
  question: Why does the oldest discard come first? Try it with five real cards.
  mistake: Thinking that the round is over, or turning the top discard over with the rest.
steps:
  - say: The stock is nearly empty. The first card in the discard pile is [5H], so remember it!
    position: {hands: [5C KS 2H 10D, 9S 4D JH 3C], discard: 5H, stock: QC 5S 9D, rest: out, turn: 2}
    light: [stock, discard]
  - task: Now it is your turn. Draw from the stock.
    show: [draw, discard QC]
    goal: drew
    solution: [draw]
  - task: Two fives! Keep them, and discard another card.
    goal: {discarded: {not: 5C 5S}}
    hints: [Which cards are not fives?]
    solution: [discard KS]
  - say: Mikkel draws the last card and discards. Watch what happens to the discard pile!
    show: [draw, discard 9D]
  - say: The top card stayed. The rest was turned over, with no shuffling, and is the new stock.
    light: [stock, discard]
  - ask: The card from the bottom of the discard pile is now on top of the stock. Which card is it?
    paper: "These were discarded, [5H] first. We turn the pile over: circle the card that is on top then."
    cards: QC 9D 5H
    answer: {one-of: 5H}
    hints: [Which card did I ask you to remember?]
    why: "[5H] was in the pile first. When we turn the pile over, it comes out on top."
  - task: You know where [5H] is! Get it, and lay down a set.
    goal: {laid: set}
    hints: [Which pile did we just turn over? Where is it now?, Which card do you have three of?]
    solution: [draw, meld 5C 5S 5H]
  - task: The card that stays can be taken as usual. Use it, and lay down a run!
    position: {hands: [6C 7C KH 2D, 9S 4D JH 8C], discard: 10S QD 3H AS, stock: 4S, rest: out, turn: 2}
    show: [draw, discard 8C]
    goal: {laid: run}
    hints: [Which pile lies face up?, Which cards go with the one you took?]
    solution: [take, meld 6C 7C 8C]
  - say: We turn the pile three times at most. If the stock runs out again, the round ends with no winner.
    position: {hands: [6C KH 2D, 9S 4D JH], discard: 10S QD 3H, stock: 7S, rest: out, turn: 2, refills: 3}
    show: [draw, discard JH]
