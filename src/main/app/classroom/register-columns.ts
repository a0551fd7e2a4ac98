import type { Register, RegisterColumns } from '#contract/class'

// As schools' exports head them, in the languages of the screens and without accents.
const FIRST =
  /^((first|given|fore|christian|preferred) ?names?|first|prenoms?|vorname|rufname|primeiro nome|nome proprio|imie|imiona|имя)$/
const LAST =
  /^((last|family|sur) ?names?|last|(primer )?apellidos?|nom de famille|nachname|familienname|cognome|sobrenome|apelidos?|nazwisko|фамилия)$/
const NAME =
  /^((full )?names?|pupils?|students?|child|children|nombres?( completo| y apellidos)?|alumn[oa]s?|nom( (et )?prenom| complet)?|eleves?|schuler(in)?|nome( completo| e cognome)?|cognome e nome|alunn[oi]|alun[oa]s?|uczen|imie i nazwisko|nazwisko i imie|фио|ученик|фамилия (и )?имя|(last|sur) ?name (first|fore) ?name)$/
// The closest kind of group comes first.
const GROUPS = [
  /^(group|set|grupo|groupe|gruppe|gruppo|grupa|группа)$/,
  /^(class( name)?|form|reg( group)?|registration group|tutor group|home ?room|section|clase|classe|klasse|turma|klasa|класс)$/,
  /^(year( group)?|grade( level)?|curso)$/,
]
const ROWS_SEARCHED = 10

function headingOf(cell: string): string {
  return cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim()
    .replace(/^(legal|(pupil|student|child)( s)?) /, '')
}

function columnsNamed(cells: string[]): RegisterColumns {
  const headings = cells.map(headingOf)
  const find = (pattern: RegExp): number | undefined => {
    const at = headings.findIndex((heading) => pattern.test(heading))
    return at < 0 ? undefined : at
  }
  const [first, last, name] = [FIRST, LAST, NAME].map(find)
  const group = GROUPS.map(find).find((at) => at !== undefined)
  // Beside "Prénom" or "Vorname", the plain word for a name means the last name.
  return first === undefined ? { name, last, group } : { name: first, last: last ?? name, group }
}

export function findHeader(rows: string[][]): number | null {
  const at = rows.slice(0, ROWS_SEARCHED).findIndex((row) => columnsNamed(row).name !== undefined)
  return at < 0 ? null : at
}

/** Names have no digits and seldom repeat. Groups are short, and most of them repeat. */
function columnsByContent(body: string[][], byComma: boolean): RegisterColumns {
  const width = body.reduce((most, { length }) => Math.max(most, length), 0)
  const columns = Array.from({ length: width }, (_, at) => {
    const cells = body.flatMap((row) => row[at] || [])
    const mostly = (pattern: RegExp): boolean =>
      cells.filter((cell) => pattern.test(cell)).length > body.length / 2
    const repeats = new Set(cells).size <= cells.length / 2
    return {
      at,
      isName: mostly(/^(\d+[.)]\s*)?\p{L}[^\d@]+$/u) && !(repeats && body.length > 4),
      isGroup: mostly(/^(\d{1,2} ?\p{L}{1,3}|\p{L}+ ?\d{1,2}\p{L}?)$/u),
      mayBeGroup: repeats && mostly(/^(\d+|.{2,})$/),
      isFullName: mostly(/\p{L},? \p{L}/u),
    }
  })
  const [first, second] = columns.filter(({ isName }) => isName)
  const last = first?.isFullName ? undefined : second
  const others = columns.filter((column) => column !== last && column.at !== (first?.at ?? 0))
  const group = (others.find((each) => each.isGroup) ?? others.find((each) => each.mayBeGroup))?.at
  // "Okafor, Amara" has come apart at its comma.
  if (byComma && first && last) return { name: last.at, last: first.at, group }
  return { name: first?.at ?? 0, last: last?.at, group }
}

export function findColumns({ rows, byComma }: Register, header: number | null): RegisterColumns {
  const named = columnsNamed(rows[header ?? -1] ?? [])
  if (named.name !== undefined) return named
  return columnsByContent(rows.slice((header ?? -1) + 1), byComma === true)
}
