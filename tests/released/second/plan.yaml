version: 1
title: {nb: Uke 37, en: Week 37}
picture: 7H 7S 7D
players: 4
aims: [Jeg kan finne en rekke.]
bring: En kortstokk til hver gruppe.
note: Del klassen på forhånd.
parts:
  - lesson: kids/runs
    minutes: 5
    note: La klassen svare først.
  - lesson: blanding
    minutes: 2
  - demonstration: kids
    options: {deal: 3}
    seed: 7
    minutes: 5
  - rules: liverpool
    round: 2
    players: 3
    minutes: 3
  - groups: Spill en runde med ekte kort.
    title: Ved bordene
    game: gin
    minutes: 15
  - talk: Hvilket kort mangler?
    cards: 9H 9S / 4C 5C
    minutes: 2
