id: rummikub/rearranging
title: Rearrange the table
game: rummikub
picture: 6R 7R 7B 7K
note:
  aim: The children borrow tiles from the table to build new melds, and leave every meld whole.
  question: Which tiles can a run of four tiles spare? And a group of four tiles?
  mistake: Borrowing from a meld of three tiles, and leaving two behind.
steps:
  - say: After opening, you may rearrange the table. Mikkel borrows [7R] to make a group!
    position: {hands: [2Y 9K 12B, 7B 7K 13Y], table: [4R 5R 6R 7R], down: [1, 2], turn: 2}
    show: [table 4R 5R 6R / 7R 7B 7K]
  - task: Your two nines need a third. Borrow [9B] from the run, and build a group.
    position: {hands: [9R 9Y 2K, 3R 5K 1Y 13K], table: [9B 10B 11B 12B], down: [1, 2]}
    goal: {played: 9R 9Y}
    solution: [table 10B 11B 12B / 9R 9B 9Y]
    arrow: yes
    praise: A new group, and the run still has three tiles!
  - ask: Pretend this run is on the table. Which tile can you borrow, so that the rest is still a run?
    cards: 5K 6K 7K 8K
    answer: {one-of: 5K 8K}
    hints: [Cover one tile with your finger. Are the others still in a row?]
    why: Borrow from one of the ends. A tile from the middle leaves a gap.
  - task: A group of four tiles can spare one too. Borrow it, and build a run with your yellow tiles.
    position: {hands: [4Y 5Y 11K, 8R 5K 1Y 13K], table: [3R 3B 3Y 3K], down: [1, 2]}
    goal: {played: 4Y 5Y}
    hints: [Which tile comes just before your yellow 4?]
    solution: [table 3R 3B 3K / 3Y 4Y 5Y]
  - ask: Are you allowed to take a tile from the table and keep it on your rack?
    position: {hands: [12Y 2B 6K, 8R 5K 1Y 13K], table: [9R 10R 11R 12R], down: [1, 2]}
    answer: {may: table 9R 10R 11R}
    hints: [You only borrow tiles. Where must they be when you tap Done?]
  - say: Be brave and try things! If the table gets messy, tap Put back and try again.
  - task: Play your two sixes. Borrow a third from a meld that can spare it.
    position: {hands: [6B 1K 6K, 4R 5K 1Y 13K], table: [6R 7R 8R, 3Y 4Y 5Y 6Y], down: [1, 2]}
    goal: {played: 6B 6K}
    hints: [Which run still has three tiles when you take its 6?]
    solution: [table 6R 7R 8R / 3Y 4Y 5Y / 6B 6Y 6K]
  - task: First add a tile, so the run can spare another. Then you can empty your rack!
    position: {hands: [5K 2R 2Y, 8R 11B 1Y 13K], table: [2K 3K 4K], down: [1, 2]}
    goal: went-out
    hints: [Put your black 5 on the run. Which tile can you borrow then?]
    solution: [table 3K 4K 5K / 2R 2Y 2K]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
  - task: One last puzzle! Borrow from two melds, and get rid of your last tile.
    position: {hands: [10Y, 8R 11B 1Y 13K], table: [7R 8R 9R 10R, 1B 2B 3B, 10K 11K 12K 13K], down: [1, 2]}
    goal: went-out
    hints: [Your 10 needs two friends. Where can you find more tens?]
    solution: [table 7R 8R 9R / 1B 2B 3B / 11K 12K 13K / 10R 10Y 10K]
    praise: Your rack is empty, and every meld is whole. You cracked the puzzle!
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
