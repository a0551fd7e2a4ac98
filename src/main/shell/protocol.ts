import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { protocol } from 'electron'

const SCHEME = 'guesswork'
const APP_URL = `${SCHEME}://app/`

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

async function pageFor(folder: string, url: string): Promise<Response> {
  const { pathname } = new URL(url)
  const name = pathname === '/' ? 'index.html' : /^\/(assets\/[\w-][\w.-]*)$/.exec(pathname)?.[1]
  const file = name && path.join(folder, name)
  const mimeType = file && TYPES[path.extname(file)]
  const body = mimeType && (await readFile(file).catch(() => undefined))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, {
    headers: { 'content-type': mimeType, 'content-security-policy': POLICY },
  })
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, ({ url }) => pageFor(folder, url))
}
