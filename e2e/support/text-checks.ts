// Each of these runs in the page, so it can use nothing from outside its own body.

/** Words in Latin letters outside the pseudo-language's marks. */
export function untranslatedText(): string[] {
  // Users' text, words of the game and names that are the same in every language.
  const NOT_OURS = 'bdi, [dir=auto], [translate=no], body [lang]'
  const unmarked = (text: string) => {
    const rest = text.replace(/«[^«»]*»/g, '\n')
    return rest === text ? text : unmarked(rest)
  }

  // A message with a bold part lies in several nodes, so the page is read as one text.
  let shown = ''
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode
    shown += `${parentElement.closest(NOT_OURS) ? textContent.replace(/[^«»]/g, '') : textContent}\n`
  }
  const labels = [...document.body.querySelectorAll('*')]
    .filter((element) => !element.parentElement.closest(NOT_OURS))
    .flatMap((element) =>
      ['aria-label', 'aria-description', 'aria-valuetext', 'placeholder', 'title', 'alt', 'label']
        .map((name) => element.getAttribute(name))
        .filter((label) => label !== null),
    )
  return [shown, document.title.replace('Guesswork', ''), ...labels]
    .flatMap((text) => unmarked(text).split('\n'))
    .filter((line) => /[a-z]{2}/i.test(line))
    .map((line) => line.trim())
}

/** Text that is cut off, spills from its box or breaks inside a word, and controls out of view. */
export function clippedThings(scrolls: boolean): string[] {
  const stage = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const faults = new Set<string>()
  const report = (fault: string, element: Element) => {
    const name = element.textContent.trim() || element.outerHTML
    faults.add(`${fault}: ${name.replace(/\s+/g, ' ').slice(0, 70)}`)
  }
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.unseen')

  function checkFit(element: Element, rect: DOMRect, firstBox: Element) {
    let mayBeAbove = false
    for (let box = firstBox; box && box !== stage.parentElement; box = box.parentElement) {
      const { overflowY, textOverflow } = getComputedStyle(box)
      const isPage = box.matches('main, dialog, body')
      const isFrame = isPage || box.matches('button, .button, .card, .chip, td, th')
      if (textOverflow === 'ellipsis' && element.closest('bdi, [dir=auto]')) return
      if (!isFrame && overflowY === 'visible') continue
      mayBeAbove ||= isPage ? scrolls : ['auto', 'scroll'].includes(overflowY)
      const { left, right, top, bottom } = box.getBoundingClientRect()
      // A line of text is taller than its letters.
      const slack = element === firstBox ? rect.height / 3 : 1
      if (rect.left < left - 1 || rect.right > right + 1) return report('too wide', element)
      if (!mayBeAbove && (rect.top < top - slack || rect.bottom > bottom + slack)) {
        return report(isPage ? 'out of view' : 'too tall', element)
      }
    }
  }

  const range = document.createRange()
  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode
    if (!textContent.trim() || !isShown(element) || element.closest('pre')) continue
    range.selectNodeContents(walker.currentNode)
    checkFit(element, range.getBoundingClientRect(), element)
    if (element.closest('bdi, [dir=auto]')) continue
    for (const { 0: word, index } of textContent.matchAll(/\p{L}+/gu)) {
      range.setStart(walker.currentNode, index)
      range.setEnd(walker.currentNode, index + word.length)
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)))
      if (lines.size > 1) report('broken word', element)
    }
  }

  const ruler = document.createElement('canvas').getContext('2d')
  for (const control of stage.querySelectorAll('button, .button, input, select, textarea')) {
    if (!isShown(control)) continue
    checkFit(control, control.getBoundingClientRect(), control.parentElement)
    const { font, paddingLeft, paddingRight } = getComputedStyle(control)
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
    const chosen = control.querySelector('option:checked:not([dir=auto])')?.textContent
    const line = chosen ?? (control.matches('input:placeholder-shown') ? control.placeholder : '')
    ruler.font = font
    if (line && ruler.measureText(line.trim()).width > room + 1) report('too wide', control)
  }
  return [...faults]
}
