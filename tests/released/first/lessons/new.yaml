# En leksjon til Rummyskolen. Endre den, lagre, og slipp filen på vinduet til appen.
# Kort: A 2-10 J Q K, og så C (kløver), D (ruter), H (hjerter) eller S (spar). «hjerter 7» går også.
# Brikker: 1-13, og så R (rød), B (blå), Y (gul) eller K (svart). «rød 7» går også. Jokeren er JO.
# Rykk inn med mellomrom. Sett tekst i "anførselstegn" hvis den har kolon eller begynner med en klamme.
title: Min leksjon
# Ett av disse: kids, basic, gin, liverpool, rummikub.
game: basic
# Kortene på startskjermen.
picture: 5C 6C 7C
# Til læreren: aim (mål), question (spørsmål til klassen) og mistake (vanlig feil).
note:
  aim: Finne en rekke og legge den ned.
steps:

  # «say» forklarer noe.
  - say: En rekke er tre eller flere kort etter hverandre i samme farge, for eksempel bare kløver.
    # Bordet. Elevens hånd står først. «phase: play» betyr at eleven har trukket.
    position: {hands: [5C 6C 7C KH 2D, 9S 9D 2C], discard: QS, phase: play}
    # Trekk som spilles av seg selv: draw (trekk), take (ta), meld (legg ned), discard (kast).
    show: [meld 5C 6C 7C]

  # «task» lar eleven spille. Uten «position» fortsetter steget der det forrige slapp.
  - task: Din tur. Finn en rekke og legg den ned.
    position: {hands: [4H 5H 5D 6H 7H KS, 9S 9D 2C], discard: QS, phase: play}
    # Målet: det som må skje. Alle måter å nå det på blir godtatt.
    # For eksempel drew (trukket), discarded (kastet), added (lagt til), went-out (gått ut) eller knocked (banket).
    goal: {laid: run}
    # Spørsmål som viser vei.
    hints:
      - Hvilket tegn har du flest av?
    # Ett riktig svar, som det siste hintet viser.
    solution: [meld 4H 5H 6H]

  - task: Nå skal du avslutte turen. Kast ett kort.
    goal: discarded

  # «ask» stiller et spørsmål.
  - ask: Er dette en rekke?
    cards: QS KS AS
    # Appen finner svaret selv: is-set (er det et sett?), is-run (en rekke?), pick-run (finn rekken), points (poeng).
    # Eller skriv svaret selv: ja, nei, et tall, eller ett av valgene i «choices: [Trekke, Kaste]».
    answer: is-run
