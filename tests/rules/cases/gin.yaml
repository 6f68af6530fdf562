- name: six against thirty is 24
  game: gin
  hands: [AS 2S 3S 7C 7D 7H 9H 10H JH 6D KC, 2C 3C 4C 5C 4H 5H 6H KS KD QC]
  phase: play
  moves: [knock KC, done]
  expect: {winners: [1], points: [24, 0]}
- name: eleven is too much
  game: gin
  hands: [AS 2S 3S 4S 7C 7D 7H 7S 5D 6H KC, 2C]
  phase: play
  moves: [knock KC]
  refused: {code: too-much-deadwood, cards: "5D 6H", says: "5 + 6 = 11"}
- name: a card counts in one meld only
  game: gin
  hands: [7H 7S 7C 8H 9H AD 2D 3D 4D 5D KC, 2C]
  phase: play
  moves: [knock KC]
  refused: {code: too-much-deadwood, cards: "7S 7C", says: "= 14"}
- name: a long run gives up a card to a set, for gin
  game: gin
  hands: [4H 5H 6H 7H 8H 8S 8C QS QD QC KC, 3H 2C]
  phase: play
  moves: [knock KC]
  expect: {over: true, points: [30, 0]}
- name: the best discard and the best melds are found together
  game: gin
  hands: [3S 5S 4C 5C 6C 3D 4D 5D 6D 2H 6H, KS KD]
  phase: play
  moves: [knock 6H, done]
  expect: {points: [10, 0]}
- name: cards are added in a chain
  game: gin
  hands: [AS 2S 3S 7C 7D 7H 9H 10H JH 6D KC, 4S 5S 6S KD]
  phase: play
  moves: [knock KC with AS 2S 3S / 7C 7D 7H / 9H 10H JH, add 4S to 1, add 5S to 1, add 6S to 1, done]
  expect: {points: [4, 0]}
- name: equal deadwood is an undercut
  game: gin
  hands: [AS 2S 3S 7C 7D 7H 9H 10H JH 6D KC, 2C 4H]
  phase: play
  moves: [knock KC, done]
  expect: {winners: [2], points: [0, 25]}
- name: gin cannot be undercut
  game: gin
  hands: [AS 2S 3S 4S 7C 7D 7H 9H 10H JH KC, 2C 3C 4C]
  phase: play
  moves: [knock KC]
  expect: {winners: [1], points: [25, 0]}
- name: the match bonus goes to the one who undercuts
  game: gin
  scores: [90, 80]
  won: [3, 2]
  hands: [AS 2S 3S 7C 7D 7H 9H 10H JH 8D KC, 5C]
  phase: play
  moves: [knock KC, done]
  expect: {points: [0, 28], totals: [165, 283]}
- name: two cards left ends the round
  game: gin
  hands: [AS 9D KH, 5C]
  stock: 2H 3H 4H
  discard: QC
  rest: out
  moves: [draw, discard KH]
  expect: {over: true, winners: [], points: [0, 0]}
- name: after two passes the first card is gone
  game: gin
  options: {first-card: offered}
  players: 2
  stock: AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 9D
  moves: [pass, pass, take]
  refused: {code: passed-card, cards: "9D", says: "passed on the 9 of diamonds"}
- name: the stock is never refilled
  game: gin
  hands: [AS, 5C]
  discard: QC KC
  rest: out
  moves: [draw]
  refused: {code: empty-stock, cards: "", says: "stock is empty"}
- name: the offer is answered first
  game: gin
  options: {first-card: offered}
  players: 2
  stock: AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 9D
  moves: [draw]
  refused: {code: take-or-pass, cards: "9D", says: "or pass"}
- name: no laying off before a knock
  game: gin
  hands: [AS 2D, 5C]
  phase: play
  moves: [add AS to 1]
  refused: {code: nobody-knocked, cards: "AS", says: "Nobody has knocked"}
- name: no discard after a knock
  game: gin
  hands: [AS 2D, 5C]
  phase: play
  moves: [knock 2D, discard 5C]
  refused: {code: only-lay-off, cards: "5C", says: "only lay off cards"}
- name: no laying down
  game: gin
  hands: [AS 2S 3S 2D, 5C]
  phase: play
  moves: [meld AS 2S 3S]
  refused: {code: melds-stay-in-hand, cards: "AS 2S 3S", says: "until you knock"}
- name: the dealer may take the offered card
  game: gin
  options: {first-card: offered}
  players: 2
  moves: [pass, take]
  expect: {turn: 2, discard: ""}
- name: a round bonus of 20
  game: gin
  options: {round-bonus: 20}
  scores: [95, 10]
  won: [2, 1]
  hands: [AS KC, 6C]
  phase: play
  moves: [knock KC, done]
  expect: {totals: [260, 30]}
- name: a round bonus of 0
  game: gin
  options: {round-bonus: 0}
  scores: [95, 10]
  won: [2, 1]
  hands: [AS KC, 6C]
  phase: play
  moves: [knock KC, done]
  expect: {totals: [200, 10]}
