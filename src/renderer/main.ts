import '@fontsource-variable/fredoka/wght.css'
import './ui/styles/letters.css'
import './ui/styles/tokens.css'
import './ui/styles/nunito.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { loadBeyondMenu } from './loading.svelte'
import { connect } from './state/app.svelte'
import { guardAgainstChords, guardAgainstRepeats } from './state/guards'
import { currentRoute } from './state/navigation.svelte'

guardAgainstRepeats()
guardAgainstChords()

// A top-level await would never end: the other screens import from this file's chunk.
async function start(): Promise<void> {
  // Waiting for the typeface spares the menu a first drawing in the wrong one.
  await Promise.all([connect(), document.fonts.load('1rem "Fredoka Variable"')])
  if (currentRoute().name !== 'menu') await loadBeyondMenu()
  mount(App, { target: document.body })
  addEventListener('pointermove', loadWhenMoved)
}

/** The pointer has some way to go before it clicks. A window that opens under it is no move. */
function loadWhenMoved({ movementX, movementY }: PointerEvent): void {
  if (movementX === 0 && movementY === 0) return
  removeEventListener('pointermove', loadWhenMoved)
  void loadBeyondMenu()
}

void start()
