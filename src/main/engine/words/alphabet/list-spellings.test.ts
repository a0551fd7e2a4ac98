import { expect, test } from 'vitest'
import { spellingsOf } from '#contract/spellings'
import { acceptedSpellings } from './list-spellings'

test.each([
  ['grey/gray', 'grey|gray'],
  ['actual(ly)', 'actual|actually'],
  ['colo(u)r', 'color|colour'],
  ['(un)happy', 'happy|unhappy'],
  ['ami(e)(s)', 'ami|amis|amie|amies'],
  ['niño/a', 'niño|niña'],
  ['Lehrer/-in', 'Lehrer|Lehrerin'],
  ['le chat / la chatte', 'le chat|la chatte'],
  ['ice cream/ice-cream', 'ice cream|ice-cream'],
  ['he/she goes', 'he goes|she goes'],
  ['моло́ко', 'молоко'],
  ['ёжик', 'ёжик'],
  ['km/h', 'km/h'],
  ['AC/DC', 'AC/DC'],
  ['24/7 shop', '24/7 shop'],
  ['bank (river)', 'bank (river)'],
])('%s stands for %s', (entry, spellings) => {
  expect(spellingsOf(entry)).toEqual(spellings.split('|'))
})

test.each([
  ['London', 'en', 'London|river', 'London'],
  ['Because', 'en', 'Because|Friend', 'Because|because'],
  ['BECAUSE', 'en', 'BECAUSE|FRIEND', 'BECAUSE|because'],
  ['February', 'en', 'February|Friend', 'February'],
  ['Février', 'fr', 'Février|Ami', 'Février|février'],
  ['New York', 'en', 'New York|Friend', 'New York'],
  ['Hund', 'de', 'Hund|Katze', 'Hund'],
])('%s in %s, in the list %s, may be written %s', (entry, language, list, accepted) => {
  expect(acceptedSpellings(entry, language, list.split('|'))).toEqual(accepted.split('|'))
})
