import type { GuessNumberSetup } from '#contract/games/guess-number'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import { NUMBER_LEVELS } from '../../numbers/levels'

// The first symbol is 0HLLL: hardcore and level. The order of these levels is frozen with the codes.
const LEVEL_CODES = [
  'baby',
  'classic',
  'intermediate',
  'advanced',
  'nostradamus',
  'custom',
] as const
const HARDCORE = 8

function widthOf(largest: number): number {
  return toSymbols(BigInt(largest), 1).length
}

function write({ level = 'custom', range, secret, hardcore }: GuessNumberSetup): number[] {
  const { min = 0, max = 0 } = range ?? {}
  const values = level === 'custom' ? [min, max, Number(secret)] : [Number(secret)]
  const width = widthOf(level === 'custom' ? max : NUMBER_LEVELS[level].range.max)
  const head = LEVEL_CODES.indexOf(level) + (hardcore ? HARDCORE : 0)
  return [head, ...values.flatMap((value) => toSymbols(BigInt(value), width))]
}

function read([head = 0, ...body]: number[]): GuessNumberSetup | null {
  const level = LEVEL_CODES[head % HARDCORE]
  if (!level || head >= 2 * HARDCORE || body.length === 0) return null
  const width = level === 'custom' ? body.length / 3 : body.length
  const valueAt = (index: number): number =>
    Number(fromSymbols(body.slice(index * width, (index + 1) * width)))
  const setup = { mode: 'guess-number', level, hardcore: head >= HARDCORE } as const
  if (level !== 'custom') return { ...setup, secret: valueAt(0) }
  return { ...setup, range: { min: valueAt(0), max: valueAt(1) }, secret: valueAt(2) }
}

/** The same symbols, after one that says where the lie falls. */
const withLie: CodeFormat<GuessNumberSetup> = {
  number: 7,
  write: (setup) => (setup.oneLie ? [setup.lieAfter ?? 0, ...write(setup)] : null),
  read([lieAfter, ...symbols]) {
    const setup = read(symbols)
    return setup && { ...setup, oneLie: true, lieAfter }
  },
}

export const formats: CodeFormat<GuessNumberSetup>[] = [withLie, { number: 1, write, read }]
