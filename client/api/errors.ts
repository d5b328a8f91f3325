import { makeVar } from '@apollo/client';
import { toaster } from '../controls/toaster';
import type { TextValues } from '../i18n/texts';
import { errorTexts } from './error-texts';
import { describeField, type FieldRefusal } from './field-errors';
import { CodedError, readError } from './read-error';

export interface PlanRestriction {
  current_plan?: string;
  required_plan?: string;
  feature?: string;
}

/** Setting these opens the shell's dialogs. */
export const planRestriction = makeVar<PlanRestriction | null>(null);
export const loginDialog = makeVar<'logIn' | 'signUp' | null>(null);

export function describeError(error: unknown): string {
  const { code, details } = readError(error);
  const keys = [`${code}.${details.field ?? details.what}`, code].filter((key) => errorTexts.has(key));
  const isPlainField = keys[0] === 'BAD_INPUT' && details.field;
  const text = isPlainField
    ? describeField(details as unknown as FieldRefusal)
    : errorTexts.t(keys[0] ?? 'UNKNOWN', details as TextValues);
  // Where several files go into a job, `name` is the one at fault.
  return details.name ? `${details.name}: ${text}` : text;
}

/** Tells the user that an action failed: the upgrade dialog for a plan's limit, and otherwise a toast. */
export function reportError(error: unknown): void {
  const { code, details } = readError(error);
  if (code === 'PLAN_REQUIRED') return void planRestriction(details);
  if (code === 'UNAUTHENTICATED') loginDialog('logIn');
  toaster.error({ title: describeError(error) });
}

/** For `.catch`: the failure's toast then starts with what was being done. */
export const failedAt =
  (action: string) =>
  (error: unknown): never => {
    const { code, details } = readError(error);
    throw new CodedError(code, { ...details, name: action });
  };
