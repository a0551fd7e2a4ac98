import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { protocol } from 'electron'
import { APP_URL } from '#contract/pictures'

const SCHEME = 'guesswork'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

/** The development server under `npm run dev`. A production build has no such branch. */
export function pageUrl(): string {
  return (import.meta.env.DEV && process.env.ELECTRON_RENDERER_URL) || APP_URL
}

/** Has to run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function respond(body: string | Buffer<ArrayBuffer>, mimeType: string): Response {
  return new Response(body, {
    headers: { 'content-type': mimeType, 'content-security-policy': POLICY },
  })
}

async function pageFor(folder: string, url: string): Promise<Response> {
  const { pathname } = new URL(url)
  const name = pathname === '/' ? 'index.html' : /^\/(assets\/[\w-][\w.-]*)$/.exec(pathname)?.[1]
  const file = name && path.join(folder, name)
  const mimeType = file && TYPES[path.extname(file)]
  const body = mimeType && (await readFile(file).catch(() => undefined))
  return body ? respond(body, mimeType) : new Response(null, { status: 404 })
}

export function servePages(
  folder: string,
  pictureAt: (address: string) => Promise<string | undefined>,
): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const picture = await pictureAt(url)
    return picture ? respond(picture, 'image/svg+xml') : pageFor(folder, url)
  })
}
