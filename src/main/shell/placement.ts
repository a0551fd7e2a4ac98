export interface Rectangle {
  x: number
  y: number
  width: number
  height: number
}

export const SMALLEST = { width: 640, height: 480 }
const USUAL = { width: 1100, height: 760 }

/** Fits a remembered window into a screen's work area, or centres a new one there. */
export function placeIn(area: Rectangle, remembered?: Rectangle): Rectangle {
  const clamp = (value: number, least: number, most: number): number =>
    Math.round(Math.max(least, Math.min(most, value)))
  const width = clamp((remembered ?? USUAL).width, SMALLEST.width, area.width)
  const height = clamp((remembered ?? USUAL).height, SMALLEST.height, area.height)
  const { x = area.x + (area.width - width) / 2, y = area.y + (area.height - height) / 2 } =
    remembered ?? {}
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  }
}
