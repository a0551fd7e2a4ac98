import { beginner } from './beginner'
import { lists } from './lists'
import { menus } from './menus'
import { numberLine, numbers } from './numbers'
import { contests } from './contests'
import { fives } from './fives'
import { pin } from './pin'
import { players } from './players'
import { projector } from './projector'
import { review } from './review'
import { safes } from './safes'
import { sharedComputer } from './shared-computer'
import { spelling } from './spelling'
import { teachers } from './teachers'
import { training } from './training'
import { words } from './words'

/** Between them, these stop at every screen and dialog. Each starts from a new profile. */
export const TOUR = {
  menus,
  numbers,
  numberLine,
  words,
  spelling,
  safes,
  fives,
  review,
  training,
  contests,
  lists,
  players,
  beginner,
  pin,
  projector,
  teachers,
  sharedComputer,
}
