import { crackSafeContract } from './games/crack-safe'
import { fiveLettersContract } from './games/five-letters'
import { guessNumberContract } from './games/guess-number'
import { hangmanContract } from './games/hangman'
import { spellContract } from './games/spell'
import { thinkFiveContract } from './games/think-five'
import { thinkNumberContract } from './games/think-number'
import { thinkSafeContract } from './games/think-safe'
import { thinkWordContract } from './games/think-word'

/** Setups, settings, moves, views, review steps and habits are all derived from this. */
export const CONTRACTS = {
  'guess-number': guessNumberContract,
  'think-number': thinkNumberContract,
  hangman: hangmanContract,
  'think-word': thinkWordContract,
  spell: spellContract,
  'crack-safe': crackSafeContract,
  'think-safe': thinkSafeContract,
  'five-letters': fiveLettersContract,
  'think-five': thinkFiveContract,
}
export type Contracts = typeof CONTRACTS

type Field<Types, Name extends string> = Types extends Record<Name, infer Type> ? Type : never

/** One of the `types` of some games, as a union over those that have it. */
export type TypeOf<Mode extends keyof Contracts, Name extends string> = Field<
  Contracts[Mode]['types'],
  Name
>

/** One object with the fields of every member of a union. */
export type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never
