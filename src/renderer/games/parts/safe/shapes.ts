import type { Shape } from '#catalogue/safe-symbols'

/** On a grid of 40. No two share an outline or a paint, so that either is enough to tell them by. */
export const DRAWINGS: Record<Shape, { paint: string; outline: string; lines?: string }> = {
  star: {
    paint: 'var(--gold)',
    outline: 'M20 3.5l5.3 10.6 11.7 1.8-8.5 8.3 2 11.8L20 30.4 9.5 36l2-11.8L3 15.9l11.7-1.8z',
  },
  moon: { paint: 'var(--violet)', outline: 'M20 4A16 16 0 1 0 36 23C24 28 12 17 20 4z' },
  heart: {
    paint: '#ff7a70',
    outline:
      'M20 35.5C8.5 28 4 21.5 4 15 4 6 15.5 2.5 20 11.5 24.5 2.5 36 6 36 15c0 6.5-4.5 13-16 20.5z',
  },
  leaf: {
    paint: 'var(--green)',
    outline: 'M5 5c18-2 31 7 26.5 26.5C12 36 3 23 5 5z',
    lines: 'M35.5 35.5Q27 30 17 17M24 25v-7M24 25h-7',
  },
  drop: {
    paint: '#5cb0ff',
    outline: 'M20 3c5 8 12 14 12 22a12 12 0 0 1-24 0c0-8 7-14 12-22z',
    lines: 'M14 25q.5 5 5 6',
  },
  bell: {
    paint: '#ffa04d',
    outline: 'M16 31a4 5 0 0 0 8 0zM4.5 31c4-4 5-8 5-14a10.5 11 0 0 1 21 0c0 6 1 10 5 14z',
    lines: 'M20 6V3.5',
  },
  gem: {
    paint: 'var(--teal)',
    outline: 'M11 7h18l8 10-17 18L3 17z',
    lines: 'M3 17h34M13 17l7 18 7-18',
  },
  flower: {
    paint: '#ffa8dc',
    outline:
      'M13.5 11.5a6.6 6.6 0 1 1 13 0 6.6 6.6 0 1 1 4 12.4A6.6 6.6 0 1 1 20 31.5 6.6 6.6 0 1 1 9.5 23.9a6.6 6.6 0 1 1 4-12.4z',
    lines: 'M20 16.5a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  },
}
