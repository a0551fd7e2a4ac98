import * as v from 'valibot'
import type { GuessNumberSetup } from '#contract/games/guess-number'
import { isCounting, ONE, rangeSchema, valueAt } from '#contract/range'
import { fromSymbols, toSymbols, type CodeFormat } from '../../core/challenge/symbols'
import { NUMBER_LEVELS } from '../../numbers/levels'
import { readNumberIn } from '../../numbers/range'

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
  const numberAt = (index: number): number =>
    Number(fromSymbols(body.slice(index * width, (index + 1) * width)))
  const setup = { mode: 'guess-number', level, hardcore: head >= HARDCORE } as const
  if (level !== 'custom') return { ...setup, secret: numberAt(0) }
  return { ...setup, range: { min: numberAt(0), max: numberAt(1) }, secret: numberAt(2) }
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

const [FRACTION, BELOW_ZERO, LIE] = [1, 2, 4]

/**
 * For a range that has a step or goes below zero: flags and where the lie falls, then five numbers,
 * each after its length. The secret is padded, so that the code's length tells nothing of it.
 */
const onAnyLine: CodeFormat<GuessNumberSetup> = {
  number: 17,
  write({ level, range, secret, oneLie, lieAfter = 0 }) {
    if (level !== 'custom' || !range || isCounting(range)) return null
    const steps = readNumberIn(range, String(secret))
    if (!steps.ok) return null
    const { min, max, step = ONE } = range
    const flags =
      (step.written === 'fraction' ? FRACTION : 0) + (min < 0 ? BELOW_ZERO : 0) + (oneLie ? LIE : 0)
    const numbers = [
      ...[step.numerator, step.denominator, Math.abs(min), max - min].map((number) =>
        toSymbols(BigInt(number), 1),
      ),
      toSymbols(BigInt(steps.value - min), widthOf(max - min)),
    ]
    return [flags, lieAfter, ...numbers.flatMap((symbols) => [symbols.length, ...symbols])]
  },
  read([flags = 0, lieAfter, ...rest]) {
    const next = (): number => Number(fromSymbols(rest.splice(0, rest.shift() ?? 0)))
    const step = {
      numerator: next(),
      denominator: next(),
      written: flags & FRACTION ? 'fraction' : 'decimal',
    }
    const min = flags & BELOW_ZERO ? 0 - next() : next()
    const range = { min, max: min + next(), ...(step.numerator !== step.denominator && { step }) }
    const secret = min + next()
    if (rest.length > 0 || !v.is(rangeSchema, range) || secret > range.max) return null
    return {
      mode: 'guess-number',
      level: 'custom',
      range,
      secret: valueAt(range, secret),
      ...(flags & LIE ? { oneLie: true, lieAfter } : {}),
    }
  },
}

export const formats: CodeFormat<GuessNumberSetup>[] = [
  onAnyLine,
  withLie,
  { number: 1, write, read },
]
