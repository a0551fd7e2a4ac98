import { ok, type Refusal, type Result } from '#contract/result'
import type { GridMarks, WordListFile, WordListPreview } from '#contract/word-lists'
import { bridge } from '../../../state/app.svelte'

export interface Change {
  choices?: Record<string, string>
  marks?: GridMarks
}

/** These make other rows and columns of the file, so what was said about the old ones lapses. */
const RESHAPING = ['sheet', 'separator', 'cards', 'lines', 'pairs', 'tables']
const ABOUT_THE_SHAPE = ['start', 'words', 'clues', 'part']

/** The cells of a long file are slow to send, so the rest come when they are scrolled to. */
const GRID_ROWS = 1000

function previewOf(file: WordListFile): Promise<Result<WordListPreview>> {
  return bridge.previewWordList({ gridRows: GRID_ROWS, ...file, withGrid: true })
}

/** A file, what the user has said about it, and how it reads. */
export class FileReading {
  preview: WordListPreview
  /** As last asked for, which may be ahead of the preview. */
  file: WordListFile

  constructor(file: WordListFile, preview: WordListPreview) {
    this.file = $state.raw(file)
    this.preview = $state.raw(preview)
  }

  static async open(file: WordListFile): Promise<Result<FileReading>> {
    const preview = await previewOf(file)
    return preview.ok ? ok(new FileReading(file, preview.value)) : preview
  }

  async showAllRows(): Promise<void> {
    const gridRows = this.preview.grid?.length
    if (this.file.gridRows === gridRows) return
    this.file = { ...this.file, gridRows }
    await this.change({})
  }

  /** Reads the file again. If it cannot be read that way, all stays as it was. */
  async change({ choices = {}, marks }: Change): Promise<Refusal | null> {
    const before = this.file
    const isReshaped = RESHAPING.some((id) => id in choices)
    const kept = Object.entries(before.choices ?? {}).filter(
      ([id]) => !isReshaped || !ABOUT_THE_SHAPE.includes(id),
    )
    const file = {
      ...before,
      choices: { ...Object.fromEntries(kept), ...choices },
      marks: isReshaped
        ? {}
        : { ...before.marks, ...('start' in choices && { header: undefined }), ...marks },
    }
    this.file = file
    const preview = await previewOf(file)
    if (this.file !== file) return null
    if (preview.ok) this.preview = preview.value
    else this.file = before
    return preview.ok ? null : preview.error
  }
}
