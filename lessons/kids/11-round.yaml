id: kids/round
title: Play a whole round
game: kids
picture: 8H 9H 10H JH
note:
  aim: The children play from the deal to the win, choosing a pile and a discard in every turn.
  question: Stop before each draw. Which cards are we hoping for now, and why?
  mistake: Throwing a card that is nearly a meld, or forgetting to declare when the hand is ready.
steps:
  - say: Time for a real round with Mikkel and Hanna! Hanna deals seven cards to each of you.
    position:
      players: 3
      dealer: 3
      phase: deal
      stock: 4C 6D 7C  4D 6S 2S  KS 2H JH  8H 10C 5D  9H KD 3C  QC 3S 9S  AD 7D QS
        4S  6C 10D 10H 5C 9D
    show: [auto]
  - ask: Look at your cards first. Pick two that need just one more to be a meld.
    answer: pick-near-meld
    hints: ["Are two of them alike, or next to each other in one suit?"]
  - task: You sit on Hanna’s left, so you begin. Get a card that gives you a set.
    goal: took
    hints: [Look at the discard pile. Do you have more like that one?]
    praise: Three fours! That is your first meld.
  - task: End your turn. Discard a card that fits nothing.
    goal: {discarded: loose}
    hints: [Which card has no friend in your hand?]
    after: [draw, discard KD, draw, discard 7C]
  - task: Take [7C] if it helps you make a meld. If it does not, draw from the stock.
    goal: drew
    hints: [Your eight and nine are hearts. Is the seven a heart too?]
    praise: "[10H]! Now you have a run as well."
    traps:
      - when: take
        say: You may take [7C], but it makes no run. [8H] and [9H] need another heart.
  - task: Keep your set and your run. Discard one of the other cards.
    goal: {discarded: deadwood}
    hints: [Find your set and your run. Which cards are left over?]
    after: [draw, discard 2H, draw, discard JH]
  - task: You need just one more card to win. Get it!
    goal: took
    hints: [Which card comes after your ten of hearts?]
    praise: Four hearts in a row! Now only one card is left over.
  - task: This is your big moment. Win the round!
    goal: declared
    hints: [Which button shows your cards to everybody?]
    praise: Hooray, you won! This game has no points, so we count the rounds we win.
  - ask: Hanna dealt this round. Who deals the next one?
    answer: next-dealer
    praise: You do, because you sit on Hanna’s left. Now you can play rummy with anybody!
