export const spellingTest = {
  'spelling-test.title': 'Test',
  'spelling-test.of': 'Test: {list}',
  'spelling-test.rules':
    'Your teacher can open a test. It asks every word once, with no help, and you see your score at the end.',
  'spelling-test.read-aloud': 'Listen to the person who reads the words.',
  // Buttons: one hands in a word, and one leaves it out.
  'spelling-test.next': 'Next',
  'spelling-test.skip': 'I don’t know',
  'spelling-test.no-help': 'There is no help in a test.',
  'spelling-test.hidden': 'These words stay hidden until the test is finished.',
  'spelling-test.too-long':
    'A test can have up to {most, number} words. Split this list into shorter ones.',
  'spelling-test.answered': '{count, number} of {total, number} answered',
  'spelling-test.unfinished': 'Not finished',
  'spelling-test.result': 'You got {count, number} out of {total, number}.',
  'spelling-test.all-right': 'Every word is right. Well done!',
  'spelling-test.to-practise': 'We can practise the tricky ones together.',
  'spelling-test.marks': 'Your answers',
  'spelling-test.right': 'Right',
  'spelling-test.wrong': 'Not right',
  'spelling-test.again.title': 'Take the test again?',
  'spelling-test.again.detail':
    'You got {count, number} out of {total, number}. That score stays, and your teacher will see both.',
  'spelling-test.again': 'Take it again',
  // For the teacher.
  'spelling-test.tests': 'Tests',
  'spelling-test.about':
    'An open test is on each pupil’s menu, and travels in the class file. It asks every word once, in the same order on every computer, with no help and no marks until the end.',
  'spelling-test.script': 'Test script',
  'spelling-test.script.how':
    'Say the number, the word, its sentence and the word again. Every computer asks in this order.',
  // Notes beside a score in a report.
  'spelling-test.sitting': 'attempt {number, number}',
  'spelling-test.interrupted': 'left and taken up again',
} as const
