/** A familiar base form of four to eight letters, fit for a child. */
interface Secret {
  word: string
  /** Whether a young reader knows it. Only words of five letters are marked. */
  easy: boolean
}

/** Reads a language's secrets.tsv. */
export function readSecrets(text: string): Secret[] {
  return (text.match(/.+/g) ?? []).map((line) => {
    const [word = '', mark] = line.split('\t')
    return { word, easy: mark === 'easy' }
  })
}
