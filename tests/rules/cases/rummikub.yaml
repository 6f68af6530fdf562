- {name: exactly thirty opens, game: rummikub, hands: [1R 2R 3R 8R 8B 8K 5Y, 2B], moves: [table 1R 2R 3R / 8R 8B 8K], expect: {turn: 2, hands: [5Y, 2B]}}
- {name: twenty-seven does not, game: rummikub, hands: [JO 9R 10R 5Y, 2B], moves: [table JO 9R 10R], refused: {code: opening-too-low, cards: "JO 9R 10R", says: "8 + 9 + 10 = 27"}}
- {name: the joker is worth its place, game: rummikub, hands: [JO 9R 10R 5Y, 2B], moves: [table 9R 10R JO], expect: {turn: 2}}
- {name: one does not follow thirteen, game: rummikub, down: [1], hands: [12R 13R 1R 5Y, 2B], moves: [table 12R 13R 1R], refused: {code: past-thirteen, cards: "1R", says: "stops at 13"}}
- {name: a colour twice, game: rummikub, down: [1], hands: [6R 6B 6K 6K 5Y, 2B], moves: [table 6K 6R 6B 6K], refused: {code: colour-twice, cards: "6K", says: "black 6 would be there twice"}}
- name: the table is not touched in the opening turn
  game: rummikub
  down: [2]
  hands: [10R 10B 10K 4R 5Y, 2B]
  table: [1R 2R 3R]
  moves: [table 1R 2R 3R 4R / 10R 10B 10K]
  refused: {code: open-first, cards: "1R 2R 3R", says: "your own tiles first"}
- name: splitting a run
  game: rummikub
  down: [1, 2]
  hands: [6R 5Y, 2B]
  table: [4R 5R 6R 7R 8R]
  moves: [table 4R 5R 6R / 6R 7R 8R]
  expect: {hands: [5Y, 2B]}
- {name: rearranging alone is no turn, game: rummikub, down: [1, 2], hands: [5Y, 2B], table: [3R 4R 5R 6R 7R 8R], moves: [table 3R 4R 5R / 6R 7R 8R], refused: {code: nothing-played, cards: "", says: "one of your own tiles, or draw"}}
- {name: the joker may not go to the rack, game: rummikub, down: [1, 2], hands: [4R 5Y, 2B], table: [3R JO 5R], moves: [table 3R 4R 5R], refused: {code: joker-off-table, cards: "JO", says: "in this turn"}}
- name: freeing the joker and going out
  game: rummikub
  down: [1, 2]
  hands: [4R 9B 9K, JO 13B, 2B]
  table: [3R JO 5R]
  moves: [table 3R 4R 5R / 9B 9K JO]
  expect: {winners: [1], points: [45, -43, -2]}
- {name: drawing ends the turn, game: rummikub, hands: [5Y, 2B], stock: 7K, moves: [draw], expect: {turn: 2, hands: [5Y 7K, 2B]}}
- name: nobody can play
  game: rummikub
  hands: [5Y, 12B, 7K 13R]
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1], points: [22, -7, -15]}
- name: a tile stays on the table
  game: rummikub
  down: [1]
  hands: [5Y, 2B]
  table: [1R 2R 3R 4R]
  moves: [table 1R 2R 3R]
  refused: {code: tile-off-table, cards: "4R", says: "red 4 must stay"}
- name: nothing to draw
  game: rummikub
  hands: [5Y, 2B]
  rest: out
  moves: [draw]
  refused: {code: pool-empty, cards: "", says: "or pass"}
- name: no passing while there are tiles to draw
  game: rummikub
  hands: [5Y, 2B]
  moves: [pass]
  refused: {code: pool-not-empty, cards: "", says: "only when the pool is empty"}
- name: a run has one colour
  game: rummikub
  down: [1]
  hands: [4R 5B 6R, 2B]
  moves: [table 4R 5B 6R]
  refused: {code: mixed-suits, cards: "5B", says: "one colour: all red"}
- name: elevens are not jacks
  game: rummikub
  down: [1]
  hands: [11R 11B 12K, 2B]
  moves: [table 11R 11B 12K]
  refused: {code: different-ranks, cards: "12K", says: "all elevens"}
- name: an opening lies where it is written
  game: rummikub
  hands: [10R 10B 10K 5Y, 2B]
  table: [JO 2R 3R]
  moves: [table 10R 10B 10K / 2R 3R JO]
  expect: {table: [10R 10B 10K, JO 2R 3R]}
- name: one tile and both jokers are worth the most they can be
  game: rummikub
  hands: [JO JO 9R 5Y, 2B]
  moves: [table JO JO 9R]
  expect: {table: [9R JO JO]}
- name: tied winners each gain the sum
  game: rummikub
  hands: [5Y, 5B, 9K]
  rest: out
  moves: [pass, pass, pass]
  expect: {winners: [1, 2], points: [4, 4, -4]}
