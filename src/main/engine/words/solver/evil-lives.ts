/**
 * The lives in evil hangman, by word length. Our solver beats every keeper with two of them to
 * spare, which leaves a person a little room. The tests prove it by playing out every pool word.
 */
export const EVIL_LIVES: Readonly<Record<number, number>> = { 4: 13, 5: 11, 6: 9, 7: 7, 8: 6 }
