import type { Component } from 'svelte'
import { loadRules } from './state/app.svelte'
import type { Route } from './state/navigation.svelte'

type BeyondMenu = typeof import('./beyond-menu')

let loaded = $state.raw<BeyondMenu>()
let loading: Promise<BeyondMenu> | undefined

/** The other screens and the menu's dialogs, with the rules that they quote. */
export function loadBeyondMenu(): Promise<BeyondMenu> {
  loading ??= Promise.all([import('./beyond-menu'), loadRules()]).then(([all]) => (loaded = all))
  return loading
}

/** Undefined until it has loaded. */
export function screenFor(name: Exclude<Route['name'], 'menu'>): Component<object> | undefined {
  return loaded?.SCREENS[name] as Component<object> | undefined
}
