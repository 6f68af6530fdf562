id: gin/round
title: A whole round
game: gin
picture: 9D 10D JD QD
note:
  aim: The children play a round from the deal to the score, and knock at the first chance.
  question: What did Mikkel learn about your hand when you took the nine from the discard pile?
  mistake: Breaking up two cards that are nearly a meld, or not noticing that a knock is allowed.
steps:
  - say: Let us play a whole round! Mikkel deals ten cards each, and you begin.
    position:
      players: 2
      phase: deal
      stock: 4C 2C 5C 2D 9H 2S 9S 4S JD 5S QD 7C KS QC 7H 6D 2H 10D AS KH 9D 6S 6C 3D
    show: [auto]
  - task: Take from the discard pile, or draw from the stock? Choose what gives you a meld.
    goal: took
    hints: [Do you have more cards like the one on the discard pile?]
    solution: [take]
    praise: Three nines! That is your first meld.
  - task: Discard the highest card that is not even close to being in a meld.
    goal: {discarded: highest-loose}
    hints: [The jack and the queen need only one more card. Which picture card is all alone?]
    solution: [discard KS]
    after: [draw, discard KH]
  - task: Your turn again. Does [KH] give you a meld, or should you draw?
    goal: drew
    hints: [Your jack and queen are diamonds. Which suit is the king?]
    solution: [draw]
    traps:
      - when: take
        say: "[KH] is another suit, so it makes no run with [JD] and [QD]. Try the stock!"
    praise: Look, [4C] [5C] [6C] make a run!
  - task: Keep [JD] and [QD] a little longer. Discard the highest of your other deadwood.
    goal: {discarded: highest-loose}
    hints: [Look at the cards outside your melds. Which counts most after the jack and the queen?]
    solution: [discard 7H]
    after: [draw, discard 10D]
  - task: Look what Mikkel threw away! Get the card you need.
    goal: took
    hints: [Which card comes just before the jack?]
    solution: [take]
    traps:
      - when: draw
        say: You may draw, but look at [10D]. It goes with [JD] and [QD]!
    praise: "[10D] [JD] [QD] make a run. Now you have three melds!"
  - task: It is early in the round, and your deadwood is low. Knock with as little as you can!
    goal: [knocked, {deadwood: least}]
    hints: [Two cards are left over. Which of them counts most?]
    solution: [knock 2H]
    traps:
      - when: discard 2H
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - say: Mikkel lays off [7C] on your run. Then he shows his cards.
    show: [add 7C to 1, done]
  - ask: He has a set of twos and a run of spades. How much does his deadwood count?
    answer: {deadwood: 2}
    hints: [Three of his cards are in no meld. What do they count together?]
  - ask: Your deadwood counts just 1. How many points do you win?
    sum: round-points
    answer: round-points
    hints: [Take your deadwood away from Mikkel’s.]
  - say: You won the round! Now you can ask somebody at home to play gin rummy with you.
