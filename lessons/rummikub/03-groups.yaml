id: rummikub/groups
title: Groups
game: rummikub
picture: 8R 8B 8K
note:
  aim: The children build groups of one number in different colours, and tell a group from a run.
  question: Why can a group never have five tiles?
  mistake: Using two tiles of the same colour in one group.
steps:
  - say: A group is three or four tiles with the same number. Each one must have its own colour.
    cards: 8R 8B 8K / 3R 3B 3Y 3K
  - task: Build a group of fives on the table. Then tap Done.
    position: {hands: [5R 5B 5Y 9K 12R, 3R 9B 1Y 7K 13K], down: [1, 2]}
    goal: {laid: group}
    solution: [table 5R 5B 5Y]
    arrow: yes
  - ask: Is this a group?
    cards: 9R 9K 9R
    answer: is-group
    hints: [Look at the shapes. Are they all different?]
  - ask: Which tile makes this a group?
    cards: 12B 12Y
    hand: 12Y 12K 11R 12B
    answer: completes
    hints: [Which colours are not there yet?]
  - task: Watch out for twins! Find the real group, build it and tap Done.
    position: {hands: [4B 4B 4K 10Y 7R 10K 10R, 3R 9B 1Y 7K 13K], down: [1, 2]}
    goal: {laid: group}
    hints: [Which number do you have in three different colours?]
    solution: [table 10R 10Y 10K]
  - task: Build the biggest group you can.
    position: {hands: [2K 2R 11B 2Y 2R 2B, 3R 9B 1Y 7K 13K], down: [1, 2]}
    goal: {laid: {kind: group, at-least: 4}}
    hints: [How many different colours do your twos have?]
    solution: [table 2R 2B 2Y 2K]
    praise: All four colours! Now the group is full.
  - say: Runs and groups are both called melds. When you tap Done, every tile on the table must be in one.
    cards: 6B 7B 8B / 6R 6Y 6K
  - ask: Is this a group, a run or neither?
    cards: 3R 4B 5Y
    answer: set-or-run
    hints: [Do they have the same number? Do they have the same colour?]
  - task: Build a group and a run, each in its own place. Tap Done when both are there.
    position: {hands: [11R 1Y 11K 2Y 7B 3Y 11B, 3R 9B 5Y 7K 13K], down: [1, 2]}
    goal: {laid: {melds: 2}}
    hints: [Which tiles have the same number? Which have the same colour?]
    solution: [table 11R 11B 11K / 1Y 2Y 3Y]
    praise: Two melds in one turn! You may play as many as you like.
