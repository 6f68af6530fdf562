id: liverpool/last-round
title: The last round
game: liverpool
picture: JH QH KH AH
note:
  aim: The children work out that round 7 needs a buy, and lay down their whole hand as three straights.
  question: Why can nobody go out in round 7 with 10 cards dealt and no buy? What if we dealt 12?
  mistake: Never buying, or saving a card to discard after the contract.
steps:
  - say: Round 7 is the last one. The contract is three straights!
    cards: 2D 3D 4D 5D / 6S 7S 8S 9S / 10H JH QH KH
  - ask: Each straight needs at least four cards. How many cards is that in all?
    answer: 12
    hints: [Count one straight at a time. What is 4 + 4 + 4?]
    praise: Yes, 4 + 4 + 4 is 12. You need at least 12 cards.
  - ask: You are dealt 10 cards, and you draw one more. Is that enough for three straights?
    position: {round: 7, hands: [3C 4C 5C 6C 7D 8D 9D 10S JS QS 2H, 2S 4S 5H 6H 8C 9C 10D JH KC AD, 2D 3H 4D 5S 7H 8H 9H JC QD KH], discard: 7S, phase: play}
    answer: no
    hints: [Three straights need 12 cards. How many do you have?]
    why: You have 11 cards, and three straights need 12.
  - task: Discard the card that goes with none of the others. Then see how many you have left.
    goal: {discarded: loose}
    hints: [Which suit do you have only one of?]
    solution: [discard 2H]
    praise: Back to 10 cards! One card in and one card out never makes your hand grow.
  - ask: So how can you get enough cards?
    paper: You have 10 cards, and three straights need 12. How can you get enough?
    choices: [Draw, Buy, Wait]
    answer: {choice: 2}
    hints: [What gives you two cards with no discard?]
    why: Only a buy makes your hand grow. In round 7 you must buy at least once!
  - task: Here is your chance! Get the cards you need.
    position: {round: 7, hands: [3C 4C 5C 6C 7D 8D 9D 10S JS QS, 2S 4S 5H 6H 8C 9C JH KC AD 6S, 2D 3H 4D 5S 7H 8H 9H JC QD KH], discard: 10D 2H 7S, stock: 10H KS 7C, turn: 3}
    show: [draw]
    goal: bought
    hints: ["Does [10D] give you a straight?"]
    solution: [buy]
    praise: With the penalty card you have 12 cards. And that one fits too!
    traps:
      - when: pass
        say: You must buy at least once in this round. And [10D] fits your diamonds!
  - task: In round 7, all your cards go in the contract, with no discard. Draw, and lay them all down!
    show: [discard 2D]
    goal: went-out
    hints: [Which pile could have a card that fits?, Make one straight of each suit. Which straight gets five cards?]
    solution: [draw, meld 3C 4C 5C 6C 7C / 7D 8D 9D 10D / 10S JS QS KS]
    praise: All 13 cards at once. You went out!
  - ask: Here is a new hand. Are you allowed to lay down three straights, and then discard [KC]?
    position: {round: 7, buys: [1, 0, 0], hands: [AH 2H 3H 4H 5S 6S 7S 8S 9D 10D JD QD KC, 2S 4S 6H 7H 8C 9C JH 3C AD 6D, 2D 3D 4D 5C 7C 8H 9H JC QH 9S], discard: 10C, stock: QC 2C 6C, phase: play}
    light: KC
    answer: {may: meld AH 2H 3H 4H / 5S 6S 7S 8S / 9D 10D JD QD}
    hints: [Can any card be left over in round 7?]
    why: In round 7 no card may be left over, not even one to discard.
  - task: Then you must wait for a card that fits. End your turn, and keep your three straights.
    goal: {discarded: KC}
    hints: [Which card is in none of your straights?]
    solution: [discard KC]
    after: [draw, discard JH, take, discard 9S]
  - task: It is your turn again. Can you go out now?
    goal: went-out
    hints: [Does the top discard fit one of your straights?, Make one straight of each suit. Which straight gets five cards?]
    solution: [take, meld AH 2H 3H 4H / 5S 6S 7S 8S 9S / 9D 10D JD QD]
    praise: You won the hardest round of all!
