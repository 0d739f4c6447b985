/** How hard a deal is, by how often a fallible program won it. */
export type Grade = 'easy' | 'medium' | 'hard';

export const GRADES = ['easy', 'medium', 'hard'] as const satisfies Grade[];

/** The deals of a grade, each proved winnable. There are none under rules that were not graded. */
export type GradedDeals<Options = unknown> = (grade: Grade, options: Options) => readonly number[];
