export const storage = {
  'backup.not-saved': 'The backup is restored, but not saved yet. Keep the backup file.',
} as const
