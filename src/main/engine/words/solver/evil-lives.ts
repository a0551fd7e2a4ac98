/**
 * By word length, the lives with which `hintLetter` beats every keeper of an evil-pool word.
 * The tests play out every word to prove each number.
 */
export const EVIL_LIVES: Readonly<Record<number, number>> = { 4: 13, 5: 11, 6: 9, 7: 8, 8: 7 }
