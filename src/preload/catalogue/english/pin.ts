export const pin = {
  // The PIN is a short number with which a teacher or parent keeps children from changing things.

  'pin.title': 'PIN',
  'pin.off': 'A PIN stops children from deleting things, changing lists or seeing the report.',
  'pin.on':
    'The PIN is on. It locks again when someone plays, or after {minutes, plural, one {# minute} other {# minutes}}.',
  'pin.set': 'Set a PIN',
  'pin.change': 'Change the PIN',
  'pin.remove': 'Remove the PIN',
  'pin.lock': 'Lock now',
  'pin.new': 'New PIN',
  'pin.again': 'The same PIN again',
  'pin.digits': 'Use {least, number} to {most, number} digits.',
  'pin.different': 'The two PINs are not the same.',
  'pin.saved': 'The PIN is saved.',
  'pin.removed': 'The PIN is removed. Everything else is kept.',
  'pin.locked': 'Locked.',

  // The title of the dialog in which the PIN is typed. A child may be reading it.
  'pin.ask': 'Ask a grown-up',
  'pin.needed': 'This needs the PIN of a teacher or parent.',
  'pin.unlock': 'Unlock',
  'pin.wrong': 'That is not the PIN.',
  'pin.wait': 'Too many tries. Wait {seconds, plural, one {# second} other {# seconds}}.',

  'pin.forgotten': 'Forgotten the PIN?',
  // The name is "reset-pin" in every language. A folder's path is shown under this sentence.
  'pin.reset-how':
    'Open the folder below in your file manager, and make an empty folder named <b>{name}</b> in it. Then you can remove the PIN here. Nothing else is lost.',
  'pin.copy-path': 'Copy the path',
  'pin.reset-missing': 'There is no empty folder named {name} there yet.',
} as const
