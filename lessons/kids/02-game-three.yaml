id: kids/game-three
title: Play with 3 cards
game: kids
options: {deal: 3}
picture: 6C 6D 6S
note:
  aim: The children play a real round. In each turn they get one card and throw one, until they have three alike.
  question: Which two cards are you keeping, and why?
  mistake: Forgetting to throw a card, or throwing one of a pair.
steps:
  - play: Play with Mikkel! Who gets three alike first?
    position: {players: 2, seed: 9027}
    signs: [set, win]
    arrow: yes
    praise: You won a real round!
