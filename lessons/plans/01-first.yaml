version: 1
title: A first game of rummy
picture: 5H 5C 5D
players: 4
aims:
  - I can tell a set from a run.
  - I can deal, and play a round with real cards.
bring: A deck of cards for every three or four pupils. Take out the jokers.
note: Seat the groups before you begin. If the class does not know the cards, first go through “The four suits” and “From ace to king”.
parts:
  - lesson: kids/first-win
    minutes: 2
    note: Let the class call out which card to take, and then press.
  - lesson: kids/game-three
    title: Play against Mikkel
    minutes: 5
    note: Ask “take or draw?” before you press. Each press plays one move.
  - lesson: kids/dealing
    minutes: 3
    note: Let everybody point to who gets the next card. Choose a dealer in each group.
  - groups: Who gets three alike first? Get one card, and throw one card.
    title: Play for three alike
    game: kids
    options: {deal: 3}
    cards: 8C 8D 8S
    minutes: 8
    note: Look for pupils with four cards in their hand. They forgot to throw one. After each round, the next pupil deals.
  - lesson: kids/runs
    minutes: 5
    note: Read each run aloud together. Ask why a card of another suit does not fit.
  - groups: Turn all the cards face up. Everybody finds a run of their own.
    title: Make your own run
    cards: 4H 5H 6H
    minutes: 3
    note: Let neighbours check each other. Quick groups can make their runs longer.
  - lesson: kids/melds
    minutes: 4
    note: Let the class vote before you press. One hand up is a set, and two hands up is a run.
  - rules: kids
    options: {deal: 6}
    minutes: 2
    note: These are the rules for the last game. Print them for the groups, if you like.
  - groups: Make two lots of three. Sets and runs both count.
    title: Play with 6 cards
    game: kids
    options: {deal: 6}
    cards: 9S 9D 9C / 4H 5H 6H
    minutes: 10
    note: The winner lays the cards out, and the others check them. A group that struggles can play with open hands.
  - talk: One card must go. Which one would you throw, and why?
    cards: 7S 7D / 4H 5H / KC
    minutes: 3
    note: The king fits with nothing. Ask which cards they would hope to draw. Another seven makes a set, and the 3 or 6 of hearts makes a run.
