import { connect } from './connect'
import type { Jobs } from './jobs'
import createWorker from './thread?nodeWorker'

export const workerJobs = connect<Jobs>(createWorker)
