import { writeAll } from '#catalogue/translator'
import { ok, type Refusal, type Result } from '#contract/result'
import type { GridMarks, WordListFile, WordListPreview } from '#contract/word-lists'
import { bridge } from '../../../state/app.svelte'
import { currentTranslator } from '../../../state/text.svelte'

export interface Change {
  choices?: Record<string, string>
  marks?: GridMarks
}

/** These make other rows and columns of the file, so what was said about the old ones lapses. */
const RESHAPING = ['sheet', 'separator', 'cards', 'lines']
const ABOUT_THE_SHAPE = ['start', 'words', 'clues', 'part']

async function previewOf(file: WordListFile): Promise<Result<WordListPreview>> {
  const json = await bridge.previewAsJson({ ...file, withGrid: true })
  return json.ok ? ok(writeAll(currentTranslator(), JSON.parse(json.value))) : json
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

  static async open(file: WordListFile): Promise<FileReading | Refusal> {
    const preview = await previewOf(file)
    return preview.ok ? new FileReading(file, preview.value) : preview.error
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
