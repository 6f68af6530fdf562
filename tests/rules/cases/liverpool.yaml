- name: two sets, with twins and a joker
  game: liverpool
  hands: [5H 5H 5S 9C 9D JO KS 2D, 2C, 3C]
  phase: play
  moves: [meld 5H 5H 5S / 9C 9D JO, discard KS]
  expect: {turn: 2}
- {name: half a contract, game: liverpool, hands: [5H 5D 5S KS, 2C, 3C], phase: play, moves: [meld 5H 5D 5S], refused: {code: wrong-contract, cards: "5H 5D 5S", says: "needs two sets"}}
- {name: a straight needs four, game: liverpool, round: 2, hands: [5H 5D 5S 8C 9C 10C KS, 2C, 3C], phase: play, moves: [meld 5H 5D 5S / 8C 9C 10C], refused: {code: short-straight, cards: "8C 9C 10C", says: "at least four cards"}}
- {name: only jokers, game: liverpool, hands: [5H 5D 5S JO JO JO KS, 2C, 3C], phase: play, moves: [meld 5H 5D 5S / JO JO JO], refused: {code: too-many-jokers, cards: "JO JO JO", says: "two real cards"}}
- name: no adding before the contract
  game: liverpool
  hands: [5C KS, 2C, 3C]
  table: [5H 5D 5S, 9C 9D 9H]
  down: [2]
  phase: play
  moves: [add 5C to 1]
  refused: {code: contract-first, cards: "5C", says: "your own contract first"}
- name: the buyer gets the discard and a penalty card, and the turn goes on
  game: liverpool
  hands: [2H, 2C, 3C, 4C]
  discard: KS
  stock: 7D 8D
  moves: [draw, pass, buy]
  expect: {hands: [2H 7D, 2C, 3C KS 8D, 4C], turn: 1, discard: ""}
- name: nobody buys their own discard, or a fourth time
  game: liverpool
  hands: [2H, 2C, 3C]
  buys: [0, 3, 0]
  discard: KS
  moves: [draw, buy]
  refused: {code: nobody-asked, cards: "", says: "Nobody is being asked"}
- name: penalty points
  game: liverpool
  hands: [5H 5D 5S 9C 9D 9H, JO AS 10D, KC 9S 2H]
  phase: play
  moves: [meld 5H 5D 5S / 9C 9D 9H]
  expect: {winners: [1], points: [0, 80, 20]}
- name: the last round takes the whole hand
  game: liverpool
  round: 7
  hands: [AH 2H 3H 4H 5C 6C 7C 8C JS QS KS AS 9D, 2C, 3C]
  phase: play
  moves: [meld AH 2H 3H 4H / 5C 6C 7C 8C / JS QS KS AS]
  refused: {code: whole-hand, cards: "9D", says: "9 of diamonds would be left"}
- name: the last round is won with no discard
  game: liverpool
  round: 7
  hands: [AH 2H 3H 4H 5C 6C 7C 8C 9C JS QS KS AS, 2C, 3C]
  phase: play
  moves: [meld AH 2H 3H 4H / 5C 6C 7C 8C 9C / JS QS KS AS]
  expect: {winners: [1], points: [0, 5, 5]}
- name: no new melds after the contract
  game: liverpool
  hands: [5H 5D 5S KS, 2C, 3C]
  down: [1]
  phase: play
  moves: [meld 5H 5D 5S]
  refused: {code: no-new-melds, cards: "5H 5D 5S", says: "no new melds"}
- name: the question is answered first
  game: liverpool
  hands: [2H, 2C, 3C]
  discard: KS
  moves: [draw, take]
  refused: {code: buy-or-pass, cards: "KS", says: "buy the king of spades"}
- name: two cards of a straight
  game: liverpool
  hands: [5H 6H KS, 2C, 3C]
  phase: play
  moves: [meld 5H 6H]
  refused: {code: too-few, cards: "5H 6H", says: "a straight at least four"}
- name: a fourth buy by house rule
  game: liverpool
  options: {buys: unlimited}
  hands: [2H, 2C, 3C]
  buys: [0, 3, 0]
  discard: KS
  stock: 7D 8D
  moves: [draw, buy]
  expect: {hands: [2H 7D, 2C KS 8D, 3C]}
- name: nobody is asked after laying the contract
  game: liverpool
  hands: [2H, 2C, 3C]
  down: [2]
  discard: KS
  moves: [draw]
  expect: {turn: 1}
- name: nobody is asked with no penalty card left
  game: liverpool
  hands: [2H, 2C, 3C]
  discard: KS
  stock: 7D
  rest: out
  moves: [draw]
  expect: {turn: 1}
- name: with no winner everybody counts
  game: liverpool
  hands: [2H, KC, AC]
  discard: KS
  rest: out
  moves: []
  expect: {winners: [], points: [5, 10, 20]}
- name: two straights may touch
  game: liverpool
  round: 3
  hands: [2H 3H 4H 5H 6H 7H 8H 9H KS, 2C, 3C]
  phase: play
  moves: [meld 2H 3H 4H 5H / 6H 7H 8H 9H]
  expect: {table: [2H 3H 4H 5H, 6H 7H 8H 9H]}
