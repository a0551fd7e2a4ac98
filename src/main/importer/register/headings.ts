import { asTerm, termsFor } from '../../languages/headings'

const TERMS = [
  'private',
  'pupil',
  'name',
  'year',
  'class',
  'group',
  'firstName',
  'lastName',
  'secondLastName',
] as const

export type Role = (typeof TERMS)[number] | 'fullName'

// Where languages disagree, the later term wins.
const ROLES = new Map(TERMS.flatMap((term) => termsFor(term).map((each) => [asTerm(each), term])))
const LONGEST_TERM = 3

export const NAME_ROLES: readonly (Role | undefined)[] = [
  'fullName',
  'firstName',
  'lastName',
  'name',
  'pupil',
]

/** Whether the heading is just a term, with no other word. */
export function isPlainHeading(heading: string): boolean {
  return ROLES.has(asTerm(heading))
}

/** What a column holds, by the terms in its heading: "Class teacher" is no class. */
export function roleOf(heading: string): Role | undefined {
  const found = termsIn(asTerm(heading).split(' '))
  const has = (term: Role): boolean => found.includes(term)
  // "Nom et prénom" and "Apellidos, nombre" name both halves.
  const halves = (['firstName', 'lastName', 'name'] as const).filter(has).length
  if (has('private') && !(has('lastName') && has('firstName'))) return 'private'
  if (halves > 1) return 'fullName'
  return (
    ['secondLastName', 'firstName', 'lastName', 'year', 'class', 'group', 'name', 'pupil'] as const
  ).find(has)
}

/** The longest term wins, so "first name" is not also a "name". */
function termsIn(words: string[]): Role[] {
  for (let length = Math.min(LONGEST_TERM, words.length); length > 0; length--) {
    const phrase = words.slice(0, length).join(' ')
    const role = ROLES.get(phrase) ?? ROLES.get(phrase.replace(/s$/, ''))
    if (role) return [role, ...termsIn(words.slice(length))]
  }
  return words.length > 0 ? termsIn(words.slice(1)) : []
}
