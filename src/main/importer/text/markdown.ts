const CODE_FENCE = /^ {0,3}```\w*[ \t]*$/gm
const TABLE_RULE = /^\|? ?:?-{3,}:? ?\|[-|: ]*$/gm
/** Bold at the start of a line or a table's cell, after any number or bullet. */
const BOLD = /(?<=^\P{L}{0,8}|\| )\*\*(\p{L}[^*\n]{0,100})\*\*/gmu

/** Notes and chat apps copy lists as Markdown. Lines are emptied, so that the rest keep their numbers. */
export function withoutMarkdown(text: string): string {
  const unfenced = text.replace(CODE_FENCE, '').replace(TABLE_RULE, '')
  return unfenced.includes('**') ? unfenced.replace(BOLD, '$1') : unfenced
}
