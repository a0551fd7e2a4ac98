import '@fontsource-variable/fredoka/wght.css'
import './styles/letters.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { connect } from './state/app.svelte'
import { guardAgainstRepeats } from './state/keys'

guardAgainstRepeats()
// Waiting for the typeface spares the menu a first drawing in the wrong one.
await Promise.all([connect(), document.fonts.load('1rem "Fredoka Variable"')])
mount(App, { target: document.body })
