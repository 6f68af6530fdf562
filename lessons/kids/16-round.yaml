id: kids/round
title: Play with 10 cards
game: kids
picture: 8H 9H 10H JH
note:
  aim: The children play the full game from the deal to the win, with one meld of four and two of three.
  question: Stop before each draw. Which cards are we hoping for now, and why?
  mistake: Throwing a card that is nearly a meld, or not noticing that the hand is ready.
steps:
  - play: Ten cards each, just like the grown-ups! Make them all fit.
    position: {players: 2, seed: 191}
    signs: [set, or, run]
    praise: You won! Now you can play rummy with anybody.
