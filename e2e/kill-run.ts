// Usage: npm run test:kills [-- kills [seed]]
import { removeFolder, scratchFolder } from './support/launch'
import { runKills } from './support/kills'

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number)
const folder = scratchFolder()
console.log(`Killing the app ${kills} times with seed ${seed}. A failure leaves ${folder} behind.`)

const { cutShort, confirmed } = await runKills(folder, { kills, seed })
console.log(`${kills} kills, of which ${cutShort} left a save half done. Every launch worked.`)
console.log(`${confirmed} scores confirmed, none lost.`)
removeFolder(folder)
