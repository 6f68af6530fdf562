id: rummikub/house-rules
title: House rules
game: rummikub
picture: 5R JO 7R
note:
  aim: The children use the table in their opening turn, and free a joker by the strict rule.
  question: How does your family free a joker? Does the strict rule make the game easier or harder?
  mistake: Counting added tiles towards the 30, or pulling a joker off a run with nothing in its place.
steps:
  - task: Some families let you use the table in the turn that you open. Open with your run, and add [4B] too!
    position: {hands: [10R 11R 12R 4B 7K, 2K 9Y 13B], table: [1B 2B 3B], down: [2], options: {opening: then-table}}
    goal: {played: 10R 11R 12R 4B}
    hints: [Which three tiles make a run? Where does the blue 4 fit?]
    solution: [table 1B 2B 3B 4B / 10R 11R 12R]
  - ask: Only melds of your own tiles count towards the 30. Can you open here?
    position: {hands: [8R 9R 10R 4B 7K, 2K 9Y 13B], table: [1B 2B 3B], down: [2], options: {opening: then-table}}
    answer: {can: opened}
    hints: [What is 8 + 9 + 10?]
    why: Your run makes 8 + 9 + 10 = 27. The tile that you could add does not count.
  - ask: Other families are strict about jokers. You must put the right tile in its place, so which one frees this joker?
    cards: 9R 10R 11R JO
    hand: 8R 12R 12B 13R
    options: {table-jokers: replace}
    answer: joker-is
  - ask: Your two blue tiles need a joker, but you have no [12R]. Are you allowed to just pull the joker off?
    position: {hands: [4B 5B 1K, 2K 9Y 13B], table: [9R 10R 11R JO], down: [1, 2], options: {table-jokers: replace}}
    answer: {may: table 9R 10R 11R / 4B 5B JO}
    hints: [What must take the joker’s place?]
  - task: Now you have [12R]! Use the joker with your blue tiles, and put [12R] in its old place.
    position: {hands: [4B 5B 12R 1K, 2K 9Y 13B], table: [9R 10R 11R JO], down: [1, 2], options: {table-jokers: replace}}
    goal: {played: 12R 4B 5B}
    solution: [table 9R 10R 11R 12R / 4B 5B JO]
    arrow: yes
  - ask: The freed joker must go into a new meld. If you free this one, are you allowed to add it to the blue run?
    position: {hands: [6R 3K 3Y, 2K 9Y 13B], table: [5R JO 7R, 9B 10B 11B], down: [1, 2], options: {table-jokers: replace}}
    answer: {may: table 5R 6R 7R / 9B 10B 11B JO}
    hints: [Was the blue run there before your turn?]
  - task: Free the joker and make a new meld with it. Then your rack is empty!
    goal: went-out
    hints: [Which tile can take the joker’s place? What do your other two need?]
    solution: [table 5R 6R 7R / 9B 10B 11B / 3K 3Y JO]
    traps:
      - when: draw
        say: You do not need a new tile. You can get rid of all you have!
  - say: By the strict rule, you may not split the tiles that lie with a joker. Agree on the rules before you begin!
    cards: 4R 5R JO 7R
