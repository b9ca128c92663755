// What a translator is told: a guide at the top of the file, and a note on each phrase that needs one.

export const GUIDE = `64 Coins. Write as an author in your language would, and keep buttons about as short as the English.
Choose one word for each of these, and use it throughout:
heads and tails (a coin's gold face and its silver one), flip (turn one coin over), warden (he runs the prison),
key (what he hides), stripe (the half of the board that one lamp watches), lamp, lit and dark, the spare (the coin that does nothing).
The first prisoner is a woman, and her friend is a man.
Keep each {slot} and {1} as it is. In [1|these words], translate only the words: they become a link, or bold.
A number may take plural forms, as in {count, plural, one {# coin} other {# coins}}.`;

/** By a widget's id, or else by the English. @type {Record<string, string>} */
export const NOTES = {
  "board.flip": "A noun: the coin to flip. It has room for about 8 letters, as do Target and Parity.",
  "board.clear": "A button, which lays every coin tails up.",
  "board.random": "A button, which tosses every coin.",
  "two-boards.coin-heading.ring": "One line, of about 32 letters.",
  "lamps.now": "The lamps as they are. About 5 letters.",
  "lamps.key": "The lamps as the key needs them. About 5 letters.",
  "game.lamp-right": "Correct, of a lamp. About 7 letters.",
  "game.lamp-wrong": "Of a lamp. About 7 letters.",
  "game.place": "Fills {target}, {guess}, {flip}, {parity}, {right} and {place} in the game's sentences.",
  "game.bit": "Part of the sentences about a misread or wrong lamp.",
  "hats.pass": "A button: to make no guess.",
  "practice.streak": "Wins in a row.",
  "two-squares.steers": "Under the coin that moves the friend.",
  "regions.differ": "A button: the two lamps differ, so flip inside the stripe.",
  "regions.same": "A button: the two lamps match, so flip outside the stripe.",
  "Read this page in English": "Name your own language, in place of English.",
  Story: "The three links of the top bar share about 22 letters.",
  Deeper: "The top bar's link to the further chapters.",
  Play: "The top bar's link to the game.",
  More: "Opens the paste box. About 5 letters.",
  "Embed this": "Opens the panel for bloggers. About 10 letters.",
  Set: "A noun: a numbered set of boards on a class sheet.",
  Take: "The first row of a sum.",
  "The key is at {target}. Flip": "A pupil writes the coin's number after it.",
  "The board points to": "A pupil writes the square's number after it.",
};
