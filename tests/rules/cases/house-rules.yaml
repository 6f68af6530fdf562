# Swapping a joker.
- name: the real card buys the joker
  <<: &swap {game: basic, options: {decks: 2, table-jokers: swap}, phase: play}
  hands: [6H KS 2D, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 1]
  expect: {hands: [JO KS 2D, 2C], table: [5H 6H 7H], turn: 1}
- name: no swapping unless agreed
  <<: *swap
  options: {decks: 2}
  hands: [6H KS 2D, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 1]
  refused: {code: no-swapping, cards: 6H, says: "a joker on the table stays there"}
- name: only the card that it stands for
  <<: *swap
  hands: [8H KS 2D, 2C]
  table: [5H JO 7H]
  moves: [swap 8H in 1]
  refused: {code: wrong-swap, cards: 8H, says: "You need the 6 of hearts"}
- name: the right rank in the wrong suit gets no joker from a run
  <<: *swap
  hands: [6D KS 2D, 2C]
  table: [5H JO 7H]
  moves: [swap 6D in 1]
  refused: {code: wrong-swap, cards: 6D, says: "You need the 6 of hearts"}
- name: in a set any card of the rank will do, even in a full set
  <<: *swap
  hands: [9C KS 2D, 2C]
  table: [9C 9D JO 9H]
  moves: [bytt kløver 9 i 1]
  expect: {hands: [JO KS 2D, 2C], table: [9C 9D 9C 9H], played: [swap 9C in 1]}
- name: another rank gets no joker from a set
  <<: *swap
  hands: [8C KS 2D, 2C]
  table: [9C 9D JO]
  moves: [swap 8C in 1]
  refused: {code: wrong-swap, cards: 8C, says: "one of the nines"}
- name: a joker is not swapped for a joker
  <<: *swap
  hands: [JO KS 2D, 2C]
  table: [9C 9D JO]
  moves: [swap JO in 1]
  refused: {code: wrong-swap, cards: JO, says: "one of the nines"}
- name: of two jokers, the one that stands for the card is taken
  <<: *swap
  hands: [8H KS, 2C]
  table: [JO 6H 7H JO]
  moves: [swap 8H in 1]
  expect: {hands: [JO KS, 2C], table: [JO 6H 7H 8H]}
- name: a joker that is a high ace
  <<: *swap
  options: {decks: 2, table-jokers: swap, aces: high-or-low}
  hands: [AH KS, 2C]
  table: [QH KH JO]
  moves: [swap AH in 1]
  expect: {table: [QH KH AH]}
- name: a meld with no joker
  <<: *swap
  hands: [6H KS, 2C]
  table: [5H 6H 7H]
  moves: [swap 6H in 1]
  refused: {code: no-joker-there, cards: 6H, says: "no joker in that meld"}
- name: a swap in a meld that is not there
  <<: *swap
  hands: [6H KS, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 2]
  refused: {code: no-such-meld, cards: 6H, says: "only 1 meld"}
- name: a swap with a card that is not held
  <<: *swap
  hands: [KS, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 1]
  refused: {code: not-held, cards: 6H, says: "You do not have"}
- name: a swap comes after drawing
  <<: *swap
  phase: draw
  hands: [6H KS, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 1]
  refused: {code: draw-first, cards: 6H, says: "starts with drawing"}
- name: the joker may be kept
  <<: *swap
  hands: [6H KS 2D, 2C]
  table: [5H JO 7H]
  moves: [swap 6H in 1, discard KS]
  expect: {hands: [JO 2D, 2C], turn: 2}
- name: the card just taken is swapped, and the joker is the last discard
  <<: *swap
  phase: draw
  options: {decks: 2, table-jokers: swap, go-out: discard}
  hands: [8H, 2C]
  discard: 6H
  table: [5H JO 7H]
  moves: [take, swap 6H in 1, add 8H to 1, discard JO]
  expect: {winners: [1]}
- name: a joker from the table is not the joker just taken
  <<: *swap
  phase: draw
  hands: [6H, 2C]
  discard: JO
  table: [5H JO 7H]
  moves: [take, add JO to 1, swap 6H in 1, discard JO]
  expect: {winners: [1]}
- name: adding the joker's own card points to the swap
  <<: *swap
  hands: [6H KS, 2C]
  table: [5H JO 7H]
  moves: [add 6H to 1]
  refused: {code: joker-stays, cards: 6H, says: "You can swap"}
- name: no swapping before the contract
  <<: &liverpool {game: liverpool, options: {table-jokers: swap}, phase: play}
  hands: [9S KS 2D, 2C, 3C]
  table: [9C 9D JO, 4C 4D 4H]
  down: [2]
  moves: [swap 9S in 1]
  refused: {code: contract-first, cards: 9S, says: "Lay down your own contract first. Then you may swap"}
- name: a swap in the turn of the contract
  <<: *liverpool
  hands: [9S KS KS KD 2D 2C 2H 5S, 2C, 3C]
  table: [9C 9D JO, 4C 4D 4H]
  down: [2]
  moves: [meld KS KS KD / 2D 2C 2H, swap 9S in 1]
  expect: {hands: [JO 5S, 2C, 3C]}
- name: gin has no jokers to swap
  game: gin
  phase: play
  hands: [6H KS, 2C]
  moves: [swap 6H in 1]
  refused: {code: not-in-this-game, cards: "", says: "another game"}

# New melds after the contract.
- name: a new set after the contract
  <<: &new {game: liverpool, options: {after-contract: new-melds}, phase: play, down: [1], table: [9C 9D 9H, JC JD JH]}
  hands: [4C 4D 4S KS 2D, 2C, 3C]
  moves: [meld 4C 4D 4S]
  expect: {hands: [KS 2D, 2C, 3C]}
- name: a new straight in a round of sets, and out
  <<: *new
  hands: [4C 5C 6C 7C, 2C, 3C]
  moves: [meld 4C 5C 6C 7C]
  expect: {winners: [1], points: [0, 5, 5]}
- name: a new straight still needs four cards
  <<: *new
  hands: [4C 5C 6C KS, 2C, 3C]
  moves: [meld 4C 5C 6C]
  refused: {code: short-straight, cards: 4C 5C 6C, says: "at least four"}
- name: new melds come one at a time
  <<: *new
  hands: [4C 4D 4S KS KD KH 2D, 2C, 3C]
  moves: [meld 4C 4D 4S / KS KD KH]
  refused: {code: one-meld-at-a-time, cards: KS KD KH, says: "one meld at a time"}
- name: the contract still comes first, and is just the contract
  <<: *new
  down: [2]
  hands: [4C 4D 4S KS 2D, 2C, 3C]
  moves: [meld 4C 4D 4S]
  refused: {code: wrong-contract, cards: 4C 4D 4S, says: "two sets"}
- name: a new meld may not leave only the card just taken
  <<: *new
  hands: [4C 4D 4S KS, 2C, 3C]
  taken: KS
  moves: [meld 4C 4D 4S]
  refused: {code: dead-end, cards: KS, says: "may not discard it"}

# The table in the opening turn.
- name: the table in the opening turn
  <<: &open {game: rummikub, options: {opening: then-table}, down: [2], table: [1B 2B 3B]}
  hands: [10R 11R 12R 4B 1K, 2K]
  moves: [table 1B 2B 3B 4B / 10R 11R 12R]
  expect: {hands: [1K, 2K]}
- name: the table is rearranged in the opening turn
  <<: *open
  table: [1B 2B 3B 4B]
  hands: [10R 11R 12R 4K 4Y 1K, 2K]
  moves: [table 1B 2B 3B / 4B 4K 4Y / 10R 11R 12R]
  expect: {hands: [1K, 2K]}
- name: tiles that are added do not count towards the 30
  <<: *open
  hands: [8R 9R 10R 4B 1K, 2K]
  moves: [table 1B 2B 3B 4B / 8R 9R 10R]
  refused: {code: own-melds-too-low, cards: 8R 9R 10R, says: "8 + 9 + 10 = 27"}
- name: a meld with a tile from the table does not count towards the 30
  <<: *open
  table: [10B 11B 12B 13B]
  hands: [13R 13K 1K, 2K]
  moves: [table 10B 11B 12B / 13B 13R 13K]
  refused: {code: own-melds-too-low, cards: 13R 13K, says: "your own tiles alone"}
- name: own tiles that lengthen an old meld are no meld of one's own
  <<: *open
  table: [7B 8B 9B]
  hands: [10B 11B 12B 1K, 2K]
  moves: [table 7B 8B 9B 10B 11B 12B]
  refused: {code: own-melds-too-low, cards: 10B 11B 12B, says: "your own tiles alone"}
- name: a twin of an old meld counts only once
  <<: *open
  table: [5R 6R 7R]
  hands: [5R 6R 7R 1K, 2K]
  moves: [table 5R 6R 7R / 5R 6R 7R]
  refused: {code: opening-too-low, cards: 5R 6R 7R, says: "5 + 6 + 7 = 18"}
- name: of two melds that could be one's own, the dearer counts
  <<: *open
  table: [8R 9R 10R, 8B 8K 8Y, 9B 9K 9Y]
  hands: [8R 9R 10R 10B 10K 1K, 2K]
  moves: [table 8R 9R 10R / 10R 10B 10K / 8R 8B 8K 8Y / 9R 9B 9K 9Y]
  expect: {hands: [1K, 2K]}

# The strict joker rule.
- name: a replaced joker goes into a new meld
  <<: &strict {game: rummikub, options: {table-jokers: replace}, down: [1, 2], table: [5R JO 7R]}
  hands: [6R 9B 10B 1K, 2K]
  moves: [table 5R 6R 7R / 9B 10B JO]
  expect: {hands: [1K, 2K]}
- name: a joker is not just pulled off
  <<: *strict
  hands: [4B 5B 1K, 2K]
  table: [9R 10R 11R JO]
  moves: [table 9R 10R 11R / 4B 5B JO]
  refused: {code: joker-not-replaced, cards: JO, says: "put the red 12 in its place"}
- name: nor added to an old meld
  <<: *strict
  hands: [6R 1K, 2K]
  table: [5R JO 7R, 9B 10B 11B]
  moves: [table 5R 6R 7R / 9B 10B 11B JO]
  refused: {code: joker-needs-new-meld, cards: JO, says: "must go into a new meld"}
- name: nor to the meld that it came from
  <<: *strict
  hands: [6R 1K, 2K]
  moves: [table 5R 6R 7R JO]
  refused: {code: joker-needs-new-meld, cards: JO, says: "must go into a new meld"}
- name: nor moved to the other end
  <<: *strict
  hands: [3R 1K, 2K]
  table: [5R 6R JO]
  moves: [table 3R JO 5R 6R]
  refused: {code: joker-not-replaced, cards: JO, says: "put the red 7 in its place"}
- name: the real tiles of its meld stay together
  <<: *strict
  hands: [4B 4K 1K, 2K]
  table: [4R 5R JO 7R]
  moves: [table 5R JO 7R / 4R 4B 4K]
  refused: {code: joker-meld-split, cards: 4R 5R 7R, says: "must stay together"}
- name: a meld with a joker may grow, and be joined to another
  <<: *strict
  hands: [8R 1K, 2K]
  table: [5R JO 7R, JO 10R 11R]
  moves: [table 5R JO 7R 8R JO 10R 11R]
  expect: {hands: [1K, 2K]}
- name: any missing colour frees a joker in a group
  <<: *strict
  hands: [7Y 9B 10B 1K, 2K]
  table: [7R 7B JO]
  moves: [table 7R 7B 7Y / 9B 10B JO]
  expect: {hands: [1K, 2K]}
- name: a joker stays in a group that gets its fourth tile
  <<: *strict
  hands: [7Y 1K, 2K]
  table: [7R 7B JO]
  moves: [table 7R 7B JO 7Y]
  expect: {hands: [1K, 2K]}
- name: a joker is not pulled out of a group of four
  <<: *strict
  hands: [9B 10B 1K, 2K]
  table: [7R 7B 7K JO]
  moves: [table 7R 7B 7K / 9B 10B JO]
  refused: {code: joker-not-replaced, cards: JO, says: "put the yellow 7 in its place"}
- name: the tile in its place may come from the table, and so may its new meld
  <<: *strict
  hands: [9B 1K, 2K]
  table: [5R JO 7R, 6R 6B 6K 6Y, 10B 10R 10K 10Y]
  moves: [table 5R 6R 7R / 6B 6K 6Y / 10R 10K 10Y / 9B 10B JO]
  expect: {hands: [1K, 2K]}
- name: half of an old run is a new meld
  <<: *strict
  hands: [6R 1K, 2K]
  table: [5R JO 7R, 1B 2B 3B 4B 5B]
  moves: [table 5R 6R 7R / 1B 2B 3B / 4B 5B JO]
  expect: {hands: [1K, 2K]}
- name: the twin of an old meld is a new meld
  <<: *strict
  hands: [6R 9B 10B 11B 1K, 2K]
  table: [5R JO 7R, 9B 10B 11B]
  moves: [table 5R 6R 7R / 9B 10B 11B / 9B 10B 11B JO]
  expect: {hands: [1K, 2K]}
- name: a joker from the rack may be added to an old meld
  <<: *strict
  hands: [6R JO 2Y 3Y 1K, 2K]
  table: [5R JO 7R, 9B 10B 11B]
  moves: [table 5R 6R 7R / 9B 10B 11B JO / 2Y 3Y JO]
  expect: {hands: [1K, 2K]}
- name: one of two jokers in a meld is freed
  <<: *strict
  hands: [6R 9B 10B 1K, 2K]
  table: [5R JO JO]
  moves: [table 5R 6R JO / 9B 10B JO]
  expect: {hands: [1K, 2K]}
- name: a run of one tile and two jokers does not become a group
  <<: *strict
  hands: [5B 1K, 2K]
  table: [5R JO JO]
  moves: [table 5R 5B JO JO]
  refused: {code: joker-not-replaced, cards: JO, says: "the red 6 or the red 7"}
- name: a standing meld that is written out of order keeps its joker
  <<: *strict
  hands: [9B 10B 11B 1K, 2K]
  table: [JO 6R 7R]
  moves: [table 7R 6R JO / 9B 10B 11B]
  expect: {table: [JO 6R 7R, 9B 10B 11B]}
- name: the strict rule holds in an opening that uses the table
  <<: *strict
  options: {table-jokers: replace, opening: then-table}
  down: [2]
  hands: [10K 11K 12K 4B 5B 1K, 2K]
  table: [9R 10R 11R JO]
  moves: [table 9R 10R 11R / 4B 5B JO / 10K 11K 12K]
  refused: {code: joker-not-replaced, cards: JO, says: "red 12"}

# Gin's first card.
- name: the offer, with given hands
  <<: &offer {game: gin, options: {first-card: offered}, discard: QD, phase: offer}
  hands: [AC 3C 5C 7C 9C JC KC 2D 4D 6D, AH 3H 5H 7H 9H JH KH 2S 4S 6S]
  moves: [pass]
  expect: {turn: 2}
- name: after two passes of a given offer, the first player must draw
  <<: *offer
  hands: [AC 3C, AH 3H]
  moves: [pass, pass, take]
  refused: {code: passed-card, cards: QD, says: "You both passed"}
- name: an offer to the dealer is the second
  <<: *offer
  hands: [AC 3C, AH 3H]
  turn: 2
  stock: 9S
  moves: [pass, draw]
  expect: {turn: 1, hands: [AC 3C 9S, AH 3H]}
