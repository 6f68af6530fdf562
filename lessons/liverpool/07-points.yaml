id: liverpool/points
title: Penalty points
game: liverpool
picture: 5D KC AS JO
note:
  aim: The children count penalty points, get rid of costly cards, and know that the lowest total wins.
  question: A joker is the best card to have and the worst to be left with. When should you let it go?
  mistake: Counting a 9 as 9 or an ace as 1, or thinking that most points wins.
steps:
  - say: When somebody goes out, the cards left in your hand give penalty points. Cards from 2 to 9 cost 5 points each.
    cards: 2C 6H 9S
    sum: points
  - say: Tens, jacks, queens and kings cost 10 points each.
    cards: 10D JC QH KS
    sum: points
  - ask: You are left with these. How many penalty points do you get?
    cards: KS 9D 3C
    answer: points
    hints: [Which cards cost 5? Which one costs 10?]
    traps:
      - when: 22
        say: In Liverpool, [9D] and [3C] cost only 5 each. Add the 10 for the king.
  - say: An ace costs 20 points. And a joker costs a whopping 50!
    cards: AH JO
    sum: points
  - ask: Which of these cards costs most?
    cards: KH 9C AD 10S
    answer: costs-most
    hints: [Which one costs 20?]
    traps:
      - when: KH
        say: A king looks grand, but costs only 10. Which card costs 20?
      - when: 10S
        say: A ten costs 10. Which card costs 20?
      - when: 9C
        say: A nine costs only 5. Which card costs 20?
  - ask: Ouch! How many penalty points are these?
    cards: JO AS 4D
    answer: points
    hints: [Begin with the joker. What does it cost?]
  - task: Mikkel has only one card left! Discard the card that would cost you most.
    paper: Mikkel has only one card left. Cross out the card that would cost you most.
    position:
      hands: [9H AC QD 3S, 7D, 3D 6H 7S JC 10S 2D]
      table: [4C 4D 4H, 8C 8H 8S, JD JH JS, 2C 2H 2S]
      down: [1, 2]
      discard: 5C
      phase: play
    light: seat 2
    goal: {discarded: AC}
    hints: ["Which costs more, a queen or an ace?"]
    solution: [discard AC]
    praise: That is 20 points less to worry about!
    traps:
      - when: discard QD
        say: "[QD] costs 10. You have a card that costs 20!"
      - when: discard 9H
        say: "[9H] costs only 5. You have a card that costs 20!"
      - when: discard 3S
        say: "[3S] costs only 5. You have a card that costs 20!"
  - task: Do not get stuck with the joker! Add it to a meld, and then discard your costliest card.
    paper: Cross out the card that would cost you most.
    position:
      hands: [6D KC JO 9S, 7D, 3D 6H 7S QC 10S]
      table: [4C 4D 4H, 8C 8H 8S, JD JH JS, 2C 2H 2S]
      down: [1, 2]
      discard: 5C
      stock: 8D
      phase: play
    goal: {added: JO, discarded: KC}
    hints: [The joker fits any set. Which one will you choose?, Which of your cards costs 10?]
    solution: [add JO to 1, discard KC]
    praise: You got rid of 60 points in one turn!
    traps:
      - when: discard JO
        say: Add the joker to a set instead. Then you can discard another card as well!
      - when: discard 6D
        say: "[6D] costs only 5. Save your discard for a card that costs more."
      - when: discard 9S
        say: "[9S] costs only 5. Save your discard for a card that costs more."
  - ask: Mikkel went out, so he gets 0 points. How many penalty points do you get?
    show: [draw, add 8D to 2, discard 7D]
    answer: round-points
    hints: [Look at the cards in your hand. What does each one cost?]
  - ask: After seven rounds, the player with the fewest points wins. Who wins here?
    paper: These are the penalty points after seven rounds. Circle the winner.
    position: {round: 7, players: 4, phase: deal, scores: [120, 215, 85, 160]}
    answer: leader
    hints: [Which number is the smallest?]
    praise: Yes! Hanna has the fewest penalty points, so she wins the match.
    traps:
      - when: 2
        say: Mikkel has the most points, but they are penalty points! Who has the fewest?
