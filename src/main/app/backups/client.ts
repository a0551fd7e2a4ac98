import type { Worker } from 'node:worker_threads'
import type { BackupJobs } from '../../storage/backup/errand'
import { connect } from '../../worker/connect'
import createWorker from './thread?nodeWorker'

// Left alone, a thread fills tens of megabytes with garbage before it collects any.
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 2048 }

/** Each job gets a thread that ends with it, which gives all its memory back, a file's bytes too. */
async function alone<Value>(
  job: (thread: BackupJobs) => Promise<Value>,
  bytes?: Uint8Array,
): Promise<Value> {
  let worker: Worker | undefined
  const start = (): Worker => (worker = createWorker({ resourceLimits }))
  try {
    return await job(connect(start, bytes && [bytes.buffer as ArrayBuffer]))
  } finally {
    await worker?.terminate()
  }
}

export const backupJobsInThread: BackupJobs = {
  write: (...args) => alone((thread) => thread.write(...args)),
  preview: (...args) => alone((thread) => thread.preview(...args), args[1]),
  restore: (...args) => alone((thread) => thread.restore(...args), args[1]),
  undo: (...args) => alone((thread) => thread.undo(...args)),
}
