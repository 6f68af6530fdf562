version: 1
title: Arithmetic with cards
picture: 7H 3C
players: 2
aims:
  - I can add up cards in a clever way.
  - I can write equal groups as times.
  - I can compare sums with <, = and >.
bring: A deck without jokers for each pair, and paper and a pencil.
note: "The class needs no rummy for this. It serves these LK20 aims in mathematics after year 3, put in our own words: choosing a good way to add; seeing how plus and minus belong together; doubling; finding multiplication by counting equal groups; showing it with things and with symbols; swapping the factors; and comparing with the signs for equal, less and more. If 45 minutes is too short, stop after “Hunt for tens”, and take the rest another day."
parts:
  - lesson: arithmetic/adding
    minutes: 5
    note: Give thinking time, and ask for two different ways before you press. LK20, good ways to add, and doubling.
  - lesson: arithmetic/tens
    minutes: 5
    note: Write the number friends on the board as they come. LK20, how plus and minus belong together.
  - groups: Lay out twelve cards face up. Take turns to pick cards that make 10, and fill the gaps.
    title: Hunt for tens
    cards: 6S 4H / 7D 2C AH
    minutes: 7
    note: Take out the picture cards first. The pupils say the sum aloud. Quick pairs can hunt for 15 or 20.
  - lesson: arithmetic/groups
    minutes: 6
    note: Count in steps together, and point at each card. LK20, multiplication as equal groups, and swapping the factors.
  - groups: Find two, three or four alike. Write the plus sum and the times sum that go with them.
    title: From set to times
    cards: 5H 5C 5D
    minutes: 7
    note: Write 5 + 5 + 5 = 3 · 5 = 15 on the board as a model. LK20, showing multiplication in more than one way.
  - lesson: arithmetic/comparing
    minutes: 5
    note: Let the class show the sign with their arms before you press. LK20, comparing with signs.
  - groups: Turn up two cards each, and write the sums with <, = or > between them. The highest sum takes the cards.
    title: Who gets the cards?
    cards: 8H 6C / 9S 3D
    minutes: 7
    note: Write 8 + 6 > 9 + 3 on the board as a model. If the sums are equal, each keeps their own. Quick pairs can turn up three cards.
  - talk: Which group counts most? Can you see it without adding up?
    cards: 5H 5S 5D / 4C 5C 6C
    minutes: 3
    note: Both count 15. Move one from the six to the four, and the run becomes three fives. Ask if that works for every run of three.
