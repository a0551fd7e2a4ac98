export const APP_URL = 'guesswork://app/'

/** Where the page finds a bundled picture. The address names it, so it must not be a secret. */
export function pictureAddress(name: string): string {
  return `${APP_URL}pictures/${name}`
}
