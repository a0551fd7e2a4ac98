import type { Setup } from './setup'

export interface Sticker {
  /** The name of a bundled picture. */
  picture: string
  earned: boolean
  /** What it says. A word is told only once it is earned, and a feat says how to earn it. */
  word?: { text: string; language: string }
  feat?: { name: Wording; run: number; times: number }
  /** Starts a round in which it can be earned. */
  setup?: Setup
}

export interface AlbumPage {
  id: string
  name: Wording
  picture: string
  earned: number
  stickers: Sticker[]
  /** Starts a round with this page's words. */
  setup?: Setup
}

export interface Album {
  pages: AlbumPage[]
  /** The sticker that is nearest to hand, by its page and its place there. None in a full album. */
  next?: { page: string; at: number }
}
