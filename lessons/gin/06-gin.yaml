id: gin/gin
title: Gin!
game: gin
picture: 10H JH QH KH
note:
  aim: The children knock with no deadwood, and score the other player’s deadwood plus 25.
  question: Gin gives 25 extra points. What can go wrong while you wait for it?
  mistake: Discarding the wrong card and only knocking, or trying to lay off after gin.
steps:
  - say: If you knock with no deadwood at all, it is called gin. All ten cards are in melds!
    cards: AC 2C 3C / 7D 7H 7S / 10H JH QH KH
  - ask: Are these ten cards gin?
    cards: 4D 5D 6D / 9C 9H 9S / JC QC KC AC
    answer: is-win
    hints: [Look at the ace. Can it come after the king?]
    why: The ace is low, so [AC] is deadwood. You could knock, but it is not gin.
  - task: Only [8S] is left over. Pick it, and tap Knock!
    position:
      hands: [AC 2C 3C 7D 7H 7S 10H JH QH KH 8S, 4D 5D 6D JC JD JS 9C 5S 3H 2S]
      discard: QD
      phase: play
    goal: gin
    solution: [knock 8S]
    arrow: yes
    traps:
      - when: discard 8S
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - say: First we count Mikkel’s deadwood. You get all those points.
    sum: {deadwood: 2}
  - say: Then you get a bonus, 25 extra points for gin!
    sum: round-points
  - task: Look carefully before you knock. Which card must go for you to get gin?
    position:
      hands: [5S 6S 7S 8S AC AH AS 2D QC QD QH, 2C 3C 4C KC KD KS 9S 6H 3D 2H]
      discard: 10D
      phase: play
    goal: gin
    hints: [Find all your melds. Which card is in none of them?]
    solution: [knock 2D]
    traps:
      - when: discard 2D
        say: That is the right card, but you forgot to knock! Pick it, and then tap Knock.
  - ask: Mikkel’s [9S] fits your run. Do you think he may lay it off?
    paper: You have gin, and Mikkel’s [9S] fits your run. Is he allowed to lay it off?
    light: 9S
    answer: no
    hints: [Gin is the best hand there is. Did Mikkel get a turn after it?]
    why: Nobody may lay off after gin. Mikkel has to count all his deadwood.
  - ask: Mikkel’s deadwood counts 20. How many points do you get, with the bonus?
    sum: round-points
    answer: round-points
    hints: [Gin gives 25 extra points. What is 20 + 25?]
    traps:
      - when: 20
        say: That is just Mikkel’s deadwood. Add the 25 for gin!
  - task: You are one card away from gin. Play the whole turn!
    position:
      hands: [3H 4H 6H 7H 9C 9D 9S KC KD KS, 2S 3S 4S JC JD JH AC 2D 5C 6D]
      discard: 5H
      stock: QH
    goal: gin
    hints: [Which card is missing among your hearts?, Which meld is long enough to spare a card from its end?]
    solution: [take, knock 7H]
  - say: Gin is fun, but it is rare. Early in the round, knock as soon as you can instead of waiting.
