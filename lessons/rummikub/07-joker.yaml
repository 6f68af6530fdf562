id: rummikub/joker
title: The joker
game: rummikub
picture: 5K JO 7K
note:
  aim: The children use a joker for a missing tile, free one from the table, and play it again in the same turn.
  question: A joker lies with a red 4 and a blue 4. Which tiles can take its place?
  mistake: Freeing a joker and putting it on the rack to save it for later.
steps:
  - say: The joker loves dressing up, and can be any tile. Here it is [6K].
    cards: 5K JO 7K
  - task: Your red run has a gap. Fill it with the joker, and tap Done.
    position: {hands: [8R JO 10R 2B 13Y, 3R 9B 1Y 13K], down: [1, 2]}
    goal: {laid: {kind: run, with: JO}}
    solution: [table 8R JO 10R]
    arrow: yes
  - ask: Which tile is the joker dressed up as here?
    cards: 2B 3B JO 5B
    hand: 4B 4Y 6B 1B
    answer: joker-is
  - task: In an opening, the joker counts as the tile it stands for. Use it to get to 30 points!
    position: {hands: [3K 11B JO 3R 6Y 11Y, 2R 9B 1Y 13K]}
    goal: opened
    hints: ["Does the joker count more with the threes, or with the elevens?"]
    solution: [table 11B 11Y JO]
    praise: The joker helped you get to 30. You have opened!
  - say: After opening, you can free a joker. Mikkel puts [5Y] in its place, and uses it in a new meld.
    position: {hands: [2R 9K 12B, 5Y 12R 12K 1B], table: [4Y JO 6Y], down: [1, 2], turn: 2}
    show: [table 4Y 5Y 6Y / 12R 12K JO]
  - task: Your two threes need the joker. Build a group with it, and put [10B] in its old place.
    position: {hands: [10B 3R 3K 7Y, 5R 9K 1Y 13K], table: [9B JO 11B], down: [1, 2]}
    goal: {played: 10B 3R 3K}
    solution: [table 9B 10B 11B / 3R 3K JO]
    arrow: yes
  - ask: You could free this joker with [7R]. Are you allowed to keep it on your rack for later?
    position: {hands: [7R 2K 12Y, 5R 9K 1Y 13K], table: [6R JO 8R], down: [1, 2]}
    answer: {may: table 6R 7R 8R}
    hints: [The joker is on the table. Can tiles go from the table to your rack?]
  - ask: This joker is in a group. Pick a tile that can take its place.
    cards: 4R 4B JO
    hand: 4B 5R 4K 4R 4Y
    answer: joker-is
    hints: [Which colours are missing from the group?]
  - task: Free the joker, and use it again. Can you empty your rack?
    position: {hands: [5Y 13K 7Y, 5R 9K 1Y 2B], table: [13R 13B JO], down: [1, 2]}
    goal: went-out
    hints: [Which tile can take the joker’s place? What do your other two need?]
    solution: [table 13R 13B 13K / 5Y JO 7Y]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
