version: 1
title: Lay down and count
picture: 5C 6C 7C
players: 4
aims:
  - I can lay down sets and runs, and add cards to them.
  - I can go out, and count the points.
bring: A deck without jokers for each group, and paper and a pencil for the points.
note: This follows “A first game of rummy”. What is new is that the cards go on the table, and that the winner gets points. Print a score sheet for each group, if you like.
parts:
  - talk: Which is a set, and which is a run? What is wrong with the last one?
    title: What do we remember?
    cards: 8S 8H 8C / 3D 4D 5D / 9H 10S JH
    minutes: 2
    note: The last one has two suits. Let pairs talk for half a minute before anybody answers.
  - lesson: basic/turn
    minutes: 4
    note: "Say the three steps together: draw, lay down, discard. Write them on the board."
  - lesson: basic/adding
    minutes: 5
    note: Ask where the card fits before you press. Anybody may add to anybody’s cards.
  - demonstration: basic
    title: Watch a round
    players: 3
    seed: 14
    minutes: 4
    note: Each press is one move. Stop now and then, and ask what the class would do.
  - groups: Draw, lay down and discard. Who gets rid of all their cards first?
    title: Play a round
    game: basic
    cards: 9S 9D 9C / 4H 5H 6H
    minutes: 9
    note: No points yet. Look for pupils who forget to discard, or who keep a finished set in their hand.
  - lesson: basic/points
    minutes: 5
    note: Let everybody add up in their heads, and show a thumb when they are ready.
  - rules: basic
    minutes: 2
    note: Press quickly past what the class knows. Stop at the deal and at the points.
  - groups: Play again. The winner adds up the cards that the others have left, and writes it down.
    title: Play for points
    game: basic
    cards: KS 7D 3C AH
    minutes: 11
    note: Let the others check the winner’s sum. If time runs out, everybody counts their own hand, and the lowest wins.
  - talk: Somebody will soon go out. Which card would you throw, and why?
    cards: KS 2H 5D
    minutes: 3
    note: The king would give the winner 10 points. Ask what the hand counts with the king and without it (17 and 7).
