id: kids/first-win
title: Three alike
game: kids
options: {deal: 3}
picture: 5H 5C 5D
note:
  aim: The children win at once. They take the card that makes three alike, and throw the one that is left over.
  question: You have two fives. Which card do you hope for?
  mistake: Throwing one of the three that are alike.
steps:
  - task: Three alike win! Take [5D].
    position: {hands: [5H 5C KS, 2C 9D JH], discard: 5D}
    signs: [take, 5D]
    goal: took
    arrow: yes
    praise: Three alike!
  - task: Throw [KS], and you win!
    signs: [discard, KS]
    goal: declared
    solution: [declare KS]
    arrow: yes
    praise: You won! Show everybody your cards.
