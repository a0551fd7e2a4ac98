// All that is loaded after the menu's first paint: the other screens, and whatever draws a game.
import FirstGames from './features/menu/FirstGames.svelte'
import Album from './features/album/Album.svelte'
import Challenge from './features/challenge/Challenge.svelte'
import Daily from './features/daily/Daily.svelte'
import PastDaily from './features/daily/PastDaily.svelte'
import ListEditor from './features/lists/ListEditor.svelte'
import MyWords from './features/lists/MyWords.svelte'
import Match from './features/match/Match.svelte'
import Start from './features/menu/Start.svelte'
import Worksheets from './features/paper/Worksheets.svelte'
import Players from './features/players/Players.svelte'
import Review from './features/review/Review.svelte'
import Round from './features/round/Round.svelte'
import Rules from './features/rules/Rules.svelte'
import Leaderboard from './features/scores/Leaderboard.svelte'
import About from './features/settings/About.svelte'
import Settings from './features/settings/Settings.svelte'
import Statistics from './features/statistics/Statistics.svelte'
import Class from './features/teachers/Class.svelte'
import PupilReport from './features/teachers/PupilReport.svelte'
import Register from './features/teachers/Register.svelte'
import Report from './features/teachers/Report.svelte'
import Teachers from './features/teachers/Teachers.svelte'
import Week from './features/teachers/Week.svelte'
import Teams from './features/teams/Teams.svelte'
import Training from './features/training/Training.svelte'
import type { Route } from './state/navigation.svelte'

export { default as TodayRow } from './features/daily/TodayRow.svelte'
export { default as ReplaceDialog } from './features/round/ReplaceDialog.svelte'

/** Each screen is given its route's other fields as props. */
export const SCREENS: Record<Exclude<Route['name'], 'menu'>, unknown> = {
  start: Start,
  round: Round,
  about: About,
  album: Album,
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
  'pupil-report': PupilReport,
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
