import { basename, dirname } from 'node:path'
import { runStep } from '../setup/processes.mjs'
import { TARBALL } from './names'

/** Packs the app into an archive that unpacks to one folder, `guesswork`. */
export function buildTarball(app: string): string {
  runStep('tar', [
    '--create',
    '--gzip',
    `--file=${TARBALL}`,
    '--owner=root:0',
    '--group=root:0',
    '--mode=u=rwX,go=rX',
    `--transform=s|^${basename(app)}|guesswork|`,
    `--directory=${dirname(app)}`,
    basename(app),
  ])
  return TARBALL
}
