import { describe, expect, it } from 'vitest'
import { inEnglish } from '../../testing/results'
import { inCodePage, workbookOf, xlsx } from '../testing/files'
import { utf8 } from '../testing/read'
import { listPupils } from './pupils'
import { readRegister } from './read-register'

async function read(content, { choices = undefined, ...said } = {}, region = 'en-US') {
  const bytes = typeof content === 'string' ? utf8(content) : content
  const table = inEnglish(await readRegister({ name: '', bytes, choices }, region))
  if (!table.ok) return table.error
  const { rows, hidden } = table.value
  const list = inEnglish({ ok: true, value: listPupils({ rows, hidden, ...said }) }).value
  const names = list.pupils.map(({ name, group }) => (group ? `${name}|${group}` : name))
  return { ...list, ...table.value, names: names.join(', ') }
}

const NAMES = 'Ada King, Ben Ode, Sefa Tuilagi'
const GROUPED = 'Ada King|4B, Ben Ode|4B, Sefa Tuilagi|4C'
const PUPILS = [
  { first: 'Ada', last: 'King', group: '4B', sex: 'F', id: 1071 },
  { first: 'Ben', last: 'Ode', group: '4B', sex: 'M', id: 1072 },
  { first: 'Sefa', last: 'Tuilagi', group: '4C', sex: 'M', id: 1073 },
]

/** Writes a line for each pupil, with `{first}` and the like filled in. */
function register(header: string, line: string, ...more: string[]) {
  const lines = PUPILS.map((pupil) => {
    const login = (pupil.first[0] + pupil.last).toLowerCase()
    const short = pupil.last.slice(0, 4) + pupil.first.slice(0, 2)
    const [year, letter] = pupil.group
    const values = { ...pupil, year, letter, login, short, SHORT: short.toUpperCase() }
    return line.replace(/\{(\w+)\}/g, (_, name) => values[name])
  })
  return [header, ...lines, ...more].filter(Boolean).join('\r\n')
}

async function expectClearly(content, names) {
  const found = await read(content)
  expect([found.names, found.unsure]).toEqual([names, undefined])
}

describe('an export', () => {
  it.each([
    ['Student Name,Class', '"{last}, {first}",{group}'],
    ['Autumn\nUPN,Legal Surname,Forename,Year,Reg', 'A{id},{last},{first},4,{group}'],
    ['Student list\n\nLearner,Home group,Spelling,Word count', '{first} {last},{group},9,120'],
    ['Name;Vorname;Klasse', '{last};{first};{group}'],
    ['Kurzname;Langname;Vorname;Klasse', '{short};{last};{first};{group}'],
    ['name\tfullSurname\tforeName\tform.name', '{SHORT}\t{last}\t{first}\t{group}'],
    ['name\tlong\tforeName\tklasse.name', '{short}\t{last}\t{first}\t{group}'],
    ['username,firstname,lastname,email,cohort1', '{login},{first},{last},{login}@a.test,{group}'],
    ['Nom de l’élève;Prénom de l’élève;Sexe;Division', '{last};{first};{sex};{group}'],
    ['Apellidos y nombre;Tutor/a;Grupo-clase', '"{last}, {first}";Luz Gil;{group}'],
    ['Nombre del alumno/a,Apellido(s),Curso', '{first},{last},{group}'],
    ['Cognome;Nome;Classe frequentata', '{last};{first};{group}'],
    ['Lp.;Nazwisko ucznia;Imię;Drugie imię;Oddział', '{id};{last};{first};Jo;{group}'],
    ['Nº;Nome do aluno;Nome da mãe;Turma', '{id};{first} {last};Rosa {last};{group}'],
    ['№;Фамилия;Имя;Пол;Класс', '{id};{last};{first};{sex};{group}'],
    ['Parent name,Child name,Class teacher,Class', 'Jo {last},{first} {last},Mr Lee,{group}'],
    ['Full name,First name,Ethnic group,Form', '{first} {last},{first},Other,{group}'],
    ['Name,Grade,Whereabouts', '{first} {last},A,{group}'],
    ['Name,Year,Class', '{first} {last},{year},{letter}'],
    ['Nominativo;Classe;Sezione', '{first} {last};{year};{letter}'],
    ['Tanuló,Csoport', '{first} {last},{group}'],
    ['Last name, First name, Class', '{last}, {first}, {group}'],
    ['', '{id}\t{first}\t{last}\t{sex}\t{group}\t{login}@a.test'],
    ['', '{login};{last};{first};{group}'],
    ['', '{group},student,{first},{last}'],
    ['', '{last}, {first}\t{group}'],
    ['', '{last}, {first},{group}'],
    ['', '{first} {last} - {group}'],
    ['', '{first} {last} ({group})'],
  ])('is read under %j as %j', (header, line) => expectClearly(register(header, line), GROUPED))

  it.each([
    ['Name,Spelling 1,Spelling 2', '{first} {last},9,9'],
    ['Name,Gender,Grade', '{first} {last},{sex},87'],
    ['', '{login},{id},{login}@a.test,{first},{last}'],
    ['', '{first}.{last}@a.test,{last},{first}'],
    ['', '{last}, {first}'],
    ['Made by,Office\nOn,1 May', '{login},{id},{login}@a.test,{first},{last}'],
    ['', 'A{id},{first} {last}'],
    [
      'Last name,First name,Quiz\nDate,,1 May\nPoints,,10\nWeight,,1\nMaximum,,9',
      '{last},{first},7',
    ],
    ['Class 4B', '{id}. {first} {last}'],
    ['Oak class', '- {first} {last}'],
    ['Our class:', '{first} {last}'],
    ['Pupils', '{first} {last}'],
  ])('has no groups under %j as %j', (header, line) => expectClearly(register(header, line), NAMES))

  it('keeps both Spanish last names', () =>
    expectClearly('Primer apellido;Segundo apellido;Nombre\nGil;Paz;Luz', 'Luz Gil Paz'))

  it('tells first names by the logins where it does not know them', () =>
    expectClearly('Tuilagi,Sefa,stuilagi\nOyelaran,Femi,foyelaran', 'Sefa Tuilagi, Femi Oyelaran'))

  it.each([
    ['Name,Class,Type', '{first} {last},{group},Pupil', 'Jo Lee,4B,Caretaker'],
    ['Name;Klasse;Rolle', '{first} {last};{group};Schüler/in', 'Jo Lee;4B;Lehrer/in'],
    ['Name,Class,Remark', '{first} {last},{group},', 'Jo Lee,4B,teacher'],
    ['Name,Class', '{first} {last},{group}', 'Mrs Lee,4B'],
    ['Name,Class', '{first} {last},{group}', 'Jo Lee,Staff'],
    ['Name,ID,Class,Quiz\nOut of,,,10', '{first} {last},{id},{group},7', 'Class average,,,7'],
    ['Name,ID,Class', '"{last}, {first}",{id},{group}', '"Student, Test",9,4B'],
    ['Name,Class,Quiz\nMaximum mark,,10', '{first} {last},{group},7', 'Lowest,,7'],
    ['Name,Class', '{first} {last},{group}', 'Total: 3 pupils,'],
    ['Name,Class', '{first} {last},{group}', 'Name,Class'],
    ['Name,ID,Class', '{first} {last},{id},{group}', 'Ada King,1071,4B'],
  ])('has only its pupils, under %j as %j, before %j', (header, line, last) =>
    expectClearly(register(header, line, last), GROUPED),
  )

  it('takes no first pupil for a header because one cell is odd', () =>
    expectClearly(
      'n/a,s@a.test,Sefa,Tuilagi\n12,a@a.test,Ada,King\n13,b@a.test,Ben,Ode',
      'Sefa Tuilagi, Ada King, Ben Ode',
    ))

  it('lets a row that was left out be ticked', async () => {
    const text = 'Ada King\nBen Ode\nMrs Lee'
    expect(await read(text)).toMatchObject({ leftOut: [2], doubts: { 2: 'not-pupil' } })
    expect((await read(text, { leftOut: [0] })).names).toBe('Ben Ode, Mrs Lee')
  })

  it.each(['Name,Class', 'Alumno/a,Unidad', 'Vorname;Nachname', 'Student'])(
    'has nobody in the header %j alone',
    (text) => expectClearly(text, ''),
  )
})

describe('typed names', () => {
  it.each([
    'Ada King, Ben Ode, Sefa Tuilagi',
    'Ada King, Ben Ode and Sefa Tuilagi.',
    'Ada King, Ben Ode,\nSefa Tuilagi',
    'King, Ada; Ode, Ben; Tuilagi, Sefa',
    'Ada King <ada@a.test>; Ben Ode <ben@a.test>; Sefa Tuilagi <s@a.test>',
    'Ada King / Ben Ode / Sefa Tuilagi',
    'Ada King\tBen Ode\nSefa Tuilagi',
    '1. Ada King 2. Ben Ode 3. Sefa Tuilagi',
  ])('are read from %j', (text) => expectClearly(text, NAMES))

  it.each([
    '4B: Ada King, Ben Ode\n4C: Sefa Tuilagi',
    '4B\nAda King\nBen Ode\n\n4C\nSefa Tuilagi',
    '4B\t4C\nAda King\nBen Ode\tSefa Tuilagi',
  ])('have their groups in %j', (text) => expectClearly(text, GROUPED))

  it.each([
    ['Ada\nBen', 'Ada, Ben'],
    [
      'Ada King\nBen Ode\nCy Ray\nDi Fox\nTom Poe\nJo Lee (TA)',
      'Ada King, Ben Ode, Cy Ray, Di Fox, Tom Poe',
    ],
    [
      'Ada King\nBen Ode\nSefa Tuilagi\nMia Ray\nTom Fox\nAna María Gil',
      'Ada King, Ben Ode, Sefa Tuilagi, Mia Ray, Tom Fox, Ana María Gil',
    ],
    ['Ada King,M\nBen Ode,M\nJo Lee,F', 'Ada King, Ben Ode, Jo Lee'],
    ['Name,Mark\nAda,C\nBen,C\nJo,A', 'Ada, Ben, Jo'],
    ['Amara, Ben, Chloe', 'Amara, Ben, Chloe'],
    ['ada king\nben ode', 'ada king, ben ode'],
    ['Julia Child\nBen Page\nDon Master', 'Julia Child, Ben Page, Don Master'],
    ['Gil Paz, Ana María\nRey Sol, Juan Pablo', 'Ana María Gil Paz, Juan Pablo Rey Sol'],
    ['Tobin Page\nPan Wei\nCher', 'Tobin Page, Pan Wei, Cher'],
    [
      'Owls: Ada King, Ben Ode\nElks: Cy Ray, Di Fox',
      'Ada King|Owls, Ben Ode|Owls, Cy Ray|Elks, Di Fox|Elks',
    ],
    ['Paul, Cosima\nHaase, Dion\nKühl, Elian', 'Cosima Paul, Dion Haase, Elian Kühl'],
    ['Ada King, Ben King, Cy Ray', 'Ada King, Ben King, Cy Ray'],
    ['Ada King\nAda King', 'Ada King, Ada King'],
  ])('stay whole in %j', (text, names) => expectClearly(text, names))
})

describe('a workbook', () => {
  it('has no pupils in the rows that a filter hides', async () => {
    const row = (name, hidden) => `<row hidden="${hidden}"><c t="str"><v>${name}</v></c></row>`
    const file = workbookOf({ Sheet1: row('Name', 0) + row('Ada King', 1) + row('Ben Ode', 0) })
    expect(await read(file)).toMatchObject({ names: 'Ben Ode', doubts: { 1: 'hidden' } })
  })

  it('may name a sheet after its class', async () => {
    const file = xlsx({ '4B': [['Name'], ['Ada King']], '4C': [['Name'], ['Ben Ode']] })
    const { names, unsure, answers } = await read(file)
    expect([names, unsure]).toEqual(['Ada King|4B', expect.stringMatching(/Only the sheet “4B”/)])
    expect((await read(file, answers[1].change)).names).toBe('Ben Ode|4C')
  })
})

describe('a register that can be read in two ways', () => {
  it.each([
    [
      'Sefa\tTuilagi\nFemi\tOyelaran',
      /first name/,
      'Sefa Tuilagi, Femi Oyelaran',
      'Tuilagi Sefa, Oyelaran Femi',
    ],
    ['Sefa Tuilagi,Femi Oyelaran', /several pupils/, 'Sefa Tuilagi, Femi Oyelaran', 'Sefa Tuilagi'],
    [
      'Name,House\nAda,Oak\nBen,Elm\nCy,Oak\nDi,Elm',
      /“House”/,
      'Ada, Ben, Cy, Di',
      'Ada|Oak, Ben|Elm, Cy|Oak, Di|Elm',
    ],
    [
      'Name,ID,Age\nBest result,,\nAda,11,9\nBen,12,9',
      /unlike/,
      'Ada, Ben',
      'Best result, Ada, Ben',
    ],
    ['Name,Role\nAda,1\nBen,1\nJo,2', /unlike/, 'Ada, Ben', 'Ada, Ben, Jo'],
    ['Ada King,S\nBen Ode,S\nJo Lee,T', /unlike/, 'Ada King, Ben Ode', 'Ada King, Ben Ode, Jo Lee'],
    ['Name,ID\nAda,S101\nBen,S102\nJo,T201', /unlike/, 'Ada, Ben', 'Ada, Ben, Jo'],
    ['Ada,Oak\nBen,Oak', /“Oak”/, 'Ada Oak, Ben Oak', 'Ada|Oak, Ben|Oak'],
    ['Oak,Ada King\nOak,Ben Ode', /“Oak”/, 'Ada King, Ben Ode', 'Ada King|Oak, Ben Ode|Oak'],
    ['Oak,Ada,King\nOak,Ben,Ode', /“Oak”/, 'Ada King, Ben Ode', 'Ada King|Oak, Ben Ode|Oak'],
    ['Sefa, Femi', /one pupil/, 'Femi Sefa', 'Sefa, Femi'],
  ])('names its doubt, which one click settles: %j', async (text, sentence, guessed, other) => {
    const { unsure, answers } = await read(text)
    expect(unsure).toMatch(sentence)
    expect(await read(text, answers[0].change)).toMatchObject({ names: guessed })
    expect((await read(text, answers[0].change)).unsure).toBeUndefined()
    expect(await read(text, answers[1].change)).toMatchObject({ names: other })
  })
})

it.each([
  ['es-ES', 'windows-1252', 'Toño Muñoz, Begoña Peña'],
  ['en-GB', 'windows-1252', 'Iñaki Ordóñez, Raúl Cañas'],
  ['fr-FR', 'windows-1252', 'Zoë Léger, Noé Lefèvre'],
  ['pt-BR', 'windows-1252', 'João Simões, Inês Araújo'],
  ['pl-PL', 'windows-1250', 'Jan Woźniak, Róża Kamińska'],
  ['tr-TR', 'windows-1254', 'Ayşe Yıldız, Çağrı Öz'],
  ['ru-RU', 'windows-1251', 'Зоя Ли, Лев Ким'],
])('reads what Excel saves in %s', async (region, codePage, names) => {
  const bytes = inCodePage(codePage, names.replace(', ', '\r\n'))
  const found = await read(bytes, {}, region)
  expect([found.names, found.unsure]).toEqual([names, undefined])
})

it.each([10_001, 200_000])('refuses %i rows', async (count) => {
  expect((await read('Ada King,4B\n'.repeat(count))).message).toMatch(/limit is 10,000/)
})
