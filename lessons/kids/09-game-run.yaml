id: kids/game-run
title: Win with a run
game: kids
options: {deal: 3}
picture: 3S 4S 5S
note:
  aim: The children collect a run in a real round, and see that it can grow at either end.
  question: Which two cards could finish your run?
  mistake: Looking only for cards that are alike, or taking the right number in the wrong suit.
steps:
  - play: Can you get a run before Mikkel wins?
    position: {players: 2, seed: 5959}
    signs: [run, win]
    praise: You won! Now you know both sets and runs.
