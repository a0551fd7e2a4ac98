import type { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Jobs } from './jobs'
import createWorker from './thread?nodeWorker'

let worker: Worker | undefined
let receive: (message: unknown) => void

/** Starts the thread on first use, and again after it has died. */
function thread(): Worker {
  if (worker) return worker
  worker = createWorker({})
    .on('message', receive)
    .on('error', (error) => console.error(error))
    .on('exit', () => {
      worker = undefined
      client.$rejectPendingCalls()
    })
  worker.unref()
  return worker
}

const client = createBirpc<Jobs>(
  {},
  { post: (message) => thread().postMessage(message), on: (listener) => (receive = listener) },
)

export const workerJobs: Jobs = client
