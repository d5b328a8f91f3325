import type { Topic } from './prose';

export const TOPICS = Object.values(import.meta.glob<Topic>('./topics/*.ts', { eager: true, import: 'default' })).sort(
  (a, b) => a.order - b.order,
);
