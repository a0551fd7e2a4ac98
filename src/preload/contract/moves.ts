import * as v from 'valibot'
import { CONTRACTS, type Contracts } from './games'
import type { ModeName } from './setup'

const contracts = Object.values(CONTRACTS)

/** What a player can do. */
export type Move<Mode extends ModeName = ModeName> = v.InferOutput<Contracts[Mode]['moves'][number]>

/** What a round's record can hold. */
export type LoggedMove<Mode extends ModeName = ModeName> = v.InferOutput<
  Contracts[Mode]['moves' | 'computerMoves'][number]
>

export const moveSchema = v.variant('type', [
  ...new Set(contracts.flatMap(({ moves }) => [...moves])),
])

export const loggedMoveSchema = v.variant('type', [
  ...moveSchema.options,
  ...new Set(contracts.flatMap(({ computerMoves }) => [...computerMoves])),
])

export function isMoveOf(mode: ModeName, move: LoggedMove): boolean {
  const { moves, computerMoves } = CONTRACTS[mode]
  return [...moves, ...computerMoves].some(({ entries }) => entries.type.literal === move.type)
}
