/** In Cyrillic an acute or a grave accent only shows the stress. ѓ, ќ and ѝ are composed letters. */
const STRESS_MARK = /(?<=\p{sc=Cyrillic})[\u0300\u0301]/gu
const OPTIONAL_LETTERS = /(?<=\p{L})\((-?\p{L}{1,6})\)|\((\p{L}{1,6})\)(?=\p{L})/u
/** As in niño/a and Lehrer/-in. */
const OTHER_ENDING = /^(\p{L}{3,})\/(?:-(\p{L}{1,5})|([aeio]s?|in))$/u
const MOST_SPELLINGS = 8

export function withoutStressMarks(text: string): string {
  return text.replace(STRESS_MARK, '')
}

/**
 * Every spelling that an entry of a list stands for, the main one first: "grey/gray", "actual(ly)",
 * "niño/a". Stress marks are taken off.
 */
export function spellingsOf(entry: string): [string, ...string[]] {
  const text = withoutStressMarks(entry)
  if (!/[/(]/.test(text)) return [text]
  const [main = text, ...others] = new Set(betweenSlashes(text).flatMap(withAndWithoutBrackets))
  return others.length < MOST_SPELLINGS ? [main, ...others] : [text]
}

function betweenSlashes(text: string): string[] {
  const [, stem, written, bare] = OTHER_ENDING.exec(text) ?? []
  const ending = written ?? bare
  if (stem && ending) {
    return [stem, (/^[aeio]/.test(ending) ? stem.replace(/[aeo]s?$/, '') : stem) + ending]
  }
  const parts = text.split('/').map((part) => part.trim())
  // Neither km/h nor AC/DC offers a choice.
  const isWord = (part: string): boolean => /\p{L}.*\p{Ll}|^[aI]$/u.test(part)
  if (parts.length === 1 || !parts.every(isWord)) return [text]
  const lengths = new Set(parts.map((part) => part.split(/[ -]/).length))
  const spelt = new Set(parts.map((part) => part.replace(/[ -]/g, '')))
  if (lengths.size === 1 || spelt.size === 1 || text.includes(' / ')) return parts
  // In "he/she goes" the choice is between the words beside the slash.
  const [choice = ''] = /[^ ]+\/[^ ]+/.exec(text) ?? []
  if (choice === '') return parts
  return (choice === text ? parts : betweenSlashes(choice)).map((word) =>
    text.replace(choice, () => word),
  )
}

function withAndWithoutBrackets(text: string): string[] {
  const [whole, ending, beginning] = OPTIONAL_LETTERS.exec(text) ?? []
  if (!whole || text.split('(').length > MOST_SPELLINGS / 2) return [text]
  const letters = (ending ?? beginning ?? '').replace('-', '')
  return ['', letters].flatMap((part) =>
    withAndWithoutBrackets(text.replace(OPTIONAL_LETTERS, part)),
  )
}
