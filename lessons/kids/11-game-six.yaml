id: kids/game-six
title: Play with 6 cards
game: kids
options: {deal: 6}
picture: 2H 3H 4H
note:
  aim: The children collect two melds at once, and leave a finished meld alone.
  question: Which of your cards are finished, and which are still waiting?
  mistake: Thinking that the first meld wins, or breaking it up to start another.
steps:
  - play: Now you get six cards. Collect sets or runs!
    position: {players: 2, seed: 782}
    signs: [set, or, run]
    praise: All six cards fit. You won!
