export const voice = {
  'voice.switch': 'Read aloud',
  'voice.switch-detail': 'I say my words, the clue and each letter.',
  'voice.greeting': 'Hello! I’ll read to you while we play.',
  'voice.again': 'Hear it again',
  // {languages} is a list of names, such as "English and Spanish".
  'voice.lacking': 'No voice is installed for: {languages}.',
  'voice.get-linux':
    'Install the packages speech-dispatcher and espeak-ng, then open Guesswork again.',
  'voice.get-windows':
    'Add one in Windows Settings, under Time & language, Speech. Then open Guesswork again.',
  'voice.get-mac':
    'Add one in System Settings, under Accessibility, Spoken Content. Then open Guesswork again.',
  'voice.choose': 'Voice and pace',
  'voice.hear': 'Hear this voice: {language}',
  // How fast the voice speaks, and its four steps.
  'voice.pace': 'Pace',
  'voice.pace.slow': 'Slow',
  'voice.pace.steady': 'Steady',
  'voice.pace.normal': 'Normal',
  'voice.pace.quick': 'Quick',
} as const
