export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** The deals of a grade, each proved winnable. There are none under rules that were not graded. */
export type GradedDeals<Options = unknown> = (grade: Grade, options: Options) => readonly number[];
