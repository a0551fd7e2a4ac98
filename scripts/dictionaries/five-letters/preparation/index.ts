// Prints one language's words of five letters. The build reaches this through cache.ts.
import { prepareFiveLetters } from './prepare'

const [, , language = ''] = process.argv
process.stdout.write(JSON.stringify(await prepareFiveLetters(language)))
