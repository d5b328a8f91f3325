import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addKstMonths, kstMonthsBetween, later } from './time.js';

test('a month from the 31st ends on the last day of a shorter month, and the next is the 31st again', () => {
  const start = new Date('2027-01-31T00:30:00+09:00');
  expect([1, 2, 13].map((months) => addKstMonths(start, months))).toEqual(
    ['2027-02-28', '2027-03-31', '2028-02-29'].map((day) => new Date(`${day}T00:30:00+09:00`)),
  );
});

test('an anniversary counts from its very moment', () => {
  const start = fc.date({ min: new Date('2026-01-01'), max: new Date('2036-01-01'), noInvalidDate: true });
  const property = fc.property(start, fc.integer({ min: 1, max: 120 }), (time, months) => {
    const anniversary = addKstMonths(time, months);
    expect([kstMonthsBetween(time, later(anniversary, -1)), kstMonthsBetween(time, anniversary)]).toEqual([
      months - 1,
      months,
    ]);
  });
  fc.assert(property, { seed: 9 });
});
