import '@fontsource-variable/fredoka/wght.css'
import './ui/styles/letters.css'
import './ui/styles/tokens.css'
import './ui/styles/nunito.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { connect } from './state/app.svelte'
import { guardAgainstChords, guardAgainstRepeats } from './state/keys'

guardAgainstRepeats()
guardAgainstChords()

// Waiting for the typeface spares the menu a first drawing in the wrong one.
await Promise.all([connect(), document.fonts.load('1rem "Fredoka Variable"')])
mount(App, { target: document.body })
