import type { Worker, WorkerOptions } from 'node:worker_threads'
import { createBirpc } from 'birpc'

/**
 * The functions of a thread, which starts on first use, and again after it has died.
 * `moved` is memory that the first call takes to the thread in place of a copy.
 */
export function connect<Functions extends object>(
  createWorker: (options: WorkerOptions) => Worker,
  moved: ArrayBuffer[] = [],
): Functions {
  let worker: Worker | undefined
  let receive: (message: unknown) => void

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

  const client = createBirpc<Functions>(
    {},
    {
      post: (message) => thread().postMessage(message, moved.splice(0)),
      on: (listener) => (receive = listener),
      // Giving up on a slow commit would call it failed while it may still succeed.
      timeout: -1,
    },
  )
  return client as Functions
}
