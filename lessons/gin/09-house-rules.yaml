id: gin/house-rules
title: House rules
game: gin
options: {first-card: offered}
picture: 7C QD
note:
  aim: The children take or pass the offered first card, and count a match with another bonus for each round.
  question: The dealer may take the first card too. Why is that fairer than letting only the first player have it?
  mistake: Taking the first card just because it is offered, or drawing from the stock before the dealer has answered.
steps:
  - say: In many families the first card is offered. You may take it or pass, and then the dealer may.
    position:
      hands: [7D 7S 2C 3C 4C 9H JS KD AH 5S, 2D 4H 6S 8C 10D QS KH 3H 5D 9C]
      discard: 7C
      phase: offer
    light: discard
  - task: "[7C] makes a set with your sevens. Take it!"
    goal: took
    solution: [take]
    arrow: yes
    praise: Now you discard, as in any other turn.
  - task: Here is a new round. Will you take the first card, or pass?
    position:
      hands: [7D 7S 2C 3C 4C 9H 6S 8H AH 5S, 2D 4H 10S 8C 10H JS KH 3H 5D 9C]
      discard: QD
      stock: 7H
      phase: offer
    goal: passed
    hints: ["Does [QD] go with any of your cards?"]
    solution: [pass]
    praise: Wise! It would only have given you more deadwood.
    traps:
      - when: take
        say: "[QD] goes with none of your cards, and it counts 10. You may say no to it!"
  - ask: Are you allowed to change your mind now, and take [QD]?
    paper: You and Mikkel have both passed on [QD]. Are you allowed to change your mind, and take it?
    show: [pass]
    answer: {may: take}
    hints: [You have both said no to it. Where must your card come from?]
  - task: Draw from the stock, and the round goes on as usual.
    goal: drew
    solution: [draw]
  - ask: Some give 20 extra points for each round won, and some give none. With 20, what do three rounds give?
    print: no
    position:
      hands: [4C 5C 6C 9D 9H 9S JH QH KH 2D, 2H 2S 3H 4S 6H 7D 8S 10C AC 5D]
      discard: KD
      options: {round-bonus: 20}
    answer: 60
    hints: [What is 20 + 20 + 20?]
    why: Three rounds give 20 + 20 + 20 = 60.
  - say: A match need not go to 100, either. Agree on any score you like, but do it before you deal!
