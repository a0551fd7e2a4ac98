import * as v from 'valibot'
import { CONTRACTS, type Contracts, type TypeOf } from './games'

/** The id of a game. */
export type ModeName = keyof Contracts
export const modeSchema = v.picklist(Object.keys(CONTRACTS) as ModeName[])

export const setupSchema = v.variant(
  'mode',
  Object.values(CONTRACTS).map(({ setup }) => setup),
)
export type Setup<Mode extends ModeName = ModeName> = v.InferOutput<Contracts[Mode]['setup']>

export type BoardView<Mode extends ModeName = ModeName> = TypeOf<Mode, 'view'>
