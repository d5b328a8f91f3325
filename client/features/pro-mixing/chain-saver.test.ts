import { expect, test, vi } from 'vitest';
import { createChainItem } from '../../../audio/core/effects/parameters';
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
