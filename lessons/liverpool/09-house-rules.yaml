id: liverpool/house-rules
title: House rules
game: liverpool
picture: 9C 9D JO
note:
  aim: The children try new melds after the contract and swapping a joker, and hear of other deals, buys and jokers.
  question: With 12 cards dealt, why do you not have to buy in the last round?
  mistake: Swapping for a joker before your own contract is down.
steps:
  - task: Some families allow new melds after the contract. Yours is down, so lay down one more!
    position:
      hands: [4C KS 4D 2D 4S, 3S 6C 10D, 3D 6H 7S QC AS 2H]
      table: [9C 9D 9H, JC JD JH]
      down: [1]
      discard: 8C
      phase: play
      options: {after-contract: new-melds}
    goal: {laid: set}
    hints: [Which card do you have three of?]
    solution: [meld 4C 4D 4S]
    praise: A new set! A new straight would still need four cards.
  - ask: Some let you swap for a joker, but only after your contract. Are you allowed to swap [9S] now?
    position:
      hands: [9S KC KD KH 5C 5D 5S 2D, 3S 6C 10D, 3D 6H 7S QC AS 2H]
      table: [9C 9D JO, 4C 4D 4H]
      down: [2]
      discard: 8C
      phase: play
      options: {table-jokers: swap}
    light: 9S JO
    answer: {may: swap 9S in 1}
    hints: [Whose melds are on the table? Are any of them yours?]
  - task: Lay down your two sets first. Then put [9S] right on the joker!
    goal: [{laid: contract}, swapped]
    hints: [Which two sets do you have?, Which card does the joker stand for?]
    solution: [meld KC KD KH / 5C 5D 5S, swap 9S in 1]
  - task: In your hand the joker can cost you 50 points. Add it to a meld, and go out!
    goal: went-out
    hints: [Where can a joker go?, One card is left. Where can it go?]
    solution: [add JO to 3, discard 2D]
  - task: Some families let you buy as often as you like. You have bought three times, but buy again!
    position:
      hands: [8C 8H QD QH QS 4C 2S 6D 10H, 3S 6C 7H 10D KH 5D, 3D 5H 7S JC AS 9H]
      discard: 8S 10C
      stock: 6S 2D
      turn: 3
      buys: [3, 0, 0]
      options: {buys: unlimited}
    show: [draw]
    goal: bought
    solution: [buy]
    praise: Now you have two sets. But look how many cards you are holding!
  - ask: Some deal 11 or 12 cards. Here it is 10 in the first four rounds and then 12, so how many in round 7?
    position: {players: 3, round: 7, phase: deal, options: {deal: 10-then-12}}
    answer: cards-each
    hints: [Is round 7 one of the first four?]
    why: Round 7 comes after the first four, so everybody gets 12 cards.
  - say: Each deck can have two jokers, one or none. With one in each of two decks, there are only these two!
    cards: JO / JO
    options: {jokers: 1}
  - say: All seven rounds take a long time. Under House rules you can choose just some, like rounds 1 to 3.
    cards: 9C 9D 9H / 4S 5S 6S 7S
