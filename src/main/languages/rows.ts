/** The cells of each line of a .tsv file. A file that a language lacks has none. */
export function rowsOf(text = ''): string[][] {
  return text.split(/\r?\n/).flatMap((line) => (line ? [line.split('\t')] : []))
}
