// Simulated children. They see only what the page is sent, and share no code with what judges them.

/** A small generator of their own (Park and Miller), from 0 up to 1. */
export function dice(seed) {
  let state = seed * 7919 + 1
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

const anyOf = (items, roll) => items[Math.floor(roll() * items.length)]
const unused = ({ keys }) => keys.filter(({ state }) => state === 'unused').map(({ key }) => key)

/** The key for the first blank of the word that was said. */
function nextSound(view) {
  const letter = [...view.say.toLowerCase()][view.pattern.indexOf(null)]
  return view.keys.some(({ key }) => key === letter) ? letter : letter.normalize('NFD')[0]
}

/** Each gives the next key for a word. */
export const wordChildren = {
  fromTheLeft: () => (view) => unused(view)[0],
  fromTheRight: () => (view) => unused(view).at(-1),
  atRandom: (roll) => (view) => anyOf(unused(view), roll),
  /** Goes through its favourite letters in the same order every time. */
  byHabit: (roll) => {
    const liking = {}
    const likingOf = (key) => (liking[key] ??= roll())
    return (view) => unused(view).sort((a, b) => likingOf(b) - likingOf(a))[0]
  },
  reading: () => nextSound,
  /** Guesses among the keys that it does not know, which is the best that it can do. */
  knowing: (known, roll) => (view) =>
    known.includes(nextSound(view))
      ? nextSound(view)
      : anyOf(
          unused(view).filter((key) => !known.includes(key)),
          roll,
        ),
  mixingUp: (one, other) => (view) =>
    nextSound(view) === one && unused(view).includes(other) ? other : nextSound(view),
}

/** Hangman without hearing the word: the letter that most of the words it knows would have. */
export function thinker(vocabulary) {
  return (view) => {
    const open = unused(view)
    const bare = (letter) =>
      view.keys.some(({ key }) => key === letter) ? letter : letter.normalize('NFD')[0]
    const fitting = vocabulary
      .filter((word) => word.length === view.pattern.length)
      .map((word) => [...word.toLowerCase()].map(bare))
      .filter((word) =>
        word.every((key, at) =>
          view.pattern[at] === null ? open.includes(key) : key === bare(view.pattern[at]),
        ),
      )
    const holding = (key) => fitting.filter((word) => word.includes(key)).length
    return open.reduce((best, key) => (holding(key) > holding(best) ? key : best))
  }
}

const between = (min, max) => Array.from({ length: max - min + 1 }, (_, at) => min + at)
const untried = ({ range, history }) =>
  between(range.min, range.max).filter((number) => !history.some(({ guess }) => guess === number))

/** The numbers that no more than so many of the answers speak against. */
function allowed(view, lies = 0) {
  const isAgainst = (number) => (turn) => number > turn.guess !== (turn.answer === 'higher')
  return untried(view).filter((number) => view.history.filter(isAgainst(number)).length <= lies)
}

/** Each gives the next number. */
export const numberChildren = {
  counting: () => (view) => untried(view)[0],
  atRandom: (roll) => (view) => anyOf(untried(view), roll),
  /** Picks any number that has not faded. */
  leaning: (roll) => (view) => anyOf(view.fades ? allowed(view) : untried(view), roll),
  comparing: (roll) => (view) => anyOf(allowed(view), roll),
  halving: () => (view) => {
    const left = allowed(view).length > 0 ? allowed(view) : allowed(view, 1)
    return left[left.length >> 1]
  },
}

/** Plays rounds at a home or a desk, and gives the last view of each. */
export async function playRounds(home, setup, child, rounds) {
  const ends = []
  while (ends.length < rounds) {
    let view = await home.ask.startRound(setup)
    while (view.status === 'playing') view = await home.play(await child(view))
    ends.push(view)
  }
  return ends
}
