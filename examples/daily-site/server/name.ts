import * as v from 'valibot';
import { LONGEST_NAME } from '../shared/api';

/** A name for an account or for the board. It is only ever shown as text, and is part of no key. */
export const Name: v.GenericSchema<string> = v.pipe(
  v.string('The name must be text.'),
  v.normalize('NFKC'),
  v.trim(),
  v.nonEmpty('Give a name.'),
  v.maxLength(LONGEST_NAME, `A name can have at most ${LONGEST_NAME} characters.`),
);
