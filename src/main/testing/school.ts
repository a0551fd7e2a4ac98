import { writeClassFile } from '../app/classroom/class-file'
import { writeResults } from '../app/classroom/results-file'
import { valueOf } from './results'

export function classFile(home, group = undefined) {
  return new Uint8Array(valueOf(writeClassFile(home.world, group)).bytes)
}

export function resultsFile(home, ...args) {
  const { bytes } = valueOf(writeResults(home.world, ...args))
  return { name: 'results.json', bytes: new Uint8Array(bytes) }
}

export const textOf = (bytes) => Buffer.from(bytes).toString()

export async function playersAt(home) {
  return (await home.ask.snapshot()).players
}

/** One try at a list's word, which is typed as that and then given up. */
export async function misspell(home, playerId, list, text) {
  await home.ask.changeSettings({ playerId })
  await home.ask.startRound({ mode: 'spell', list })
  await home.play(text, { type: 'give-up' })
}

/** By pupil's id, the latest first. */
export async function misspellings(home, listId, period = undefined) {
  const { players } = await home.ask.listReport(listId, period)
  return Object.fromEntries(players.map(({ playerId, words }) => [playerId, words[0].misspellings]))
}
