import FirstGames from '../beginner/FirstGames.svelte'
import Daily from '../daily/Daily.svelte'
import PastDaily from '../daily/PastDaily.svelte'
import ListEditor from '../lists/ListEditor.svelte'
import MyWords from '../lists/MyWords.svelte'
import Match from '../match/Match.svelte'
import Worksheets from '../paper/Worksheets.svelte'
import Players from '../players/Players.svelte'
import Review from '../review/Review.svelte'
import Round from '../round/Round.svelte'
import Rules from '../rules/Rules.svelte'
import About from '../settings/About.svelte'
import Settings from '../settings/Settings.svelte'
import Statistics from '../statistics/Statistics.svelte'
import Class from '../teachers/Class.svelte'
import Register from '../teachers/Register.svelte'
import Report from '../teachers/Report.svelte'
import Teachers from '../teachers/Teachers.svelte'
import Week from '../teachers/Week.svelte'
import Teams from '../teams/Teams.svelte'
import Training from '../training/Training.svelte'
import type { Route } from '../state/navigation.svelte'
import Challenge from './Challenge.svelte'
import Leaderboard from './Leaderboard.svelte'
import Start from './Start.svelte'

export { default as LanguageDialog } from '../components/LanguageDialog.svelte'
export { default as PlayerDialog } from '../players/PlayerDialog.svelte'
export { default as ReplaceDialog } from '../round/ReplaceDialog.svelte'
export { default as PinDialog } from '../teachers/PinDialog.svelte'

/** Each screen is given its route's other fields as props. */
export const SCREENS: Record<Exclude<Route['name'], 'menu'>, unknown> = {
  start: Start,
  round: Round,
  about: About,
  challenge: Challenge,
  class: Class,
  daily: Daily,
  editor: ListEditor,
  'first-games': FirstGames,
  leaderboard: Leaderboard,
  lists: MyWords,
  match: Match,
  'past-daily': PastDaily,
  players: Players,
  register: Register,
  report: Report,
  review: Review,
  rules: Rules,
  settings: Settings,
  statistics: Statistics,
  training: Training,
  teachers: Teachers,
  teams: Teams,
  week: Week,
  worksheets: Worksheets,
}
