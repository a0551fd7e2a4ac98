import { parentPort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { thinking } from './thinking'

createBirpc(thinking, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => void parentPort?.on('message', listener),
})
