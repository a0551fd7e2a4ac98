export const common = {
  verbatim: '{text}',
  range: '{min, number} to {max, number}',
  'count.guesses': '{count, plural, one {# guess} other {# guesses}}',
  'count.letters': '{count, plural, one {# letter} other {# letters}}',

  'round.none': 'Start a round first.',
  'round.over': 'This round is over.',
  'round.wrong-move': 'That move does not belong in this game.',
  'round.nothing-to-undo': 'There is no answer to take back yet.',
  'round.no-hints': 'There are no hints in this round.',
  'round.no-review': 'There is no finished round of yours to review.',
  'round.no-step': 'The round had no such guess.',

  'next.continue': 'Continue',
  'next.dailies': 'Daily puzzles',
  'next.again': 'Play again',
  'next.word': 'Next word',
  'next.restart-list': 'Start the list again',
  'next.missed': '{count, plural, one {Try # missed word} other {Try # missed words}}',
} as const
