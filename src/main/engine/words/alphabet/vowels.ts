const VOWELS = 'aeiouæœąęóаеиоуыэюяё'

/** For the keys of the languages that have a dictionary. Y is a plain vowel only in Polish. */
export function isVowel(key: string | null, language: string): boolean {
  return key?.length === 1 && (VOWELS.includes(key) || (key === 'y' && language === 'pl'))
}
