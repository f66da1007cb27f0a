/** Joins the class names that apply: classes('tile', spent && 'spent'). */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
