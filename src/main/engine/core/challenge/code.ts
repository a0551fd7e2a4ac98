import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { Setup } from '#contract/setup'
import { GAMES } from '../../games'
import type { Barred } from '../../words/barred'
import { mistyped, seal, unseal } from './symbols'

/** Takes the setup that a mode's `challenge` gives. */
export function encodeChallenge(setup: Setup | null, barred: Barred): Result<string> {
  for (const format of (setup && GAMES[setup.mode].code?.formats) ?? []) {
    const symbols = setup && format.write(setup)
    if (symbols) return ok(seal(format.number, symbols, barred))
  }
  return refuse('no-puzzle', message('code.no-puzzle'))
}

export function decodeChallenge(typed: string): Result<Setup> {
  const code = unseal(typed)
  if (!code.ok) return code
  const formats = Object.values(GAMES)
    .flatMap((game) => game.code?.formats ?? [])
    .filter(({ number }) => number === code.value.format)
  if (formats.length === 0) return refuse('newer-code', message('code.newer'))
  const setup = formats.map((format) => format.read(code.value.payload)).find(Boolean)
  return setup ? ok(setup) : mistyped()
}
