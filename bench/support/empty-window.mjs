// The yardstick: a window of the game's size, on the same runtime, showing one word.
import { app, BrowserWindow } from 'electron'

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1100, height: 760 }).loadURL('data:text/html,Empty'))
