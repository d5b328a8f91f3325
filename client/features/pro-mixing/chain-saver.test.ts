import { expect, test, vi } from 'vitest';
import { createChainItem } from '../../../audio/core/effects/parameters';
import { CodedError } from '../../api/read-error';
import { ChainSaver } from './chain-saver';

vi.useFakeTimers();
const [a, b, c] = ['a', 'b', 'c'].map((id) => [createChainItem('Delay', id)]);

function setUp() {
  const requests = [];
  const onRollBack = vi.fn();
  const save = (chain) => new Promise((resolve, reject) => requests.push({ chain, resolve, reject }));
  return { saver: new ChainSaver([], save, onRollBack), requests, onRollBack };
}

test('a drag is saved once, at its end', async () => {
  const { saver, requests } = setUp();
  saver.change(a, { isGesture: true });
  await vi.runAllTimersAsync();
  saver.change(b);
  await vi.runAllTimersAsync();
  expect(requests.map(({ chain }) => chain)).toEqual([b]);
});

test('saves never overlap, and a failure goes back to the last that was accepted', async () => {
  const { saver, requests, onRollBack } = setUp();
  for (const chain of [a, b, c]) {
    saver.change(chain);
    await vi.runAllTimersAsync();
  }
  expect(requests).toHaveLength(1);
  const flushed = saver.flush();
  requests[0].resolve();
  await vi.runAllTimersAsync();
  expect(requests[1].chain).toBe(c);
  requests[1].reject(new Error('offline'));
  expect(await flushed).toBe(false);
  expect(saver.state.chain).toBe(a);
  expect(onRollBack).toHaveBeenCalledOnce();
  expect(await saver.flush()).toBe(true);
});

test.each([
  ['mine', b, [a, b]],
  ['theirs', c, [a]],
])('a conflict keeps the edits and sends nothing until %s is chosen', async (choice, shown, sent) => {
  const { saver, requests, onRollBack } = setUp();
  saver.change(a);
  await vi.runAllTimersAsync();
  requests[0].reject(new CodedError('CONFLICT'));
  saver.change(b);
  expect(await saver.flush()).toBe(false);
  expect(saver.state).toMatchObject({ chain: b, isInConflict: true });
  saver.resolve(choice, c);
  await vi.runAllTimersAsync();
  expect(saver.state.chain).toBe(shown);
  expect(requests.map(({ chain }) => chain)).toEqual(sent);
  expect(onRollBack).not.toHaveBeenCalled();
});
