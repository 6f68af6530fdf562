id: kids/order
title: From ace to king
game: kids
picture: AS 2S QS KS
note:
  aim: The children know the order of the cards, from the ace up through the numbers to jack, queen and king.
  question: If the jack, the queen and the king had numbers, what would they be?
  mistake: Putting the ace above the king, as in other games, or swapping the jack and the queen.
steps:
  - say: The number cards go from 2 up to 10. Count them out loud with me!
    cards: 2H 3H 4H 5H 6H 7H 8H 9H 10H
  - ask: Three, four, five… Click the card that comes next.
    cards: 3C 4C 5C
    hand: 8C 2C 6C
    answer: {comes-after: 5C}
    arrow: yes
    hints: [What comes after five when you count?]
  - ask: Oops, I muddled these up! Click them in order from the lowest, and then click Done.
    cards: 8D 6D 7D
    answer: in-order
    hints: [Which number is the smallest?]
    praise: Six, seven, eight. Thank you for tidying up!
  - say: After 10 come the picture cards. First the jack, then the queen, and last the king.
    cards: 10S JS QS KS
  - ask: Find all the picture cards, and click Done.
    cards: KC 10H JD 4S QH
    answer: {pick-all: pictures}
    hints: [Which cards have a face on them?]
    praise: A king, a jack and a queen. They have letters instead of numbers.
    traps:
      - when: 10H
        say: "[10H] is high, but it is a number card. Look for the cards with a face."
  - ask: Ten, jack… Which card comes next?
    cards: 10H JH
    hand: QH KH 9H
    answer: {comes-after: JH}
    hints: [Who stands between the jack and the king?]
    praise: Yes, the queen comes right after the jack.
  - ask: Now we go backwards. Which card comes just before the jack?
    cards: JD QD KD
    hand: 9D 10D 2D
    answer: {comes-before: JD}
    hints: [Which is the highest number card?]
  - say: "[AC] is an ace. It counts as 1, so it comes first of all."
    cards: AC 2C 3C
    light: AC
  - ask: Which of these cards is the lowest?
    cards: 2S KS AS 5S
    answer: lowest
    hints: [Is there a card that counts as 1?]
    praise: Yes, the ace is even lower than the 2.
  - ask: And which of these is the highest?
    cards: 10D KD QD AD
    answer: highest
    hints: [Which picture card comes last?]
    praise: The king! No card is higher.
  - ask: Line up a parade! Click all the cards from the lowest to the highest, and then Done.
    cards: QH 7H KH AH JH
    answer: in-order
    hints: [Which card counts as 1?]
    praise: Ace, seven, jack, queen, king. What a fine parade!
