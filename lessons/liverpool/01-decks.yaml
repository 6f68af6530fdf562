id: liverpool/decks
title: Decks and jokers
game: liverpool
picture: 7H 7H JO
note:
  aim: The children meet twin cards and jokers, and play a turn with a new card and a discard.
  question: How many sevens are there in two decks? And in three?
  mistake: Taking two red nines for twins, or throwing a joker away.
steps:
  - say: Welcome to Liverpool! We shuffle two decks together, so every card has a twin.
    cards: 7H 7H / KS KS
  - ask: Can you find the twins? Pick the two cards that are exactly the same.
    paper: Circle the two cards that are exactly the same.
    cards: 4S 9D QC 9H 4C 9D
    answer: {cards: 9D 9D}
    hints: [Twins have the same number and the same suit. Which two have both?]
    praise: There they are! One comes from each deck.
    traps:
      - when: 9H
        say: "The other two nines are diamonds, and [9H] is not. Twins have the same suit too."
      - when: 4S 4C
        say: "[4S] and [4C] are different suits. Twins have the same suit too."
  - say: Three or four players use two decks. Five or six players need three decks.
    position: {players: 3, phase: deal}
    light: stock
  - ask: More friends have come! How many decks do you need now?
    paper: There are five players. How many decks do you need?
    position: {players: 5, phase: deal}
    choices: [Two decks, Three decks]
    answer: {choice: 2}
    hints: ["Count the players, and remember yourself. Are there more than four?"]
    why: There are five of you, and five players need three decks.
  - say: The jokers play too. A joker can pretend to be any card!
    cards: 8C 8H JO / 4S 5S JO 7S
    light: JO JO
  - ask: These hearts are in a row. Which card is the joker pretending to be?
    cards: 5H 6H JO 8H
    hand: 7S 9H 7H 4H
    answer: joker-is
    hints: ["Count along: five, six… What comes next?"]
    praise: Yes! The joker is pretending to be [7H].
    traps:
      - when: 7S
        say: Seven is the right number, but [7S] is the wrong suit. The others are hearts.
  - ask: These three are meant to be alike. Which card can the joker be?
    cards: QS JO QD
    hand: KD QS JS 10D
    answer: joker-is
    hints: [Who is on the two cards beside the joker?]
    praise: Three queens! It is fine that two of them are twins.
  - task: You get 10 cards, and each turn begins with one more. Draw from the face-down pile, the stock.
    # The others have no buys left, so nobody is asked to buy before buying is taught.
    position: {players: 3, buys: [0, 3, 3], stock: 3C 2S 5S 3D 6C 7D 6H 8H 8S 7H 9S 9C 8C JC 10H 10S QD JH 10S KC QH QC AS KH KD 4H 2H 2D 5D AD 4S JO}
    goal: drew
    arrow: yes
    solution: [draw]
    praise: A joker! Lucky you.
  - task: End your turn by putting one card on the discard pile. Keep the joker!
    goal: {discarded: {not: JO}}
    light: discard
    hints: [Which card can you do without? Any but the joker will do.]
    solution: [discard KD]
    traps:
      - when: discard JO
        say: Hold on to the joker! It can be any card you need.
  - task: You may take the top discard instead of drawing. Grab that joker, and discard another card!
    position: {hands: [5C 5D 9H JS KD, 2S 6C 8H 10D QH, 3D 4H 7S 9C AS], discard: JO}
    goal: [took, discarded]
    hints: [Which pile is the joker on?, Which card can you do without?]
    solution: [take, discard KD]
    praise: "That is a whole turn: one card in, and one card out."
