id: arithmetic/comparing
title: Who has most?
game: basic
picture: 9H 4S 6D
note:
  aim: The children compare two sums with the signs for less than, equal to and more than, and find the difference. They read the equals sign as “is as much as”.
  question: Can you tell which side has most without adding up?
  mistake: Thinking that more cards always count more, or that the equals sign means “here comes the answer”.
steps:
  - ask: The sign always opens towards the larger number. Is 4 less than 9, the same, or more?
    cards: 4S / 9H
    answer: compare
    arrow: yes
  - ask: Does the first group count less than the second, the same, or more?
    cards: 5H 4C / 8D
    answer: compare
  - ask: Does the first group count less than the second, the same, or more?
    cards: KS / AH 2C 4D
    answer: compare
    traps:
      - when: 1
        say: One card can count more than three. What does the king count?
  - ask: Does the first group count less than the second, the same, or more?
    cards: 6H 4S / 7D 3C
    answer: compare
    praise: Both count 10, so 6 + 4 = 7 + 3. The sign means “is as much as”.
  - ask: Can you see it without adding up? Does the first group count less, the same, or more?
    cards: 8H 5C / 8S 6D
    answer: compare
    hints: [Both have an eight. Look at the other cards.]
  - ask: How many points more does the first group count?
    cards: QH 5S / 9C 3D
    answer: difference
  - ask: Pick cards from your hand that count just as much as these two.
    paper: Circle cards that count just as much as the first two.
    cards: 8C 5H
    hand: 9D 7S 4H 6C
    answer: {makes: 13}
    hints: [What is 8 + 5?]
