/** What the advice may draw on. The best guess is left out, so that it cannot be given away. */
interface Verdict {
  wholeWord: boolean
  hit: boolean
  skill: number
  mistake: boolean
  hitChance: number
  /** How many known words fitted before the guess; null when the secret was not among them. */
  fits: number | null
  lives: number
  evil: boolean
}

const SENTENCES = {
  beyondTheCoach: ['You saw a word that the coach did not, so well done!'],
  wordFound: [
    'You spotted the word and went for it.',
    'You saw the answer and said it: nice work.',
  ],
  wordGamble: ['That brave guess worked, but testing one more letter first is safer.'],
  wordTooSoon: [
    'That word could have been right, but a letter tests many words at once.',
    'While other words still fit, trying a letter tells you more than trying a word.',
  ],
  wordUnfit: ['Before you guess a word, check it against every letter you have tried.'],
  surpriseHit: [
    'The coach did not expect that letter, so you may have known something it did not.',
  ],
  onlyWord: [
    'Just one word was left, and you picked one of its letters.',
    'You had it down to one word and kept filling it in.',
    'That letter belongs to the only word left, so it was perfectly safe.',
  ],
  sureHit: [
    'That letter was as good as certain, so it was a free clue.',
    'Taking a safe letter first is a smart way to save lives.',
  ],
  strongHit: [
    'That was a strong letter to try, and it paid off.',
    'Good jobs: that letter gave you a great chance.',
    'You chose well, and the word had it.',
  ],
  strongMiss: [
    'That was a smart try, and even a miss tells you a lot.',
    'Good choice, bad luck: keep picking letters that way.',
    'It missed, but it was well worth asking.',
  ],
  strongDodged: [
    'The computer dodged, but you took away plenty of its hiding places.',
    'A miss like that is worth it, because it leaves fewer words to hide behind.',
    'Good choice: that is how you corner the computer.',
  ],
  fairHit: [
    'That worked, though another letter had an even better chance.',
    'Nice find, and picturing a few words that fit can make your next pick even stronger.',
  ],
  fairMiss: [
    'That was a fair try, though another letter would have helped more.',
    'Not bad: next time think of three words that fit and pick a letter they share.',
  ],
  luckyHit: [
    'That long shot came off, but a likelier letter wins more often.',
    'It worked this time, though another letter was a much safer bet.',
  ],
  weakMiss: [
    'Think of a few words that could fit, then try a letter that most of them have.',
    'Save the unlikely letters for later and try the likely ones first.',
    'Say the word with different letters in the gaps, and pick one that sounds right.',
  ],
  sureMiss: [
    'The coach knows no word that fits with that letter, so try it in the gaps in your head first.',
    'Before you pick a letter, see if you can think of a word that fits and uses it.',
  ],
  lastLife: ['On your last life, take your time and look for the safest letter you can.'],
} as const

const STRONG_SKILL = 90
const NEARLY_CERTAIN = 0.99

/** One sentence for a child. `turn` rotates the wording, so that a review does not drone. */
export function advise(verdict: Verdict, turn: number): string {
  const sentences = SENTENCES[verdict.wholeWord ? aboutWord(verdict) : aboutLetter(verdict)]
  return sentences[turn % sentences.length] ?? sentences[0]
}

type Topic = keyof typeof SENTENCES

function aboutWord({ hit, skill, hitChance }: Verdict): Topic {
  if (!hit) return hitChance === 0 ? 'wordUnfit' : 'wordTooSoon'
  if (hitChance === 0) return 'beyondTheCoach'
  return skill >= STRONG_SKILL ? 'wordFound' : 'wordGamble'
}

function aboutLetter({ hit, skill, mistake, hitChance, fits, lives, evil }: Verdict): Topic {
  if (hitChance === 0) return hit ? 'surpriseHit' : 'sureMiss'
  if (skill >= STRONG_SKILL) {
    if (!hit) return evil ? 'strongDodged' : 'strongMiss'
    if (fits === 1) return 'onlyWord'
    return hitChance >= NEARLY_CERTAIN ? 'sureHit' : 'strongHit'
  }
  if (!mistake) return hit ? 'fairHit' : 'fairMiss'
  if (hit) return 'luckyHit'
  return lives === 1 ? 'lastLife' : 'weakMiss'
}
