id: tactics/feeding
title: Give no presents
game: basic
picture: 8C 8D
note:
  aim: The children hold back cards that the next player has shown interest in, and discard something else.
  question: Why does it matter most what the player on your left collects?
  mistake: Discarding the highest card from habit, or watching the wrong player.
steps:
  - say: Mikkel takes [8C], so he may want eights. If you discard [8D], he gets a present!
    position: {hands: [8D 2H 3H, 8S KH 4D JS], discard: 8C, stock: 5S, turn: 2}
    show: [take, discard KH, draw, discard 8D, take, meld 8C 8D 8S, discard JS]
  - say: Let us try that again. Mikkel takes [8C], and then you draw.
    position: {hands: [8D 2H 3H, 8S KH 4D JS], discard: 8C, stock: 5S, turn: 2}
    show: [take, discard KH, draw]
  - task: No present this time! Keep your eight, and discard [5S].
    goal: {discarded: 5S}
    solution: [discard 5S]
    arrow: yes
    traps:
      - when: 8D
        say: Mikkel took [8C], and may want [8D] too. Hold on to it for now.
  - say: Here are new cards. Watch what Mikkel takes!
    position: {hands: [4C QD 4H, QC 10H 2S 6C], discard: QS, stock: 7D, turn: 2}
    show: [take, discard 10H, draw]
  - task: Mikkel took [QS]. Keep your pair, and discard a card that does not help him.
    paper: Mikkel took [QS]. Keep your pair, and cross out a card that does not help him.
    goal: {discarded: 7D}
    hints: ["Which of your cards could go with [QS]?"]
    solution: [discard 7D]
    traps:
      - when: QD
        say: The queen costs most, but Mikkel just took a queen. He may want this one too!
      - when: 4C
        say: Your pair is nearly a set, so keep it. Which other card does Mikkel not need?
      - when: 4H
        say: Your pair is nearly a set, so keep it. Which other card does Mikkel not need?
  - say: Mikkel takes [9H]. It could be for a set, or for a run.
    position: {hands: [10H 3S 9C, 8H KS 2C 5C], discard: 9H, stock: 6D, turn: 2}
    show: [take, discard KS, draw]
  - task: Discard a card that does not go with [9H].
    paper: Mikkel took [9H]. Cross out a card that does not help him.
    goal: {discarded: 3S 6D}
    hints: ["Which cards could be in a set or a run with [9H]? Keep those."]
    solution: [discard 6D]
    traps:
      - when: 10H
        say: "[10H] comes just after [9H]. He may be making a run!"
      - when: 9C
        say: "[9C] goes with [9H]. He may be making a set!"
  - say: Now there are three of you. Mikkel takes [JC], and Hanna takes [7H].
    position: {hands: [JD 2C 2H, JH 7H 4D 5S, 7D 4C 10H KS], discard: JC, stock: 7S, turn: 2}
    show: [take, discard 7H, take, discard KS, draw]
  - ask: Only the next player can take your discard. Who is that?
    paper: Only the next player can take your discard. Circle that player.
    answer: next-player
  - task: Mikkel took [JC], and Hanna took [7H]. Keep your pair, and give the next player no present.
    paper: Mikkel took [JC] and plays after you, and Hanna took [7H]. Keep your pair, and cross out the safest discard.
    goal: {discarded: 7S}
    hints: [Who plays after you? What did he take?]
    solution: [discard 7S]
    traps:
      - when: JD
        say: Mikkel plays after you, and he took [JC]. He may want this jack too!
      - when: 2C
        say: Your pair is nearly a set, so keep it. Which other card does Mikkel not need?
      - when: 2H
        say: Your pair is nearly a set, so keep it. Which other card does Mikkel not need?
    praise: Yes! Mikkel threw a seven himself, so he hardly wants this one.
  - task: A card that fits on the table is a present too. Use it yourself, and then discard.
    position: {hands: [2D 9S 5H 7C, 4D KH], table: [6S 7S 8S], discard: QC, phase: play}
    goal: [added, discarded]
    hints: [Which card fits on the table?, Which card costs most now?]
    solution: [add 9S to 1, discard 7C]
