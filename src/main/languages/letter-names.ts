import type { LetterNames } from '#contract/voice'

const FILES = import.meta.glob<LetterNames[string]>('./*/letter-names.json', { import: 'default' })

export async function letterNames(): Promise<LetterNames> {
  const languages = Object.entries(FILES).map(async ([file, load]) => [
    file.split('/')[1],
    await load(),
  ])
  return Object.fromEntries(await Promise.all(languages))
}
