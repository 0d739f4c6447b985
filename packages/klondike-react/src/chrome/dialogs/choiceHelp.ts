import { GRADES } from '#core/solitaire/grades';
import type { Vocabulary } from '../../messages/types';
import type { SettingField } from '../../store/hooks';

/** Explains a setting's value, where its name alone does not. */
export function choiceHelp(
  words: Vocabulary,
  { name, value }: Pick<SettingField, 'name'> & { value: unknown },
): string | undefined {
  if (name === 'hints') return value === 'fair' ? words.fairHintHelp : words.hintHelp;
  if (name === 'difficulty' && GRADES.some((grade) => grade === value)) return words.gradeHelp;
  if (name === 'showVerdict') return words.verdictHelp;
  return name === 'scoring' && (value === 'standard' || value === 'vegas')
    ? words.scoringHelp?.(value)
    : undefined;
}
