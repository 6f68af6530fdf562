id: rummikub/tiles
title: The tiles
game: rummikub
picture: 1R 5B 9Y 13K
note:
  aim: The children know the tiles by number, colour and shape. They draw, or build on the table and tap Done.
  question: There are 13 numbers, four colours, two of each tile and two jokers. How many tiles is that?
  mistake: Waiting for something to happen instead of pressing Done, or wanting to both draw and play in one turn.
steps:
  - say: In Rummikub we play with tiles instead of cards. The numbers go from 1 to 13.
    cards: 1B 2B 3B 4B 5B 6B 7B / 8B 9B 10B 11B 12B 13B
  - say: "Each colour has a shape: a red circle, a blue square, a yellow triangle and a black star."
    cards: 7R 7B 7Y 7K
  - ask: Tap all the blue tiles, the ones with a square.
    cards: 4R 9B 2K 12B 6Y 11K 3B
    answer: {pick-all: blue}
    hints: [Look at the shapes. Which tiles have a square?]
  - say: There are two of every tile, so each one has a twin. There are two jokers too!
    cards: 5R 5R / 12K 12K / JO JO
  - ask: This tile has lost its twin. Can you find it?
    paper: Circle the twin of this tile.
    cards: 9Y
    hand: 9R 6Y 9K 9Y 10Y
    answer: {cards: 9Y}
    hints: [Which tile has both the same number and the same shape?]
    why: Twins have the same number and the same colour.
  - say: Everybody gets 14 tiles on their rack. The first to get rid of them all wins!
    position:
      hands:
        - 1R 4R 8R 13R 2B 5B 11B 3Y 7Y 12Y 1K 6K 9K 10K
        - 2R 5R 9R 12R 1B 7B 8B 13B 4Y 6Y 10Y 3K 5K 11K
      stock: 6B
      down: [1, 2]
    light: hand
  - task: The rest lie face down in the pool. Draw one tile.
    print: no
    goal: drew
    solution: [draw]
    arrow: yes
    praise: That was your whole turn! In this game nobody discards.
  - task: You can play tiles instead of drawing. Put [10R] [11R] [12R] together on the table, and tap Done.
    position: {hands: [10R 11R 12R 4B 7K, 2R 5B 9Y 3K 13K], down: [1, 2]}
    goal: {laid: 10R 11R 12R}
    solution: [table 10R 11R 12R]
    arrow: yes
    praise: Three tiles fewer! Done tells the others that your turn is over.
  - say: In your turn, you may try things out on the table. Nothing counts until you tap Done.
  - task: Now on your own! Put the three black tiles together on the table, and end your turn.
    position: {hands: [2Y 9K 10K 5R 11K, 2R 5B 9Y 3K 13K], down: [1, 2]}
    goal: {laid: 9K 10K 11K}
    hints: [Which tiles have a star? Tap Done when they lie together.]
    solution: [table 9K 10K 11K]
    traps:
      - when: draw
        say: If you draw, your turn is over. Play the three black tiles instead.
