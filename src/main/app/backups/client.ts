import type { Worker } from 'node:worker_threads'
import type { BackupJobs } from '../../storage/backup/errand'
import { connect } from '../../worker/connect'
import createWorker from './thread?nodeWorker'

/** Each job gets a thread that ends with it, which gives all its memory back. */
async function alone<Value>(job: (thread: BackupJobs) => Promise<Value>): Promise<Value> {
  let worker: Worker | undefined
  try {
    return await job(connect((options) => (worker = createWorker(options))))
  } finally {
    void worker?.terminate()
  }
}

export const backupJobsInThread: BackupJobs = {
  write: (...args) => alone((thread) => thread.write(...args)),
  preview: (...args) => alone((thread) => thread.preview(...args)),
  restore: (...args) => alone((thread) => thread.restore(...args)),
  undo: (...args) => alone((thread) => thread.undo(...args)),
}
