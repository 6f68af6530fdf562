- name: king, seven, three and ace are 21
  game: basic
  hands: [5C 6C 7C 9H, KS 7D 3H AD]
  phase: play
  moves: [meld 5C 6C 7C, discard 9H]
  expect: {over: true, winners: [1], points: [21, 0]}
- name: melds left in a hand count
  game: basic
  hands: [8C, QS QD QH, 2D]
  table: [5C 6C 7C]
  phase: play
  moves: [add 8C to 1]
  expect: {points: [32, 0, 0]}
- {name: ace two three, game: basic, hands: [3S AS 2S KD 9H, 2C], phase: play, moves: [meld 3S AS 2S], expect: {table: [AS 2S 3S]}}
- {name: queen king ace, game: basic, hands: [QS KS AS 9H, 2C], phase: play, moves: [meld QS KS AS], refused: {code: high-ace, cards: "AS", says: "ace is low"}}
- {name: high ace by house rule, game: basic, options: {aces: high-or-low}, hands: [QS KS AS 9H, 2C], phase: play, moves: [meld AS QS KS], expect: {table: [QS KS AS]}}
- {name: round the corner, game: basic, options: {aces: high-or-low}, hands: [KS AS 2S 9H, 2C], phase: play, moves: [meld KS AS 2S], refused: {code: round-the-corner, cards: "AS", says: "stops at the ace"}}
- {name: red is not a suit, game: basic, hands: [4H 5D 6H KS, 2C], phase: play, moves: [meld 4H 5D 6H], refused: {code: mixed-suits, cards: "5D", says: "does not fit. In this run, all must be hearts"}}
- {name: a gap, game: basic, hands: [4H 5H 7H KS, 2C], phase: play, moves: [meld 4H 5H 7H], refused: {code: gap, cards: "5H 7H", says: "6 of hearts is missing"}}
- {name: a pair, game: basic, hands: [4H 4S 7H KS, 2C], phase: play, moves: [meld 4H 4S], refused: {code: too-few, cards: "4H 4S", says: "three cards"}}
- {name: worth ten is not alike, game: basic, hands: [JH QS KD 2S, 2C], phase: play, moves: [meld JH QS KD], refused: {code: nothing-alike, cards: "JH QS KD", says: "set needs one rank"}}
- name: the taken card may not go back
  game: basic
  hands: [4H 9S, 2C]
  discard: KC
  moves: [take, discard KC]
  refused: {code: throw-back, cards: "KC", says: "just taken the king of clubs"}
- name: a card that fits two melds goes where the player says
  game: basic
  hands: [8D 9D KS, 2C]
  table: [8C 8H 8S, 5D 6D 7D]
  phase: play
  moves: [add 8D to 2, add 9D to 2]
  expect: {table: [8C 8H 8S, 5D 6D 7D 8D 9D]}
- name: no dead end with the taken card
  game: basic
  hands: [8H, 2C]
  table: [5H 6H 7H]
  discard: KC
  moves: [take, add 8H to 1]
  refused: {code: dead-end, cards: "KC", says: "only the king of clubs would be left"}
- name: the taken card may be left when it can go out
  game: basic
  hands: [8H, 2C]
  table: [5H 6H 7H]
  discard: 9H
  moves: [take, add 8H to 1, add 9H to 1]
  expect: {winners: [1], points: [2, 0]}
- name: going out by discard only
  game: basic
  options: {go-out: discard}
  hands: [5C 6C 7C, 2C]
  phase: play
  moves: [meld 5C 6C 7C]
  refused: {code: keep-a-discard, cards: "5C 6C 7C", says: "Keep a card to discard"}
- name: the pile is turned and its top card stays
  game: basic
  hands: [4H 9S, 2C]
  discard: KC 7D 3S
  stock: QH
  rest: out
  moves: [draw, discard 9S]
  expect: {discard: 9S, stock: 3S 7D KC, turn: 2}
- name: a joker keeps its meaning
  game: basic
  options: {decks: 2}
  hands: [7H KS, 2C, 2D, 2H]
  table: [5H 6H JO]
  phase: play
  moves: [add 7H to 1]
  refused: {code: joker-stays, cards: "7H", says: "stands for the 7 of hearts already"}
- name: a twin may be discarded
  game: basic
  options: {decks: 2}
  hands: [KC 4H, 2C, 2D, 2H]
  discard: KC
  moves: [take, discard KC]
  expect: {turn: 2}
- name: laying before drawing
  game: basic
  hands: [3H 4H 5H KC, 2C]
  moves: [meld 3H 4H 5H]
  refused: {code: draw-first, cards: "3H 4H 5H", says: "starts with drawing"}
- name: an odd rank
  game: basic
  hands: [7H 7S 8D KC, 2C]
  phase: play
  moves: [meld 7H 7S 8D]
  refused: {code: different-ranks, cards: "8D", says: "all sevens"}
- name: two strays
  game: basic
  hands: [3H 4H 5H 6S 7D KC, 2C]
  phase: play
  moves: [meld 3H 4H 5H 6S 7D]
  refused: {code: mixed-suits, cards: "6S 7D", says: "do not fit. In this run, all must be hearts"}
- name: one card is no meld
  game: basic
  hands: [7H KC, 2C]
  phase: play
  moves: [meld 7H]
  refused: {code: too-few, cards: "7H", says: "is not enough"}
- name: a twin in a run
  game: basic
  options: {decks: 2}
  hands: [5H 5H 6H 7H KC, 2C]
  phase: play
  moves: [meld 5H 5H 6H 7H]
  refused: {code: twice-in-run, cards: "5H", says: "twice"}
- name: a fifth card in a set
  game: basic
  options: {decks: 2}
  hands: [5H KC, 2C]
  table: [5H 5S 5D 5C]
  phase: play
  moves: [add 5H to 1]
  refused: {code: set-full, cards: "5H", says: "at most four"}
- name: a fourteenth card in a run
  game: basic
  options: {decks: 2, aces: high-or-low}
  hands: [JO KC, 2C]
  table: [AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH]
  phase: play
  moves: [add JO to 1]
  refused: {code: run-too-long, cards: "JO", says: "would have 14"}
- name: a joker below the ace
  game: basic
  options: {decks: 2}
  hands: [JO KC, 2C]
  table: [AH 2H 3H]
  phase: play
  moves: [add JO to 1 low]
  refused: {code: round-the-corner, cards: "JO", says: "Nothing comes before the ace of hearts"}
- name: round the corner with a low ace
  game: basic
  hands: [KS AS 2S 9H, 2C]
  phase: play
  moves: [meld KS AS 2S]
  refused: {code: round-the-corner, cards: "AS", says: "cannot go round"}
- name: the gap below a high ace is the queen
  game: basic
  options: {aces: high-or-low}
  hands: [JS KS AS 9H, 2C]
  phase: play
  moves: [meld JS KS AS]
  refused: {code: gap, cards: "JS KS", says: "The queen of spades is missing"}
- name: a low ace after the king is the first mistake
  game: basic
  hands: [JS KS AS 9H, 2C]
  phase: play
  moves: [meld JS KS AS]
  refused: {code: high-ace, cards: "AS", says: "ace is low"}
- name: one joker fills one gap
  game: basic
  options: {decks: 2}
  hands: [5H JO 8H 9H KC, 2C]
  phase: play
  moves: [meld 5H JO 8H 9H]
  refused: {code: gap, cards: "5H 8H", says: "One joker cannot"}
- name: a card that does not reach the run
  game: basic
  hands: [9H KC, 2C]
  table: [5H 6H 7H]
  phase: play
  moves: [add 9H to 1]
  refused: {code: gap, cards: "9H", says: "8 of hearts is missing in between"}
- name: no such meld
  game: basic
  hands: [8H KC, 2C]
  table: [5H 6H 7H]
  phase: play
  moves: [add 8H to 2]
  refused: {code: no-such-meld, cards: "8H", says: "only 1 meld."}
- name: an empty table
  game: basic
  hands: [8H KC, 2C]
  phase: play
  moves: [add 8H to 1]
  refused: {code: no-such-meld, cards: "8H", says: "no melds on the table"}
- name: two melds in one move
  game: basic
  hands: [3H 4H 5H 9C 9D 9S KC, 2C]
  phase: play
  moves: [meld 3H 4H 5H / 9C 9D 9S]
  refused: {code: one-meld-at-a-time, cards: "9C 9D 9S", says: "one meld at a time"}
- name: the taken card cannot be kept for adding when the last must be discarded
  game: basic
  options: {go-out: discard}
  hands: [8H, 2C]
  table: [5H 6H 7H]
  discard: 9H
  moves: [take, add 8H to 1]
  refused: {code: dead-end, cards: "9H", says: "would be left"}
- name: three refills are the most
  game: basic
  hands: [4H 9S, 2C]
  discard: KC 7D
  stock: QH
  rest: out
  refills: 3
  moves: [draw, discard 9S]
  expect: {over: true, winners: [], points: [0, 0]}
- name: the refill is shuffled by house rule
  game: basic
  options: {refill: shuffle}
  hands: [4H, 2C]
  discard: KC 2D 3D 4D 5D 6D
  rest: out
  moves: []
  expect: {discard: KC, stock: 4D 2D 5D 6D 3D}
- name: a joker in hand counts 15
  game: basic
  options: {decks: 2}
  hands: [4H, JO AS]
  phase: play
  moves: [discard 4H]
  expect: {points: [16, 0]}
- name: a joker goes on top, or below when asked
  game: basic
  options: {decks: 2}
  hands: [JO JO KC, 2C]
  table: [5H 6H 7H]
  phase: play
  moves: [add JO to 1, add JO to 1 low]
  expect: {table: [JO 5H 6H 7H JO]}
