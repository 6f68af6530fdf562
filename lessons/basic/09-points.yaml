id: basic/points
title: Count the points
game: basic
picture: KS 7D 3C AH
note:
  aim: The children add up the cards left in a hand, and know that the winner of the round gets those points.
  question: Can you find three different hands that all count 21?
  mistake: Counting jack, queen and king as 11, 12 and 13, or leaving out a meld that is still in the hand.
steps:
  - say: When you go out, you get points for the cards the others still hold. A number card counts its number.
    cards: 5D 3S
    sum: points
  - say: The picture cards, jack, queen and king, count 10 each. The ace counts only 1.
    cards: JC QH KS AD
    sum: points
  - ask: Which card counts the most?
    cards: AS 9H JD 4C
    answer: costs-most
    hints: [What does a picture card count?]
  - ask: How many points are these cards?
    cards: QC 4H
    answer: points
    traps:
      - when: 16
        say: The queen counts 10, like all the picture cards. What is 10 + 4?
  - task: Go out, and we will count Mikkel’s cards!
    position: {hands: [9C 2D 9H 9S, KS 7D 3C AH], discard: QS, phase: play}
    goal: went-out
    hints: [Which card do you have three of?, How does a turn end?]
    solution: [meld 9C 9H 9S, discard 2D]
    praise: You went out! Now Mikkel must show his cards.
  - ask: These are the cards Mikkel had left. How many points do you get?
    cards: KS 7D 3C AH
    answer: {points: 2}
    hints: [Begin with the king. What does he count?]
  - ask: A meld that is still in the hand counts too. How many points are these?
    cards: 2C 2D 2S
    answer: points
    traps:
      - when: 0
        say: This set never got to the table. Count all three cards!
  - task: Mikkel may go out soon! Lay down your meld, and discard the card that counts most.
    position: {hands: [4D AS 5D KC 6D 3H, JH], table: [8C 8D 8H], discard: 10S, stock: 8S, phase: play}
    goal: [{laid: run}, {discarded: highest-loose}]
    hints: [Look at your diamonds. Which comes first?, What does a picture card count?]
    solution: [meld 4D 5D 6D, discard KC]
  - say: Mikkel goes out, but he gets only 4 points from you!
    show: [draw, add 8S to 1, discard JH]
    sum: round-points
  - task: With more players, you get points from all of them. Go out!
    position: {hands: [6S JD, QH 2C, 5D AC], table: [3S 4S 5S], discard: 9H, phase: play}
    goal: went-out
    hints: [Does one of your cards fit on the table?, How does a turn end?]
    solution: [add 6S to 1, discard JD]
  - say: Add up your points from round to round. Whoever has the most at the end wins the match!
    sum: round-points
