id: kids/game-seven
title: Play with 7 cards
game: kids
options: {deal: 7}
picture: 4C 4D 4H 4S
note:
  aim: The children take turns clockwise at a table of three, and collect one meld of four and one of three.
  question: Whose discard can you take, and who can take yours?
  mistake: Stopping at two melds of three, with the seventh card left over.
steps:
  - play: Hanna wants to play too! Everybody gets seven cards.
    position: {players: 3, seed: 120}
    signs: [set, or, run]
    praise: You beat both Mikkel and Hanna!
