id: rummikub/opening
title: Open with 30
game: rummikub
picture: 10R 10B 10Y
note:
  aim: The children add up their melds, open when they reach 30, and draw when they do not.
  question: How many ways can you find to make exactly 30 with three tiles in one meld?
  mistake: Counting tiles that are in no meld, or using the table before opening.
steps:
  - say: Your first play in a round is called your opening. Its numbers must add up to 30 or more.
    cards: 10R 10B 10Y
    sum: opening
  - task: Open with your run, and tap Done. I will count while you build!
    position: {hands: [10K 11K 12K 3R 6Y, 2R 9B 1Y 7K 13B]}
    goal: opened
    solution: [table 10K 11K 12K]
    arrow: yes
    praise: 10 + 11 + 12 = 33. You have opened!
  - ask: Add up the numbers. How much is this run worth?
    cards: 4B 5B 6B
    answer: opening
    hints: [What is 4 + 5? Then add 6.]
  - task: One small meld is not enough, but you may use several. Get to 30 points, and open!
    position: {hands: [4B 7R 5B 7Y 12K 6B 7K, 2R 9B 1Y 8K 13B]}
    goal: opened
    hints: [Can you find both a run and a group?]
    solution: [table 4B 5B 6B / 7R 7Y 7K]
    praise: 15 + 21 = 36. Together they are enough!
  - ask: Is this run enough to open with?
    position: {hands: [9Y 10Y 11Y, 2R 9B 1Y 8K 13B]}
    answer: {can: opened}
    hints: [Add up the three numbers. Do you get to 30?]
    why: 9 + 10 + 11 = 30. Exactly 30 is enough!
  - ask: Can you open with these tiles?
    position: {hands: [2Y 3Y 4Y 12R 13K, 2R 9B 1Y 8K 13B], stock: 7B}
    answer: {can: opened}
    hints: [Only tiles in a meld count. How much is your run worth?]
    why: The run makes only 2 + 3 + 4 = 9. Tiles outside a meld do not count.
  - task: When you cannot open, you draw a tile and wait. Draw now.
    goal: drew
    hints: [Where can you get a new tile?]
    solution: [draw]
    praise: Maybe you will have more luck next turn!
  - say: You must open with your own tiles alone. Mikkel’s run must wait until the turn after that.
    position: {hands: [9B 13Y 3K 9R 9Y 9K, 2R 1Y 8K 5B], table: [10Y 11Y 12Y], down: [2]}
    light: table
  - task: Your turn. Open, and leave Mikkel’s run alone.
    goal: opened
    hints: [Three nines make 27. Do you have one more?]
    solution: [table 10Y 11Y 12Y / 9R 9B 9Y 9K]
    praise: Four nines make 36! From now on in this round, you do not need 30 points.
  - task: A new round, and you decide. Open if you can, and draw if you cannot.
    position: {hands: [8R 13B 9R 5K 7R 11Y, 2R 1Y 8K 5B], table: [10B 11B 12B], down: [2], stock: 10R}
    goal: drew
    hints: [How much is your red run worth? Is that enough?]
    solution: [draw]
    praise: Right, 24 was too little. But look, with [10R] you can open next turn!
