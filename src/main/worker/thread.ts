import { parentPort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { jobs } from './jobs'

createBirpc(jobs, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => void parentPort?.on('message', listener),
})
