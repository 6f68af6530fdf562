id: basic/going-out
title: Go out
game: basic
picture: 10H JH QH
note:
  aim: "The children go out in all three ways: by discarding, laying down or adding the last card."
  question: You have one card left. Which cards could you draw and still go out?
  mistake: Discarding too soon, or using a card in a set when the run needs it.
steps:
  - say: The first player with no cards left wins the round. That is called going out!
    position: {hands: [9S 4D JH 3C, 6C 6D 6H], discard: QS, stock: KD, turn: 2}
    show: [draw, meld 6C 6D 6H, discard KD]
  - task: Now it is your turn to go out. Lay down the run, and discard your last card.
    position: {hands: [10H JH QH 4S, 9S 4D 7H 3C], discard: 8C, phase: play}
    goal: went-out
    solution: [meld 10H JH QH, discard 4S]
    arrow: yes
  - task: If all your cards fit, you need no discard. Go out by laying down!
    position: {hands: [8D 8S 8H, 9S 4D 7H 3C], discard: QC, phase: play}
    goal: went-out
    hints: [Do your cards make a meld?]
    solution: [meld 8D 8S 8H]
  - task: You can add your last cards too. Go out!
    position: {hands: [KD 6S, 9S 4D 7H 3C], table: [3S 4S 5S, KC KH KS], discard: 8C, phase: play}
    goal: went-out
    hints: [Does one of your cards fit on the table?]
    solution: [add 6S to 1, add KD to 2]
  - ask: You have drawn already. Can you go out in this turn?
    position: {hands: [2C 3C 4C 9H JD, 9S 4D 7H 6S], discard: 8D, phase: play}
    answer: {can: went-out}
    hints: [How many cards are left after the run? How many can you discard?]
    why: After the run you still hold [9H] and [JD]. You may discard only one of them.
  - ask: What about now? Can you go out in this turn?
    position: {hands: [2C 3C 4C 9H JD, 9S 4D 2H 6S], table: [6H 7H 8H], discard: 8D, phase: play}
    answer: {can: went-out}
    hints: [Does one of your cards fit on the table?]
    why: You can lay down the run, add [9H] and discard [JD].
  - task: Only one card left! Choose the right pile, and go out.
    position: {hands: [2S, 9S 4D 7H 3C], table: [7D 8D 9D, 5C 5H 5S], discard: 10D, stock: KC}
    goal: went-out
    hints: [Does the card on the discard pile fit on the table?, Where does the new card fit?, How does a turn end?]
    solution: [take, add 10D to 1, discard 2S]
  - task: Here is a puzzle! Think about where [7H] belongs, and go out.
    position: {hands: [7C 7D 7S 7H 8H 9H KC, 9S 4D 2H 3C], discard: QS, phase: play}
    goal: went-out
    hints: ["Which card would make a run with [8H] and [9H]?", Which card do you have three of?, How does a turn end?]
    solution: [meld 7H 8H 9H, meld 7C 7D 7S, discard KC]
    traps:
      - when: 7C 7H
        say: That is allowed, but [8H] and [9H] need [7H]. Make the set from the other sevens.
      - when: 7D 7H
        say: That is allowed, but [8H] and [9H] need [7H]. Make the set from the other sevens.
    praise: Seven cards in one turn. You went out!
