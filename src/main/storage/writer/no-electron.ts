import { registerHooks } from 'node:module'

/** A thread has no `electron` module. electron-store imports it, but given a folder it uses nothing. */
export function standInForElectron(): void {
  registerHooks({
    resolve: (name, context, next) =>
      name === 'electron' ? { url: 'electron:none', shortCircuit: true } : next(name, context),
    load: (url, context, next) =>
      url === 'electron:none'
        ? { format: 'commonjs', source: '', shortCircuit: true }
        : next(url, context),
  })
}
