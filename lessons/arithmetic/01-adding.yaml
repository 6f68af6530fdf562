id: arithmetic/adding
title: Add up the cards
game: basic
picture: 6H 6S 3D
note:
  aim: The children add up to four cards in their heads, and choose a way that makes it easy. They count on from the largest, use doubles, and take the tens first.
  question: How did you work it out? Did anybody do it another way?
  mistake: Counting every pip from 1, or counting the jack, queen and king as 11, 12 and 13.
steps:
  - say: A card counts its number, and the ace counts 1. We can add them up!
    cards: 5D 3S AH
    sum: points
  - ask: Begin with the largest card, and count on. What do they make?
    cards: 2C 9H
    answer: points
    hints: ["Say 9, and count two more."]
  - ask: Two alike make a double. What is double 6?
    cards: 6H 6S
    answer: points
    hints: ["Think of 5 + 5 first. How many more is this?"]
  - ask: This is nearly the same double. What do they make?
    cards: 6H 7C
    answer: points
    hints: ["6 + 6 is 12. How many more is this?"]
  - say: The jack, the queen and the king count 10 each.
    cards: JC QH KS
    sum: points
  - ask: Take the tens first. What do they make?
    cards: KD 4S QC
    answer: points
    hints: [What do the king and the queen make together?]
    traps:
      - when: 29
        say: The king and the queen count 10 each. What is 10 + 10 + 4?
  - ask: Look for a ten and a double. What do they make?
    cards: 4H JS 4C AD
    answer: points
    hints: ["The jack is 10, and double 4 is 8. Remember the ace!"]
