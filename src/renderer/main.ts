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
await connect()
mount(App, { target: document.body })
