import ListEditor from '../lists/ListEditor.svelte'
import MyWords from '../lists/MyWords.svelte'
import Match from '../match/Match.svelte'
import Review from '../review/Review.svelte'
import Round from '../round/Round.svelte'
import type { Route } from '../state/navigation.svelte'
import Statistics from '../statistics/Statistics.svelte'
import About from './About.svelte'
import Challenge from './Challenge.svelte'
import Daily from './Daily.svelte'
import Leaderboard from './Leaderboard.svelte'
import Menu from './Menu.svelte'
import Players from './Players.svelte'
import Rules from './Rules.svelte'
import Settings from './Settings.svelte'
import Start from './Start.svelte'

/** Each screen is given its route's other fields as props. */
export const SCREENS: Record<Route['name'], unknown> = {
  about: About,
  challenge: Challenge,
  daily: Daily,
  editor: ListEditor,
  leaderboard: Leaderboard,
  lists: MyWords,
  match: Match,
  menu: Menu,
  players: Players,
  review: Review,
  round: Round,
  rules: Rules,
  settings: Settings,
  start: Start,
  statistics: Statistics,
}
