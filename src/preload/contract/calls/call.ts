import * as v from 'valibot'

/**
 * Who may make a call. `player` is anyone too, but locks the PIN, since a child may well have been
 * handed the computer. `adult` needs the PIN if one is set, and `adult-for-players` then locks it.
 * Where it `depends` on the arguments, the main process has to say how.
 */
export type Caller = 'anyone' | 'player' | 'adult' | 'adult-for-players' | 'depends'

/** Arguments at the end that may be undefined may also be left out. */
type LeftOut<Args> = Args extends [...infer First, infer Last]
  ? undefined extends Last
    ? [...LeftOut<First>, Last?]
    : Args
  : []

export interface Declaration<Who extends Caller, Args, Answer> {
  who: Who
  /** The shape and size of its arguments. */
  args: v.GenericSchema
  /** Only for the type checker. */
  types?: { args: Args; answer: Answer }
}

type ArgsOf<Items extends v.GenericSchema[]> = LeftOut<{
  [At in keyof Items]: v.InferOutput<Items[At]>
}>

/** Declares a call: who may make it, its arguments, and what a successful result holds. */
export function call<Who extends Caller, Items extends v.GenericSchema[]>(
  who: Who,
  ...items: Items
): { gives<Answer>(): Declaration<Who, ArgsOf<Items>, Answer> } {
  return { gives: () => ({ who, args: v.strictTuple(items) }) }
}

/** What somebody has typed into a field. */
export const typed = v.pipe(v.string(), v.maxLength(1000))

/** The name of the file that a call has asked the user to save, or null if they cancelled. */
export type SavedAs = string | null

export function bytes(most: number): v.GenericSchema<unknown, Uint8Array> {
  return v.pipe(v.instance(Uint8Array), v.maxLength(most))
}
