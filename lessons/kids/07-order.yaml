id: kids/order
title: From ace to king
game: kids
picture: AS 2S QS KS
note:
  aim: The children know the order of the cards, from the ace up through the numbers to jack, queen and king.
  question: If the jack, the queen and the king had numbers, what would they be?
  mistake: Putting the ace above the king, as in other games, or swapping the jack and the queen.
steps:
  - ask: Count with me! Which card comes next?
    cards: 2C 3C 4C
    hand: 8C 5C
    signs: [order, question]
    answer: {comes-after: 4C}
    arrow: yes
  - ask: Which card comes next?
    cards: 5H 6H 7H
    hand: 8H 3H 10H
    signs: [order, question]
    answer: {comes-after: 7H}
    hints: [What comes after seven when you count?]
  - ask: Put these in order. Start with the lowest.
    cards: 4D 2D 3D
    answer: in-order
    arrow: yes
  - ask: Oops, I muddled these up! Put them in order.
    cards: 7S 8S 6S
    answer: in-order
    hints: [Which number is the smallest?]
    praise: Thank you for tidying up!
  - ask: After ten come jack, queen and king. Put them in order!
    cards: QH 10H KH JH
    signs: [10H, JH, QH, KH]
    answer: in-order
    arrow: yes
    praise: The king comes last of all.
  - ask: Which card comes after the jack?
    cards: 9C 10C JC
    hand: KC QC
    signs: [10C, JC, QC, KC]
    answer: {comes-after: JC}
    hints: [Who stands between the jack and the king?]
    why: The queen comes right after the jack.
  - ask: The ace counts as 1. It comes first of all!
    cards: 2D 3D 4D
    hand: KD AD
    signs: [AD, 2D, 3D]
    answer: {comes-before: 2D}
    arrow: yes
  - ask: Line up a parade! Start with the lowest card.
    cards: 3S AS 4S 2S
    answer: in-order
    hints: [Which card counts as 1?]
    praise: What a fine parade!
