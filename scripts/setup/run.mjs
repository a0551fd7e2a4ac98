// Sets up whatever a command needs, then runs it. This folder runs before any dependency is
// installed, so it is plain JavaScript that imports only from Node.
import { ensureDependencies, findTool } from './dependencies.mjs'
import { ensureDisplay } from './display.mjs'
import { launchElectron, prepareElectron } from './launch.mjs'
import { handOver } from './processes.mjs'
import { exitWith, SetupError } from './report.mjs'
import { sandboxFlags } from './sandbox.mjs'

const USAGE = `Usage: node scripts/setup/run.mjs [--electron | --display] <command> [arguments]

Installs the dependencies, then runs a dependency's command, "electron" or any program.
  --electron  also install Electron and its libraries, and set ELECTRON_EXEC_PATH
  --display   the same, and start Xvfb if there is no screen`

await exitWith(async () => {
  const words = process.argv.slice(2)
  const option = ['--electron', '--display'].includes(words[0] ?? '') ? words.shift() : undefined
  const [command, ...args] = words
  if (!command || command.startsWith('-')) throw new SetupError(USAGE)

  ensureDependencies()
  if (option || command === 'electron') {
    const executable = prepareElectron()
    if (option === '--display') await ensureDisplay()
    if (command === 'electron') return launchElectron(executable, args)
    // electron-vite starts Electron itself, and takes this in place of the flag.
    if (command === 'electron-vite' && sandboxFlags(executable).includes('--no-sandbox')) {
      process.env.NO_SANDBOX = '1'
    }
  }
  const tool = findTool(command)
  return tool ? handOver(process.execPath, [tool, ...args]) : handOver(command, args)
})
