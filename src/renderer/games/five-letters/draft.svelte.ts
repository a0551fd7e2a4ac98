import { WORD_LENGTH } from '#contract/five'

/** The try that is being typed. */
export class Draft {
  private typed = $state.raw<string[]>([])
  /** On its way to be marked. The next try can be typed meanwhile. */
  private sent = $state.raw<string[]>()
  /** Counts up with each refusal. */
  refusals = $state(0)

  get letters(): string[] {
    return this.sent ?? this.typed
  }

  add(letter: string): void {
    this.typed = [...this.typed, letter].slice(0, WORD_LENGTH)
  }

  erase(): string | undefined {
    const last = this.typed.at(-1)
    this.typed = this.typed.slice(0, -1)
    return last
  }

  fill(word: string): void {
    this.typed = [...word.toLowerCase()]
  }

  /** A try that is refused comes back, to be mended. */
  async submit(send: (text: string) => Promise<boolean>): Promise<void> {
    const letters = this.typed
    if (letters.length === 0) return
    ;[this.sent, this.typed] = [letters, []]
    const accepted = await send(letters.join(''))
    if (this.sent === letters) this.sent = undefined
    if (accepted) return
    if (this.typed.length === 0) this.typed = letters
    this.refusals++
  }
}
