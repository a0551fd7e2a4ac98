import loaders from 'virtual:picture-names'
import type { NamedPicture } from './search'

/** Empty for a language in which the pictures have no names. */
export async function loadPictureNames(language: string): Promise<NamedPicture[]> {
  return (await loaders[language]?.())?.default ?? []
}
