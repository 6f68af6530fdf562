id: gin/match
title: First to 100
game: gin
picture: AD 10C 10H
note:
  aim: The children knock early, see a round with no winner, and add up a match to 100 with its bonuses.
  question: Why does an early knock often give many points? When might it be worth waiting for gin?
  mistake: Waiting for gin from the start, or counting the match bonuses before anybody has reached 100.
steps:
  - say: A match has many rounds, and the first to 100 points wins. You have 40, and Mikkel has 30.
    position:
      hands: [4C 5C 6C 9D 9H 9S 10S 5D JH QH KH, 2D 2H 2S 3H 4S 6H 7D 8S 10C AC]
      discard: KD
      phase: play
      scores: [40, 30]
      won: [1, 1]
  - task: It is early in the round, so Mikkel has few melds. Knock now, with as little deadwood as you can!
    goal: [knocked, {deadwood: least}]
    hints: [Which card must go to leave you the least deadwood?]
    solution: [knock 10S]
    after: [done]
    praise: Mikkel’s deadwood counts a whole 39! You get 39 − 5 = 34 points.
    traps:
      - when: discard 10S
        say: If you wait, Mikkel gets time to make melds. Pick the card, and tap Knock!
  - ask: You had 40 points, and you get 34 more. How many do you have now?
    paper: You had 40 points, and you get 34 more. How many do you have now?
    sum: total
    answer: total
    hints: ["Add the tens first, and then the 4."]
  - say: In the next round nobody knocks. A turn ends with only two cards in the stock, so the round stops.
    position:
      hands: [3C 4C 5C 8D 8H 8S 2D 4H 6S 7C, 10D JD QD 5D 5H 5S AS 3H 7D 9C]
      discard: QS
      stock: KC 2H 9S
      rest: out
      turn: 2
      dealer: 1
      scores: [74, 30]
      won: [2, 1]
    show: [draw, discard KC]
    light: stock
  - say: That round has no winner, and nobody gets points. You still have 74 points.
    sum: total
  - task: A new round, and the stock is nearly empty again. Draw from it, and knock while you can!
    position:
      hands: [KH 2C AH AS 6D 7D 8D 9D QC QS, 3S 4S 5S 10C 10H 10S 7H 8C 9S JH]
      discard: 6C
      stock: QH 4H 2D
      rest: out
      scores: [74, 30]
      won: [2, 1]
    goal: knocked
    hints: [Where can you get a card that nobody has seen?, Which of your deadwood counts most?]
    solution: [draw, knock KH]
    after: [done]
    praise: Just in time! You get 34 − 4 = 30 points.
    traps:
      - when: discard KH
        say: Then the round ends with no winner. Pick the card, and tap Knock!
  - ask: You had 74 points, and you get 30 more. How many is that?
    paper: You had 74 points, and you get 30 more. How many is that?
    answer: 104
    hints: ["Start at 74, and count on three tens."]
    praise: 74 + 30 = 104. You reached 100, so you win the match!
  - ask: At the end, each round you won gives 25 extra points. You won three rounds, so what is 25 + 25 + 25?
    paper: At the end, each round you won gives 25 extra points. How many do three rounds give?
    answer: 75
    hints: [Two of them make 50. What is 50 + 25?]
    praise: Yes, 25 + 25 + 25 = 75.
  - say: The winner of the match gets 100 extra points too. Look at all your points!
    sum: total
  - ask: Mikkel has 30 points, and gets the bonus for the one round he won. What does he end with?
    paper: Mikkel has 30 points, and gets 25 for the one round he won. What does he end with?
    sum: {total: 2}
    answer: {total: 2}
    hints: [One round gives 25 points. What is 30 + 25?]
