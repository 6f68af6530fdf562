id: kids/empty-stock
title: The stock runs out
game: kids
picture: 6D
note:
  aim: The children make a new stock from the discard pile, and pass the deal to the left after a round.
  question: Why do we shuffle the discards before they become the new stock?
  mistake: Shuffling in the top discard too, or letting the winner deal the next round.
steps:
  - task: This round has gone on and on, and the stock has just one card left. Draw it!
    position:
      hands: [2C 2D 2H 8S 9S 10S KD, 9C 4D KH 3H 8H 6D AC, QD 4H JS 10D 5C 7C AS]
      discard: QC 3S 7H JD 4C 9H AD 6C KS 5D 10H 3C 8D QH 4S 7D JC 6H AH 9D KC 3D 5S 8C JH QS 10C 6S
      stock: 5H
      rest: out
    goal: drew
    light: stock
    praise: That was the very last one.
  - ask: The stock is empty, and nobody has won. Do you think we have to stop?
    light: stock
    answer: no
    hints: [Can you see any cards that we could use again?]
    why: We play on! We can make a new stock from the discard pile.
  - task: Discard a card that is not in a meld. Then watch the two piles!
    goal: {discarded: deadwood}
    solution: [discard KD]
    hints: [Find your set and your run. Which cards are left over?]
    praise: Look, a new stock!
  - say: The top card stayed on the discard pile. The others were shuffled and became the new stock.
    light: [stock, discard]
  - ask: Pretend this is the discard pile, with [6D] on top. Which card stays when we make a new stock?
    cards: 9C 4S QH 6D
    answer: {cards: 6D}
    hints: [Which card was thrown last?]
    why: Only the top card stays, and that is [6D]. The others become the new stock.
  - say: We make a new stock up to three times. If it runs out once more, nobody wins that round.
    light: stock
  - task: "[JS] fits your run! Take it, and declare."
    show: [draw, discard KH, draw, discard JS]
    goal: declared
    hints: [Which card comes after your ten of spades?]
    praise: You won the round! Now it is time for a new one.
  - ask: Hanna dealt this round. The next dealer sits on her left, so who is it?
    answer: next-dealer
  - task: You are the new dealer! Give everybody their first card.
    position: {players: 3, dealer: 1, phase: deal, seed: 7}
    goal: {dealt: 3}
    hints: [Who sits on your left?]
    praise: Mikkel, Hanna and then you. We take turns to deal, round and round like a clock.
  - ask: At this table Hanna is the dealer. Who will deal the round after this one?
    position: {players: 4, dealer: 3, phase: deal}
    answer: next-dealer
