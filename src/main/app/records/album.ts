import { message } from '#catalogue/message'
import type { Album, AlbumPage, Sticker } from '#contract/album'
import type { Path } from '#contract/path'
import { ok, type Result } from '#contract/result'
import { CATEGORY_IDS } from '#contract/words'
import { FEATS, type Collection } from '../../engine/core/collection'
import { GAMES, MODE_NAMES, setupIn } from '../../engine/games'
import { CATEGORY_PICTURES } from '../../engine/words/categories'
import type { Course } from '../../engine/words/course'
import type { ActiveRound, Earned } from '../active-round'
import { courseFor } from '../library/built-in-words'
import { currentPlayerId, findPlayer, unknownPlayer } from '../players/players'
import { optionsOf } from '../players/settings'
import type { World } from '../world'
import { statisticsOf } from './log'

const FEATS_PAGE = { id: 'feats', name: message('album.feats'), picture: 'trophy' }
const OTHERS_PAGE = { id: 'others', name: message('album.others'), picture: 'sparkles' }

function counted(page: Omit<AlbumPage, 'earned'>): AlbumPage {
  return { ...page, earned: page.stickers.filter(({ earned }) => earned).length }
}

function featsPage(world: World, { feats }: Collection): AlbumPage {
  const { beginner, wordsLanguage } = optionsOf(world)
  const stickers = FEATS.flatMap(({ picture, name, times, setup, forBeginners = false }) => {
    const { run = 0, earned = false } = feats[picture] ?? {}
    if (forBeginners !== beginner && !earned) return []
    return {
      picture,
      earned,
      feat: { name, run: earned ? times : run, times },
      setup: setupIn(setup, wordsLanguage),
    }
  })
  return counted({ ...FEATS_PAGE, stickers })
}

/** A sticker is its picture, so one that was earned in another language or from a list counts too. */
function wordPages(world: World, { words }: Collection, course: Course): AlbumPage[] {
  const found = new Map(words.map((entry) => [entry.picture, entry]))
  const collector = Object.values(GAMES).find(({ wordStickers }) => wordStickers)?.wordStickers
  const settings = optionsOf(world)
  function stickerOf(picture: string): Sticker {
    const own = found.get(picture)
    return {
      picture,
      earned: Boolean(own),
      ...(own && { word: { text: own.word, language: own.language } }),
    }
  }
  // Each picture has one place, with the first word that it stands for.
  const homes = new Map(course.words.toReversed().map((entry) => [entry.picture, entry]))
  const placed = course.words.filter((entry) => homes.get(entry.picture) === entry)
  const pages = CATEGORY_IDS.map((id) => ({
    id,
    name: message(`category.${id}`),
    picture: CATEGORY_PICTURES[id],
    stickers: placed.filter(({ category }) => category === id).map((e) => stickerOf(e.picture)),
    setup: collector?.setup(settings, id),
  }))
  const others = [...found.keys()].filter((picture) => !homes.has(picture)).map(stickerOf)
  return [...pages, { ...OTHERS_PAGE, stickers: others }]
    .filter(({ stickers }) => stickers.length > 0)
    .map(counted)
}

/** A feat that is under way, then a beginner's next word, then the page that is nearest to full. */
function nextSticker(pages: AlbumPage[], inOrder: string[]): Album['next'] {
  const missing = pages.flatMap((page) =>
    page.stickers.flatMap((sticker, at) => (sticker.earned ? [] : { page, at, ...sticker })),
  )
  const words = missing.filter(({ feat }) => !feat)
  const gapsIn = ({ stickers, earned }: AlbumPage): number => stickers.length - earned
  const next =
    missing.find(({ feat }) => feat?.run) ??
    inOrder.flatMap((picture) => words.find((each) => each.picture === picture) ?? [])[0] ??
    words.filter(({ page }) => page.earned).sort((a, b) => gapsIn(a.page) - gapsIn(b.page))[0] ??
    missing[0]
  return next && { page: next.page.id, at: next.at }
}

export async function album(world: World): Promise<Result<Album>> {
  const playerId = currentPlayerId(world.profile)
  const { beginner, wordsLanguage } = optionsOf(world)
  const course = await courseFor(world, playerId, wordsLanguage)
  const { collection } = statisticsOf(world.profile, playerId)
  const pages = [...wordPages(world, collection, course), featsPage(world, collection)]
  const taught = beginner ? course.lessons.flatMap(({ words }) => words) : []
  return ok({
    pages,
    next: nextSticker(
      pages,
      taught.map(({ picture }) => picture),
    ),
  })
}

/** The sticker of the round that has just been logged. */
export function stickerEarned(
  world: World,
  { playerId }: ActiveRound,
): Partial<Earned> | undefined {
  return statisticsOf(world.profile, playerId).collection.latest
}

/** How far a player has come in each game that has lessons. */
export async function paths(world: World, playerId: string): Promise<Result<Path[]>> {
  if (!findPlayer(world.profile, playerId)) return unknownPlayer()
  const course = await courseFor(world, playerId, optionsOf(world, playerId).wordsLanguage)
  const { learnt } = statisticsOf(world.profile, playerId)
  return ok(
    MODE_NAMES.flatMap((mode) => {
      const path = GAMES[mode].learning?.path(learnt[mode], course)
      return path ? { mode, ...path } : []
    }),
  )
}
