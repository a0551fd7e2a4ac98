import { createBirpc } from 'birpc'
import type { Thinking } from './thinking'
import createWorker from './worker?nodeWorker'

let connection: Thinking | undefined

/** Starts the worker on first use, and again after it has died. */
function connect(): Thinking {
  if (connection) return connection
  const worker = createWorker({})
  const rpc = createBirpc<Thinking>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => void worker.on('message', listener),
    },
  )
  worker.on('error', (error) => console.error(error))
  worker.on('exit', () => {
    connection = undefined
    rpc.$close()
  })
  worker.unref()
  return (connection = rpc)
}

export const workerThinking: Thinking = {
  wake: () => connect().wake(),
  chooseLetter: (...args) => connect().chooseLetter(...args),
  hintLetter: (...args) => connect().hintLetter(...args),
  dodge: (...args) => connect().dodge(...args),
  reviewWord: (...args) => connect().reviewWord(...args),
  regradeWord: (...args) => connect().regradeWord(...args),
  previewWordList: (file) => connect().previewWordList(file),
  tidyWords: (...args) => connect().tidyWords(...args),
}
