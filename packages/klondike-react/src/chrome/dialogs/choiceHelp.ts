import type { Vocabulary } from '../../messages/types';
import type { SettingField } from '../../store/hooks';

/** Explains a setting's value, where its name alone does not. */
export function choiceHelp(
  words: Vocabulary,
  { name, value, hasGrades }: Pick<SettingField, 'name' | 'hasGrades'> & { value: unknown },
): string | undefined {
  if (name === 'hints') return value === 'fair' ? words.fairHintHelp : words.hintHelp;
  if (hasGrades === false) return words.noGrades;
  if (hasGrades && value !== 'any') return words.gradeHelp;
  if (name === 'showVerdict') return words.verdictHelp;
  return name === 'scoring' && (value === 'standard' || value === 'vegas')
    ? words.scoringHelp?.(value)
    : undefined;
}
