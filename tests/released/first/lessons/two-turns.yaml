title: Two turns
game: basic
steps:
  - task: Throw a card that fits nothing. Next turn, lay down a set.
    position: {hands: [8C 8D 4S 5S KH, 8S 2C 9D], discard: QS, stock: JC, phase: play}
    goal: {discarded: loose, laid: set}
    others: [draw, discard 8S]
    solution: [discard KH, take, meld 8C 8D 8S]
    traps:
      - when: discard 8C
        say: "[8C] and [8D] need only one more eight."
