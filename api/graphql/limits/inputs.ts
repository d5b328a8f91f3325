import { AppError } from '../../domain/errors.js';
import { REQUEST_LIMITS } from '../../domain/limits.js';

/** These hold a project's clips and points, whose lists have limits of their own. */
const DOCUMENT_FIELDS = ['operations', 'document'];

function refuse(field: string, limit: 'textLength' | 'listLength' | 'inputDepth'): never {
  const max = REQUEST_LIMITS[limit];
  throw new AppError('BAD_INPUT', `${field} is past the ${limit} limit of ${max}.`, { field, limit, max });
}

/** The outer bound of every input, free-form JSON included. Most fields have a tighter one of their own. */
export function checkInput(field: string, value: unknown, depth = 0, isDocument = false): void {
  if (typeof value === 'string' && value.length > REQUEST_LIMITS.textLength) refuse(field, 'textLength');
  if (typeof value === 'string' && !value.isWellFormed()) {
    throw new AppError('BAD_INPUT', `${field} holds half of a character (a lone surrogate).`, { field });
  }
  if (typeof value !== 'object' || value === null || value instanceof Promise) return;
  if (depth > REQUEST_LIMITS.inputDepth) refuse(field, 'inputDepth');
  const keys = Array.isArray(value) ? value : Object.keys(value);
  isDocument ||= DOCUMENT_FIELDS.includes(field);
  if (!isDocument && keys.length > REQUEST_LIMITS.listLength) refuse(field, 'listLength');
  for (const [key, inner] of Object.entries(value)) {
    checkInput(Array.isArray(value) ? field : key.slice(0, 100), inner, depth + 1, isDocument);
  }
}
