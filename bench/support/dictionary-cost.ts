// Prints what one dictionary costs a fresh process, as JSON. Needs --expose-gc.
import { LENGTHS } from '#contract/games/think-word'
import { preparedJson } from '../../scripts/dictionaries/cache'
import { lexiconFromDisk } from '../../scripts/dictionaries/from-disk'

const MEGABYTE = 1e6
const USUAL_LENGTH = 6

function memory(): number {
  // Buffers are only given back by the collection after the one that finds them.
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / MEGABYTE
}

const [, , language = ''] = process.argv
const size = Buffer.byteLength(await preparedJson(language)) / MEGABYTE
const before = memory()
const start = performance.now()
const lexicon = await lexiconFromDisk(language)
lexicon.spelling()
lexicon.index(USUAL_LENGTH)
const ms = performance.now() - start
for (let length = LENGTHS.min; length <= LENGTHS.max; length++) {
  lexicon.index(length)
  lexicon.showableIndex(length)
  lexicon.secretIndex(length)
}
console.log(JSON.stringify({ ms, megabytes: memory() - before, size, words: lexicon.words.length }))
