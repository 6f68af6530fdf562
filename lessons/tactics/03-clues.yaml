id: tactics/clues
title: Read the discard pile
game: basic
picture: 9C 9H 10H
note:
  aim: The children use what others take from the discard pile as a clue, and know that they give clues too.
  question: Somebody takes the 9 of hearts. What might they have, and what can we know for sure?
  mistake: Not watching when it is another player’s turn, or treating a clue as a certainty.
steps:
  - say: Be a card detective! Watch which card Mikkel takes from the discard pile.
    position: {hands: [3C 6S QD 2D, 9C 9S KS 4D 7C], discard: 9H 5C, turn: 2}
    show: [take, discard KS]
  - ask: Which card did Mikkel take?
    print: no
    cards: KS 5C 9H
    answer: {one-of: 9H}
    hints: [It was a red card.]
    why: He took [9H], so he probably has a use for it.
  - say: "[9H] is a clue. He may be collecting nines, or hearts for a run."
    cards: 9C 9H 9S / 8H 9H 10H
  - ask: Mikkel took [9H]. Pick a card that he may want too.
    paper: Mikkel took [9H]. Circle a card that he may want too.
    cards: 4S 10H KC 9D 2D
    answer: {one-of: 10H 9D}
    hints: ["Which card could be in a set or a run with [9H]?"]
    why: "[9D] could be in a set with [9H]. [10H] could be in a run with it."
  - ask: Can you be sure that he is collecting nines?
    paper: Mikkel took this card. Can you be sure that he is collecting nines?
    cards: 9H
    answer: no
    hints: ["Could [9H] be used in another way?"]
    why: It could be hearts instead. A clue helps you guess, but you cannot be sure.
  - say: Here is a new round. Hanna takes [5D], so keep your eye on her!
    position: {hands: [3C 8S QH 10C, 9C 2S KH 5S, 5C 6C JS 2H KD], discard: 5D, stock: AH 7H, turn: 3}
    show: [take, discard KD]
  - say: You draw and discard. Mikkel throws [5S], and Hanna takes that too!
    show: [draw, discard QH, draw, discard 5S, take, discard JS]
  - ask: Hanna took these two cards. Which card is she most likely to want?
    paper: Hanna took these two cards. Circle the card that she is most likely to want.
    cards: 5D 5S
    hand: 5H JD 8C KS
    answer: completes
    hints: [What is alike about the two cards?]
    why: Two fives are a strong clue. She is probably collecting fives.
  - task: The others watch you too! [7S] would only give you a pair, so get a card that nobody sees.
    position: {hands: [7D JC 2H 4C, 9C 2S KH 5S], discard: 7S, stock: JH}
    goal: drew
    hints: [Which pile lies face down?]
    solution: [draw]
    traps:
      - when: take
        say: That is allowed, but Mikkel sees it, and you still have no meld. A card from the stock is a secret.
  - task: Take the discard if it gives you a meld, and draw if it does not. Choose!
    position: {hands: [10S 3D QS 6H, 9C 2S KH 5S], discard: JS, stock: 8C}
    goal: took
    hints: [Look at your spades. What do they need?]
    solution: [take]
    praise: Mikkel saw that, but a whole run is worth it!
  - task: "The same again: take it only if it gives you a meld. Choose!"
    position: {hands: [4H 5H KC 9S, 9C 2S KH 5S], discard: 6D, stock: 3H}
    goal: drew
    hints: [Is that six a heart?]
    solution: [draw]
    traps:
      - when: take
        say: "[6D] is another suit, so it makes no run with your hearts. Try the stock!"
