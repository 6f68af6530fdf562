id: rummikub/runs
title: Runs
game: rummikub
picture: 4B 5B 6B
note:
  aim: The children build runs of three or more tiles in one colour, and know that a run stops at 13.
  question: How long is the longest run you can make? Which tiles are in it?
  mistake: Mixing colours, skipping a number, or putting 1 after 13.
steps:
  - say: A run is three or more numbers in a row, all in one colour.
    cards: 4B 5B 6B / 9R 10R 11R 12R
  - task: Build the yellow run on the table. Then tap Done.
    position: {hands: [6Y 7Y 8Y 2K 12B, 3R 9B 1Y 5K 13K], down: [1, 2]}
    goal: {laid: run}
    solution: [table 6Y 7Y 8Y]
    arrow: yes
  - ask: Which tile makes this a run?
    cards: 7K 8K
    hand: 9B 10K 6K 8K
    answer: completes
    hints: [Which number comes just before 7? Which comes just after 8?]
  - task: A run is hiding on your rack. Build it, and tap Done.
    position: {hands: [4R 9K 2R 5B 12Y 3R, 8R 9B 1Y 5K 13K], down: [1, 2]}
    goal: {laid: run}
    hints: [Which colour do you have most of?]
    solution: [table 2R 3R 4R]
  - ask: Is this a run?
    cards: 5R 6Y 7R
    answer: is-run
    hints: [Look at the shapes. Are they all the same?]
  - say: A run can start at 1, and it can end at 13. Nothing comes after 13!
    cards: 1Y 2Y 3Y / 11Y 12Y 13Y
  - task: Careful, only one of the colours makes a run! Build it, and tap Done.
    position: {hands: [12B 13B 1B 8K 10K 9K, 8R 9B 1Y 5K 13K], down: [1, 2]}
    goal: {laid: run}
    hints: [Count upwards in each colour. Where do you get three in a row?]
    solution: [table 8K 9K 10K]
  - ask: Is this a run?
    cards: 10B 11B 12B 13B
    answer: is-run
    hints: [Are they all one colour? Is any number missing?]
  - task: A long run gets rid of many tiles. Build the longest one you can!
    position: {hands: [7R 5R 11R 8R 3K 4R 6R, 8K 9B 1Y 5K 13K], down: [1, 2]}
    goal: {laid: {kind: run, at-least: 5}}
    hints: [Start with your lowest red tile. How far can you count?]
    solution: [table 4R 5R 6R 7R 8R]
    praise: Five tiles in a row. What a long snake!
