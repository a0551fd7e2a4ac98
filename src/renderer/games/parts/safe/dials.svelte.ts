/** A combination as it is being set. */
export class Dials {
  symbols = $state<(string | undefined)[]>([])
  /** Places that keep their symbol for the next try. */
  held = $state<boolean[]>([])
  /** Where the next symbol goes. It is past the last place once that is set. */
  cursor = $state(0)

  constructor(readonly places: number) {
    this.symbols = Array.from({ length: places })
    this.held = this.symbols.map(() => false)
  }

  get text(): string {
    return this.symbols.join('')
  }

  /** Gives the place that took the symbol, if there was one. */
  put(symbol: string, place = this.cursor): number | undefined {
    if (place >= this.places) return undefined
    this.symbols[place] = symbol
    const next = this.freeFrom(place + 1)
    const gap = this.symbols.indexOf(undefined)
    this.cursor = next === this.places && gap >= 0 ? gap : next
    return place
  }

  swap(one: number, other: number): void {
    ;[this.symbols[one], this.symbols[other]] = [this.symbols[other], this.symbols[one]]
    this.held[one] = this.held[other] = false
    this.cursor = this.firstGap()
  }

  /** Clears the place at the cursor, or else the nearest one before it that is not held. */
  erase(): void {
    const erasable = (symbol: string | undefined, place: number): boolean =>
      symbol !== undefined && (place === this.cursor || (place < this.cursor && !this.held[place]))
    const place = this.symbols.findLastIndex(erasable)
    if (place < 0) return
    this.symbols[place] = undefined
    this.held[place] = false
    this.cursor = place
  }

  move(by: number): void {
    this.cursor = Math.max(0, Math.min(this.places - 1, this.cursor + by))
  }

  /** Holding an empty place brings back what it had in the last try. */
  toggleHold(place: number, lastTry = ''): void {
    this.symbols[place] ??= lastTry[place]
    this.held[place] = !this.held[place] && this.symbols[place] !== undefined
    this.cursor = this.firstGap()
  }

  /** Sets every place, so that typing starts over from the first. */
  fill(symbols: Iterable<string | undefined>): void {
    const next = [...symbols]
    this.held = this.held.map((held, place) => held && this.symbols[place] === next[place])
    this.symbols = this.held.map((_, place) => next[place])
    this.cursor = this.symbols.includes(undefined) ? this.firstGap() : this.freeFrom(0)
  }

  /** Clears the dials before the answer comes, so that the next try can be typed at once. */
  async submit(send: (text: string) => Promise<boolean>): Promise<void> {
    const [tried, text] = [[...this.symbols], this.text]
    this.fill(tried.map((symbol, place) => (this.held[place] ? symbol : undefined)))
    const cleared = this.text
    if (!(await send(text)) && this.text === cleared) this.fill(tried)
  }

  private freeFrom(first: number): number {
    const place = this.held.indexOf(false, first)
    return place < 0 ? this.places : place
  }

  private firstGap(): number {
    const place = this.symbols.indexOf(undefined)
    return place < 0 ? this.places : place
  }
}
