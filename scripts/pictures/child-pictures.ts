import { createRequire } from 'node:module'

export const PICTURE_PACKAGE = '@iconify-json/fluent-emoji-flat'

interface IconSet {
  width: number
  height: number
  icons: Record<string, { body: string; width?: number; height?: number }>
}

const names = (text: string): string[] => text.trim().split(/\s+/)

/** Drink, tobacco, gambling, weapons, death, underwear and rudeness. */
const UNFIT = names(`
  beer-mug bottle-with-popping-cork clinking-beer-mugs clinking-glasses cocktail-glass sake
  tropical-drink tumbler-glass wine-glass woozy-face cigarette slot-machine bomb dagger water-pistol
  coffin funeral-urn headstone drop-of-blood bikini briefs biting-lip breast-feeding kiss-mark
  love-hotel person-in-steamy-room person-with-bunny-ears middle-finger face-with-symbols-on-mouth`)

/** The other flags and symbols are signs, which stand for no word that a child could name. */
const NAMEABLE_SIGN =
  /^(\w+-(circle|square)|red-triangle|plus|minus|multiply|divide|infinity|check-mark|red-question-mark|potable-water|recycling-symbol|input-(latin-uppercase|numbers)|(chequered|pirate|triangular)-flag)$/

const VARIANT = /-(light|medium|dark|facing-right)$|^(?!twelve-oclock)\w+-(oclock|thirty)$/

/** Words name these as a man or a woman, so the neutral figure cannot stand in. */
const GENDERED = names(`
  man-beard man-genie man-mage man-vampire woman-artist woman-fairy woman-mage woman-merpeople
  woman-scientist woman-singer woman-teacher`)

function readPackageFile<T>(name: string): T {
  return createRequire(import.meta.url)(`${PICTURE_PACKAGE}/${name}.json`) as T
}

/** One picture of each subject that is fit for a child, by name, with the emoji that it draws. */
export function childPictures(): Map<string, { svg: string; emoji: string }> {
  const set = readPackageFile<IconSet>('icons')
  const { categories } = readPackageFile<{ categories: Record<string, string[]> }>('metadata')
  const signs = new Set([categories.Symbols, categories.Flags].flat())
  const emoji = new Map(
    Object.entries(readPackageFile<Record<string, string>>('chars')).map(([points, name]) => [
      name,
      String.fromCodePoint(...points.split('-').map((point) => parseInt(point, 16))),
    ]),
  )
  const hasNeutralTwin = (name: string): boolean => {
    const subject = /^(?:wo)?man-(.+)/.exec(name)?.[1] ?? ''
    return subject in set.icons || `person-${subject}` in set.icons
  }
  const isKept = (name: string): boolean =>
    !UNFIT.includes(name) &&
    !VARIANT.test(name) &&
    (!signs.has(name) || NAMEABLE_SIGN.test(name)) &&
    (!hasNeutralTwin(name) || GENDERED.includes(name))

  return new Map(
    Object.entries(set.icons)
      .filter(([name]) => isKept(name))
      .map(([name, { body, width = set.width, height = set.height }]) => [
        name,
        {
          svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`,
          emoji: emoji.get(name) ?? '',
        },
      ]),
  )
}
