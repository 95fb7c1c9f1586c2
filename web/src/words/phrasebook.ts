// The C++ readers speak English, and to a user of the command. A phrasebook rewords them.

export type Phrasebook = readonly (readonly [pattern: RegExp, replacement: string])[];

/** Applies every entry in turn. What none of them matches is left as it is. */
export function reword(text: string, phrasebook: Phrasebook): string {
  return phrasebook.reduce((so, [pattern, replacement]) => so.replace(pattern, replacement), text);
}
