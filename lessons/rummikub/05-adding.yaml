id: rummikub/adding
title: Add and split
game: rummikub
picture: 3Y 4Y 5Y 5Y
note:
  aim: The children add tiles to anybody's melds, and split a long run to make room for a twin.
  question: How long must a run be before you can split it with a twin? Where must the twin go?
  mistake: Splitting a run so that one part has only two tiles.
steps:
  - say: Once you have opened, the table belongs to everybody. You may add tiles to any meld.
    position: {hands: [7B 2K 11Y, 3R 9B 1Y 13K], table: [4B 5B 6B, 10R 10Y 10K], down: [1, 2]}
    light: table
  - task: Put [7B] at the end of the blue run. Then tap Done.
    goal: {played: 7B}
    solution: [table 4B 5B 6B 7B / 10R 10Y 10K]
    arrow: yes
  - ask: Which of your tiles fits on the table?
    position: {hands: [12R 9K 5Y 12B 3K, 3R 9B 1Y 13K], table: [12R 12Y 12K, 5K 6K 7K], down: [1, 2]}
    answer: completes
    hints: [Which colour is missing from the group?]
  - task: Three of your tiles fit on the table. Add all three before you tap Done.
    position: {hands: [11R 4K 1B 7R 13Y, 3R 9B 1Y 13K], table: [8R 9R 10R, 4R 4B 4Y], down: [1, 2]}
    goal: {played: 3}
    hints: ["A run has two ends. What fits at each end, and what fits the group?"]
    solution: [table 7R 8R 9R 10R 11R / 4R 4B 4Y 4K]
  - say: Here is a trick! Mikkel splits a long run in two, and makes room for his own [5Y].
    position: {hands: [2R 9K 12B, 5Y 9B 13K], table: [3Y 4Y 5Y 6Y 7Y], down: [1, 2], turn: 2}
    show: [table 3Y 4Y 5Y / 5Y 6Y 7Y]
  - task: Now you! Split the run, and make room for your [8K].
    position: {hands: [8K 2R 12B, 3R 9B 1Y 13K], table: [6K 7K 8K 9K 10K], down: [1, 2]}
    goal: {played: 8K}
    solution: [table 6K 7K 8K / 8K 9K 10K]
    arrow: yes
    praise: One run became two, with three tiles in each!
  - ask: Mikkel has split a run like this. Is that allowed?
    cards: 4R 5R 6R / 6R 7R
    answer: no
    hints: [Count the tiles in each part.]
    why: "[6R] and [7R] are only two tiles. Both parts need at least three tiles."
  - task: Split this run with one of your blue tiles. Choose carefully!
    position: {hands: [2B 10Y 3B 5B, 3R 9B 1Y 13K], table: [1B 2B 3B 4B 5B], down: [1, 2]}
    goal: {played: 3B}
    hints: [Which tile is in the middle of the run? Do you have its twin?]
    solution: [table 1B 2B 3B / 3B 4B 5B]
  - task: Add one tile, and split a run with the other. Empty your rack!
    position: {hands: [6Y 11R, 3R 9B 1Y 13K], table: [9R 10R 11R 12R 13R, 6R 6B 6K], down: [1, 2]}
    goal: went-out
    hints: [Which tile fits the group? Which one has a twin in the run?]
    solution: [table 9R 10R 11R / 11R 12R 13R / 6R 6B 6Y 6K]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
